#pragma once

#include <taglib/fileref.h>
#include <taglib/tfilestream.h>
#include <taglib/tpropertymap.h>

#include <string>

#include "emberscope/base/path.hpp"

namespace emberscope {

/// A file's tags as TagLib knows them. Left to itself, it would open the file for writing.
class TagFile {
 public:
  explicit TagFile(const Path& path)
      : stream_(path.c_str(), true),
        file_(&stream_, false),
        properties_(file_.isNull() ? TagLib::PropertyMap{} : file_.file()->properties()) {}

  /// Null for a kind that it does not know.
  TagLib::File* file() const { return file_.isNull() ? nullptr : file_.file(); }

  /// In UTF-8; empty if there is none. A key may go on after a colon, as in "LYRICS:ENG".
  std::string text(const std::string& key) const {
    for (const auto& [own, values] : properties_) {
      if (own == key.c_str() || own.startsWith(key + ':'))
        return values.toString(", ").to8Bit(true);
    }
    return {};
  }

 private:
  TagLib::FileStream stream_;
  TagLib::FileRef file_;
  TagLib::PropertyMap properties_;
};

}  // namespace emberscope
