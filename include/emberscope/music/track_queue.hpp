#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/base/path.hpp"
#include "emberscope/base/random.hpp"

namespace emberscope {

/// The item so many places after `item`, counting round. `item` itself, in an empty `order`.
int neighbour_in(std::span<const int> order, int item, int places);

struct TrackPlace {
  int track = 0;  ///< Its number, from 0, in the order in which the tracks were given.
  double seconds = 0;

  bool operator==(const TrackPlace&) const = default;
};

struct QueuedTrack {
  Path path;
  std::string title;  ///< From the file's name, until its tags have been read.
  std::string artist;
  double length = 0;  ///< In seconds; 0 if it is not known.
  bool described = false;
};

/// The user's music, in the order in which it plays. Tracks are numbered from 0 as they are added,
/// and keep their numbers wherever they are moved.
class TrackQueue {
 public:
  void add(std::span<const Path> paths);
  void remove(int track);
  /// Puts `track` in the row of `target`, which makes way.
  void move(int track, int target);
  /// An order that it has had before.
  void set_order(std::vector<int> order);
  /// Only the rows from `first_row` on.
  void shuffle(Random& random, std::size_t first_row = 0);
  /// Back to the order in which the tracks were added.
  void unshuffle();
  /// Passes over a description that is of another file, as the queue may have changed since.
  void describe(int track, QueuedTrack description);

  const QueuedTrack& operator[](int track) const { return tracks_[track]; }
  /// How many have been added, also those that were since removed.
  int numbered() const { return static_cast<int>(tracks_.size()); }
  const std::vector<int>& order() const { return order_; }
  bool empty() const { return order_.empty(); }
  /// Past the last row, for a track that is not there.
  std::size_t row_of(int track) const;
  /// The track so many rows after `track`, counting round.
  int neighbour(int track, int rows) const { return neighbour_in(order_, track, rows); }
  /// In order, the tracks that have each of the words in their title, artist, folder or file name.
  std::vector<int> search(std::string_view words) const;
  /// Up to `most` tracks that have not been described, in order from `track` on, counting round.
  std::vector<int> undescribed(int track, std::size_t most) const;
  /// Differs after each change, and from any other queue's that has tracks.
  std::uint64_t version() const { return version_; }

 private:
  void note_change();

  std::vector<QueuedTrack> tracks_;
  std::vector<std::string> keywords_;  ///< For each of them, all that a search looks at.
  std::vector<int> order_;
  std::uint64_t version_ = 0;
};

}  // namespace emberscope
