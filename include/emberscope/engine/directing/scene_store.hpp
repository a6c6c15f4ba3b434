#pragma once

#include <array>
#include <deque>

#include "emberscope/engine/command.hpp"

namespace emberscope {

/// The scenes that can be called up: the library with its ratings, the slots, and the way back.
class SceneStore {
 public:
  explicit SceneStore(std::shared_ptr<const Library> library) : library_(std::move(library)) {}

  const Library& library() const { return *library_; }
  const std::shared_ptr<const Library>& shared_library() const { return library_; }
  void set_library(std::shared_ptr<const Library> library) { library_ = std::move(library); }

  const Ratings& ratings() const { return ratings_; }
  void rate(const Rate& rate);

  const std::array<SceneRef, kSlots>& slots() const { return slots_; }
  void store(int slot, SceneRef scene) { slots_[slot] = std::move(scene); }

  /// The next scene after `name`, or the one before, in the set list or else in the library. Passes
  /// over unwanted ones.
  SceneRef neighbour(std::string_view name, int by, const DirectorSettings& settings) const;
  /// One that is neither banned nor too light, if that is soon found.
  SceneRef any_recombination(const DirectorSettings& settings, Random& random) const;

  /// The slots and the way back follow.
  void rename(const SceneRenamed& names);

  /// After this there is no way forward.
  void remember(SceneRef scene);
  /// Each gives the scene to show in place of `showing`; null if there is none.
  SceneRef go_back(SceneRef showing);
  SceneRef go_forward(SceneRef showing);

 private:
  std::shared_ptr<const Library> library_;
  Ratings ratings_;
  std::array<SceneRef, kSlots> slots_;
  std::deque<SceneRef> past_;
  std::deque<SceneRef> ahead_;
};

/// With the new name wherever it had the old: its own, or that of the scene behind it.
SceneRef renamed(const SceneRef& scene, const SceneRenamed& names);

}  // namespace emberscope
