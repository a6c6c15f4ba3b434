#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/model/scene/library.hpp"

namespace emberscope {

/// The files that a run reads, so that it writes over none of them.
class InputFiles {
 public:
  void add(const Path& path) { paths_.push_back(path); }
  void add(std::span<const Path> paths) { paths_.insert(paths_.end(), paths.begin(), paths.end()); }
  /// A `file_loader` that adds whatever it loads.
  Loader loader(const Library& library, const Path& folder = {});

  /// Throws a UsageError if `output` leads to one of them. An empty one leads to none.
  void refuse_as_output(std::string_view option, const Path& output) const;

 private:
  std::vector<Path> paths_;
};

}  // namespace emberscope
