#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/application/background_tasks.hpp"
#include "emberscope/audio/sound.hpp"
#include "emberscope/control/player_command.hpp"
#include "emberscope/files/saved/queue_file.hpp"
#include "emberscope/model/settings/program_settings.hpp"

namespace emberscope {

/// The user's own music: the queue, the place in it, and a Sound that plays it between `start` and
/// `stop`. Tracks go by their numbers.
class QueuePlayer {
 public:
  QueuePlayer(const SavedQueue& saved, std::uint64_t seed, Sound& sound);

  /// These take the queue's place, and it must be started anew. If they are the queue, that stays
  /// where it was.
  void replace(std::vector<Path> paths);
  void add(const std::vector<Path>& paths);
  void remove(int track);
  void move(int track, int target);
  /// Another queue must be started anew.
  void restore(const RestoreQueue& earlier);

  /// Leaves a pause as it is.
  void go_to(TrackPlace place);
  void skip(int tracks);

  void start();
  void stop();
  bool started() const { return started_; }

  void follow(const PlayerSettings& settings);
  /// Once a frame.
  void update();
  /// What is to be kept for the next run, if that has changed since the last call.
  std::optional<SavedQueue> take_unsaved();

  const TrackQueue& queue() const { return *queue_; }
  const std::shared_ptr<TrackQueue>& shared_queue() const { return queue_; }
  TrackPlace place() const { return sounds() ? sound_.place() : place_; }
  bool shuffled() const { return shuffled_; }
  /// Empty unless the queue sounds.
  Path sounding_file() const { return sounds() ? queue()[place().track].path : Path{}; }
  /// That file and the next. None unless the queue sounds.
  std::vector<Path> coming_files() const;

 private:
  bool sounds() const { return started_ && !queue_->empty(); }
  void reorder(bool shuffled);
  void note_change();
  void read_more_tags();

  Sound& sound_;
  Random random_;
  std::shared_ptr<TrackQueue> queue_ = std::make_shared<TrackQueue>();  ///< Undo shares it.
  TrackPlace place_;  ///< While the queue sounds, where it was when the track began.
  bool started_ = false;
  bool is_new_ = false;  ///< None of it has played yet, so a shuffle may begin anywhere.
  bool shuffled_ = false;
  bool repeats_ = true;
  bool unsaved_ = false;
  std::uint64_t tagged_version_ = 0;  ///< Of the queue, when tags were last looked for.
  BackgroundTasks tagging_;
};

}  // namespace emberscope
