#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace emberscope {

std::string_view trimmed(std::string_view text);
/// ASCII letters only, which is all that names use.
std::string lower_case(std::string_view text);
/// For searching: in one case and without accents, in any script. What is not UTF-8 is in lower
/// case.
std::string folded(std::string_view text);
/// In any letter case, and with spaces for hyphens.
bool same_name(std::string_view a, std::string_view b);

constexpr std::size_t kLongestName = 100;  ///< Bytes.

/// Makes one word of a title, with hyphens for its blanks and slashes.
std::string name_from(std::string_view title);

/// The same for something that is to be saved: short, without a dot, which would hide its file or
/// make it pass for a path, and without the signs that Windows keeps out of names.
std::string file_name_from(std::string_view title);

/// Removes the first word from `text` and returns it. What is left is trimmed.
std::string_view take_word(std::string_view& text);

/// Without one pair of straight or curly quotes round it.
std::string_view unquoted(std::string_view text);

/// A finite decimal number that is the whole of `text`.
std::optional<double> to_number(std::string_view text);

/// "true" or "false", in any letter case.
std::optional<bool> to_boolean(std::string_view text);

/// Visits each trimmed line that is not blank, with its number from 1. Takes any line ending,
/// skips a byte-order mark, and stops at DOS's Ctrl-Z.
void for_each_line(std::string_view text, const std::function<void(int, std::string_view)>& visit);

/// The start of `text`, at most `bytes` long, without splitting a UTF-8 letter.
std::string_view cut_to(std::string_view text, std::size_t bytes);

/// "Artist – Title", or the title alone. Empty without a title.
std::string track_title(std::string_view artist, std::string_view title);

/// User text made fit for a one-line message: shortened, and without control characters.
std::string excerpt(std::string_view text);

/// Like "3:07" or "1:02:45".
std::string clock_time(double seconds);

/// Throws an Error saying that `name` is no known `kind`, with the nearest of `known`.
[[noreturn]] void reject_name(std::string_view kind, std::string_view name,
                              std::vector<std::string_view> known);

/// The index of the item whose `name_of` is `name` in any letter case. Throws as `reject_name`.
template <typename Range, typename NameOf>
std::size_t index_by_name(std::string_view kind, std::string_view name, const Range& items,
                          NameOf name_of) {
  std::vector<std::string_view> known;
  for (const auto& item : items) {
    if (same_name(std::invoke(name_of, item), name)) return known.size();
    known.emplace_back(std::invoke(name_of, item));
  }
  reject_name(kind, name, std::move(known));
}

}  // namespace emberscope
