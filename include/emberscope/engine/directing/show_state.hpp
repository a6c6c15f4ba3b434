#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/engine/directing/scene_store.hpp"
#include "emberscope/engine/show_change.hpp"

namespace emberscope {

/// What the director must know of the commands since the last tick.
struct ShowNews {
  bool new_scene = false;  ///< Another scene, as opposed to another version of the same.
  bool by_hand = false;
  bool kept = false;  ///< Someone is at work on the scene.
  bool new_track = false;
  bool new_set = false;
  bool calmed = false;    ///< master.calm was turned on.
  bool darkened = false;  ///< director.dark was.
  bool joins_plan = false;
  std::optional<DirectedScene> directed;  ///< By the director, or by a cue in its manner.
};

/// All that commands change: the settings, the scene, its history, the slots and the ratings.
class ShowState {
 public:
  /// A null `opening` is the library's first scene.
  ShowState(std::shared_ptr<const Library> library, const SceneRef& opening, std::uint64_t seed);

  /// Once a tick, before its commands.
  void begin_tick(const AudioFrame& audio);
  /// Passes over those that are for the layers or the analyzer. What it gives lasts until the next
  /// call.
  std::span<const ShowChange> apply(const Command& command);
  /// For the director.
  void direct(const DirectedScene& directed);
  /// What is showing is levelled as if it had been directed.
  void level() { directed_size_ = 1; }
  /// Once a tick, after its commands.
  ShowNews end_tick();
  const ShowNews& news() const { return news_; }

  void set_library(std::shared_ptr<const Library> library) {
    scenes_.set_library(std::move(library));
  }

  const ShowSettings& settings() const { return settings_; }
  const SceneStore& scenes() const { return scenes_; }
  /// The scene last shown, as it was then; and with every change made since.
  const Scene& scene() const { return *scene_; }
  SceneRef edited_scene() const;
  /// The scene as the library has it or, if it is not there or was directed, as it was shown.
  SceneRef original() const;
  /// The scene that waits for its beat or bar; null if none does.
  const SceneRef& coming() const { return coming_; }
  /// The size that the scene was directed at. Nothing, if it is shown as it is.
  std::optional<float> directed_size() const { return directed_size_; }

 private:
  void show(SceneRef scene);
  void act(Action action);
  bool change_is_due() const;
  void change(const Set& set);
  void change_look(const Set& set);
  void change_show(const Set& set);
  void step_set_list(int by);
  /// So that undo brings back what the host had changed within it.
  void note_end_of_mood();
  /// Without telling of it.
  void put(const Set& set);
  void rate(const Rate& rate);
  void store(int slot, const SceneRef& scene);
  void rename(const SceneRenamed& names);
  void tie(const SetTie& change);
  /// `gradual` is the setting, if it is one that changes by many small steps.
  void note_edit(const Setting* gradual);
  void choose_flame(Mode flame);
  void retrace(const SceneRef& scene);
  /// Shows it now, or when change.wait says.
  void ask_for(const SceneRef& scene);
  void show_by_hand(const SceneRef& scene);
  /// Says whether the scene has that rating now.
  bool toggle(Rating rating);
  void remember_look();

  SceneStore scenes_;
  SceneRef scene_;
  SceneRef coming_;
  bool was_directed_ = false;
  std::optional<float> directed_size_;  ///< Until someone goes to work on it.
  ShowSettings settings_;
  Mood own_values_;  ///< The host's, of those that the set list's mood has replaced.
  std::optional<SetListRef> stepped_set_;  ///< It takes hold once the host stops on it.
  int ticks_to_stepped_set_ = 0;
  Random random_;
  ShowNews news_;
  std::vector<ShowChange> changes_;  ///< By the last command.
  bool at_beat_ = true;  ///< This and the next: in this tick, or there is none to wait for.
  bool at_bar_ = true;
  /// Whether the look is not to be remembered, as one replaced within its own tick was never shown.
  bool look_is_unseen_ = true;
  const Setting* dragged_ = nullptr;  ///< The gradual setting last changed, if nothing was since.
  int drag_ticks_left_ = 0;
};

}  // namespace emberscope
