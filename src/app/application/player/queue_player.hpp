#pragma once

#include "app/application/saving/autosave.hpp"
#include "emberscope/audio/sound.hpp"
#include "emberscope/ui/show_view.hpp"

namespace emberscope {

/// The user's own music: the queue, the place in it, and a Sound that plays it while it is the
/// source.
class QueuePlayer {
 public:
  QueuePlayer(const SavedQueue& saved, std::uint64_t seed, Sound& sound, CommandQueue& commands,
              Autosave& autosave);

  /// Plays these in place of the queue. If they are the queue, that goes on where it was.
  void open(std::vector<Path> paths);
  void add(const std::vector<Path>& paths);
  void edit(const QueueEdit& change);
  /// Each has the queue become the source, if it is not.
  void resume();
  void skip(int tracks);
  /// Leaves the source, and a pause, as they are.
  void seek(double seconds) { go_to({place().track, seconds}); }

  /// The queue has become the source, or is that no more.
  void start();
  void stop();
  /// Once a frame.
  void follow(const PlayerSettings& settings);

  const TrackQueue& queue() const { return queue_; }
  TrackPlace place() const { return sounds() ? sound_.place() : place_; }
  /// Empty unless the queue is the source.
  Path sounding_file() const { return sounds() ? queue_[place().track].path : Path{}; }

 private:
  bool sounds() const { return is_source_ && !queue_.empty(); }
  void go_to(TrackPlace place);
  void play(int track);
  void remove(int track);
  void reorder(bool shuffled);
  void note_change();
  void read_more_tags();
  void save() const;

  Sound& sound_;
  CommandQueue& commands_;
  Autosave& autosave_;
  Random random_;
  TrackQueue queue_;
  TrackPlace place_;  ///< While the queue sounds, where it was when the track began.
  bool is_source_ = false;
  bool is_new_ = false;  ///< None of it has played yet, so a shuffle may begin anywhere.
  bool shuffled_ = false;
  bool repeats_ = true;
  std::uint64_t tagged_version_ = 0;  ///< Of the queue, when tags were last looked for.
  BackgroundTasks tagging_;
};

}  // namespace emberscope
