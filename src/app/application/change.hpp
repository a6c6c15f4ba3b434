#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "emberscope/base/file_edit.hpp"
#include "emberscope/control/origin.hpp"
#include "emberscope/engine/planning/plan.hpp"
#include "emberscope/engine/show_change.hpp"

namespace emberscope {

struct QueueChange {
  enum class Kind { kReplaced, kAdded, kRemoved, kMoved, kEmptied, kShuffled, kSkipped, kSought };

  Kind kind;
  QueueState before;
  QueueState after;
  std::string title;  ///< Of the track that it is about.
};

/// A skip or a seek in another program.
struct OtherPlayerChange {
  PlayerStatus before;
  std::variant<SkipTracks, SeekTo> command;
};

/// Of one of the user's scenes, set lists or palettes.
struct FileChange {
  FileEdit edit;
  std::string title;
};

struct RenameChange {
  std::string before;  ///< Titles.
  std::string after;
};

/// Null is unbound.
struct BindingChange {
  MidiControl sent;
  std::shared_ptr<const MidiBinding> before;
  std::shared_ptr<const MidiBinding> after;
};

struct PlanChange {
  Path file;
  KeptPlan before;
  KeptPlan after;
  std::string_view name;  ///< For people, like "another take". A literal.
};

struct LightsChange {
  RoomLights before;
  RoomLights after;
};

/// What a request has done. Saving, undo and the notices read these, and compare no state.
struct Change {
  std::variant<SettingChange, LookChange, RatingChange, SlotChange, QueueChange, OtherPlayerChange,
               FileChange, RenameChange, BindingChange, PlanChange, LightsChange>
      what;
  Origin origin = Origin::kProgram;
};

using Changes = std::vector<Change>;

/// Whether anything differs.
bool is_real(const Change& change);
/// Whether it outlasts the run, by its origin and its setting's flags.
bool is_lasting(const Change& change);

}  // namespace emberscope
