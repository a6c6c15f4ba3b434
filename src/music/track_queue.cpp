#include "emberscope/music/track_queue.hpp"

#include <algorithm>
#include <atomic>

#include "emberscope/base/text.hpp"
#include "emberscope/music/track_title.hpp"

namespace emberscope {
namespace {

std::string keywords_of(const QueuedTrack& track) {
  const Path place = track.path.parent_path().filename() / track.path.filename();
  return folded(track.title + ' ' + track.artist + ' ' + place.string());
}

}  // namespace

int neighbour_in(std::span<const int> order, int item, int places) {
  const std::ptrdiff_t count = std::ssize(order);
  if (count == 0) return item;
  const std::ptrdiff_t place = std::ranges::find(order, item) - order.begin();
  return order[((place + places) % count + count) % count];
}

void TrackQueue::add(std::span<const Path> paths) {
  for (const Path& path : paths) {
    order_.push_back(numbered());
    tracks_.push_back({path, title_from_name(path.stem().string())});
    keywords_.push_back(keywords_of(tracks_.back()));
  }
  note_change();
}

void TrackQueue::set_order(std::vector<int> order) {
  order_ = std::move(order);
  note_change();
}

void TrackQueue::remove(int track) {
  std::erase(order_, track);
  note_change();
}

void TrackQueue::move(int track, int target) {
  const std::size_t row = row_of(target);
  if (row == order_.size() || row_of(track) == order_.size()) return;
  remove(track);
  order_.insert(order_.begin() + static_cast<std::ptrdiff_t>(row), track);
}

void TrackQueue::shuffle(Random& random, std::size_t first_row) {
  for (std::size_t row = first_row; row < order_.size(); ++row) {
    std::swap(order_[row], order_[row + random.below(static_cast<int>(order_.size() - row))]);
  }
  note_change();
}

void TrackQueue::unshuffle() {
  std::ranges::sort(order_);
  note_change();
}

void TrackQueue::describe(int track, QueuedTrack description) {
  if (track >= numbered() || tracks_[track].path != description.path) return;
  keywords_[track] = keywords_of(description);
  tracks_[track] = std::move(description);
  tracks_[track].described = true;
  note_change();
}

std::size_t TrackQueue::row_of(int track) const {
  return std::ranges::find(order_, track) - order_.begin();
}

std::vector<int> TrackQueue::search(std::string_view words) const {
  std::vector<int> found = order_;
  while (!words.empty()) {
    std::erase_if(found, [&, word = folded(take_word(words))](int track) {
      return keywords_[track].find(word) == std::string::npos;
    });
  }
  return found;
}

std::vector<int> TrackQueue::undescribed(int track, std::size_t most) const {
  std::vector<int> found;
  const std::size_t first = row_of(track);
  for (std::size_t row = first; row < first + order_.size() && found.size() < most; ++row) {
    const int candidate = order_[row % order_.size()];
    if (!tracks_[candidate].described) found.push_back(candidate);
  }
  return found;
}

void TrackQueue::note_change() {
  static std::atomic<std::uint64_t> newest = 0;
  version_ = ++newest;
}

}  // namespace emberscope
