#pragma once

#include <string>
#include <vector>

#include "emberscope/base/error.hpp"

namespace emberscope {

/// What was wrong with files of which the rest could still be used. One line each.
using Problems = std::vector<std::string>;

inline Problems& operator+=(Problems& problems, const Problems& more) {
  problems.insert(problems.end(), more.begin(), more.end());
  return problems;
}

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
