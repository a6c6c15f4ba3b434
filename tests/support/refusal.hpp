#pragma once

#include <gmock/gmock.h>

#include <string>

#include "emberscope/base/error.hpp"

namespace emberscope {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// The message of the Error that `work` throws.
template <typename Work>
std::string refusal(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "(accepted)";
}

}  // namespace emberscope
