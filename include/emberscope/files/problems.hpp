#pragma once

#include <string>
#include <vector>

#include "emberscope/base/error.hpp"

namespace emberscope {

/// What was wrong with files of which the rest could still be used. One line each.
using Problems = std::vector<std::string>;

/// Runs `work`, and notes any Error that it throws.
template <typename Work>
void attempt(Problems& problems, Work&& work) {
  try {
    std::forward<Work>(work)();
  } catch (const Error& error) {
    problems.emplace_back(error.what());
  }
}

}  // namespace emberscope
