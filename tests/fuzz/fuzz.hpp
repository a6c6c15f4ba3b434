#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "emberscope/base/error.hpp"
#include "emberscope/files/library/library_files.hpp"

namespace emberscope {

/// Gives `parse` the input. An Error is a proper refusal; anything else that escapes is a fault.
template <typename Parse>
int feed(const std::uint8_t* data, std::size_t size, Parse parse) {
  Problems refusals;
  attempt(refusals, [&] { parse(std::string_view{reinterpret_cast<const char*>(data), size}); });
  return 0;
}

}  // namespace emberscope

#define FUZZ(...)                                                                     \
  extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { \
    using namespace emberscope;                                                       \
    return feed(data, size, __VA_ARGS__);                                             \
  }
