#pragma once

#include <cstddef>
#include <string_view>

namespace emberscope {

/// How an effect, or any other choice, presents itself.
struct Entry {
  std::string_view name;
  std::string_view description;
};

/// A place in a catalogue. It never leaves the program: choices are stored by name.
struct Mode {
  std::size_t index = 0;

  bool operator==(const Mode&) const = default;
};

/// Every catalogue of effects begins with `none`.
constexpr Mode kNone{};

/// Effects see time wrap at this many seconds, so that it stays precise in a float all night.
/// A rate that is a multiple of 0.001 turns a second does not notice.
constexpr double kTimeWrap = 1000;

}  // namespace emberscope
