#include "emberscope/music/track_title.hpp"

#include <algorithm>

#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

constexpr std::string_view kDigits = "0123456789";

/// "99 Luftballons", "7 Rings" and "1979" keep their numbers.
std::string_view without_track_number(std::string_view name) {
  constexpr double kMostUsualTracks = 20;
  std::string_view rest = name;
  if (rest.size() > 4 && rest.substr(1).starts_with('-') &&
      rest.substr(0, 1).find_first_not_of(kDigits) != 0 &&
      rest.substr(2).find_first_not_of(kDigits) == 2)
    rest.remove_prefix(2);  // The disc, as in "1-03".
  const std::string_view number = rest.substr(0, rest.find_first_not_of(kDigits));
  rest.remove_prefix(number.size());
  const std::string_view signs = rest.substr(0, rest.find_first_not_of(" .-)"));
  rest.remove_prefix(signs.size());
  if (number.empty() || number.size() > 3 || signs.empty() || rest.empty()) return name;
  const bool set_apart = signs.size() > 1 && !trimmed(signs).empty();
  const bool usual =
      number.size() > 1 && (number.front() == '0' || to_number(number) <= kMostUsualTracks);
  return set_apart || usual ? rest : name;
}

}  // namespace

std::string title_from_name(std::string_view stem) {
  std::string spaced{stem};
  std::ranges::replace(spaced, '_', ' ');
  std::string title;
  for (std::string_view rest = without_track_number(trimmed(spaced)); !rest.empty();) {
    if (!title.empty()) title += ' ';
    title += take_word(rest);
  }
  return title.empty() ? std::string{stem} : title;
}

}  // namespace emberscope
