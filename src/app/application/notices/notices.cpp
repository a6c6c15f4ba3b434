#include "app/application/notices/notices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "emberscope/base/tick.hpp"

namespace emberscope {

void Notices::warn(const Problems& problems) {
  constexpr std::size_t kMostShown = 3;
  const std::size_t shown = std::min(problems.size(), kMostShown);
  for (std::size_t i = 0; i < shown; ++i) post(Notice::Kind::kProblem, problems[i]);
  if (shown < problems.size())
    post(Notice::Kind::kProblem, fmt::format("and {} more", problems.size() - shown));
}

void Notices::tell_of_file(std::string_view deed, const Path& file) {
  post(Notice::Kind::kNews, fmt::format("{} {}", deed, file.string()), file);
}

void Notices::note_seen() {
  for (Posted& posted : posted_) posted.seen = true;
}

void Notices::advance() {
  for (Posted& posted : posted_) posted.ticks_left -= posted.seen ? 1 : 0;
  std::erase_if(posted_, [](const Posted& posted) { return posted.ticks_left == 0; });
}

std::vector<Notice> Notices::current() const {
  std::vector<Notice> notices(posted_.size());
  std::ranges::transform(posted_, notices.begin(), &Posted::notice);
  return notices;
}

void Notices::post(Notice::Kind kind, std::string text, Path file) {
  constexpr std::size_t kMostNotices = 5;
  constexpr std::array kTicksOfKind{ticks_in(2.5F), ticks_in(6), ticks_in(12)};
  if (text.empty()) return;
  const bool is_change = kind == Notice::Kind::kChange;
  std::erase_if(posted_, [&](const Posted& old) {
    return old.notice.text == text || (is_change && old.notice.kind == kind);
  });
  if (posted_.size() == kMostNotices) posted_.erase(posted_.begin());
  posted_.push_back({{std::move(text), kind, std::move(file)},
                     kTicksOfKind[static_cast<std::size_t>(kind)],
                     is_change});
}

}  // namespace emberscope
