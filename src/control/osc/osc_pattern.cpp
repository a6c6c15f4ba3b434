#include "control/osc/osc_pattern.hpp"

#include <algorithm>
#include <bitset>
#include <string>
#include <utility>

#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

/// The lengths of the address's beginnings that match the pattern so far.
using Ends = std::bitset<256>;

/// `list` is what stands between square brackets.
bool is_listed(char letter, std::string_view list) {
  const bool negated = list.starts_with('!');
  for (std::size_t i = negated ? 1 : 0; i < list.size(); ++i) {
    const bool range = i + 2 < list.size() && list[i + 1] == '-';
    const auto [low, high] = std::minmax(list[i], list[range ? i + 2 : i]);
    if (letter >= low && letter <= high) return !negated;
    if (range) i += 2;
  }
  return negated;
}

/// Marks where `token` can end if it starts at `start`.
void add_ends(std::string_view token, std::string_view address, std::size_t start, Ends& ends) {
  const std::string_view rest = address.substr(start);
  const std::size_t part = std::min(rest.find('/'), rest.size());
  const std::string_view inside = token.substr(1, token.size() - 2);
  if (token == "//") {
    for (std::size_t i = 0; part == 0 && i < rest.size(); ++i) {
      if (rest[i] == '/') ends.set(start + i + 1);
    }
  } else if (token == "*") {
    for (std::size_t i = 0; i <= part; ++i) ends.set(start + i);
  } else if (token.front() == '{') {
    for (std::size_t from = 0; from <= inside.size();) {
      const std::string_view word = inside.substr(from, inside.find(',', from) - from);
      if (rest.substr(0, part).starts_with(word)) ends.set(start + word.size());
      from += word.size() + 1;
    }
  } else if (token == "?" || token.front() == '[') {
    if (part > 0 && (token == "?" || is_listed(rest.front(), inside))) ends.set(start + 1);
  } else if (rest.starts_with(token)) {
    ends.set(start + 1);
  }
}

/// 0 for a bracket that is never closed.
std::size_t token_length(std::string_view pattern) {
  if (pattern.starts_with('[')) return pattern.find(']') + 1;
  if (pattern.starts_with('{')) return pattern.find('}') + 1;
  return pattern.starts_with("//") ? 2 : 1;
}

}  // namespace

bool osc_matches(std::string_view pattern, std::string_view address) {
  Ends ends{1};
  if (address.size() >= ends.size()) return false;
  const std::string lower_pattern = lower_case(pattern);
  const std::string lower_address = lower_case(address);
  for (std::string_view rest = lower_pattern; !rest.empty();) {
    const std::size_t length = token_length(rest);
    if (length == 0 || ends.none()) return false;
    const Ends starts = std::exchange(ends, {});
    for (std::size_t start = 0; start <= address.size(); ++start) {
      if (starts[start]) add_ends(rest.substr(0, length), lower_address, start, ends);
    }
    rest.remove_prefix(length);
  }
  return ends[address.size()];
}

}  // namespace emberscope
