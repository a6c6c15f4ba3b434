#pragma once

#include <span>
#include <string_view>

#include "emberscope/control/request.hpp"

namespace emberscope {

/// A command that takes something after its words.
struct Verb {
  Entry entry;  ///< The words, and then in capitals what follows them.
  /// Throws an Error.
  Request (*parse)(std::string_view rest, const Lookup& lookup);
  bool takes_number = false;

  std::string_view words() const {
    return entry.name.substr(0, entry.name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ[") - 1);
  }
};

std::span<const Verb> verbs();

/// "KEY VALUE", "KEY=VALUE" or "KEY = VALUE".
Request parse_set(std::string_view text, const Lookup& lookup);

}  // namespace emberscope
