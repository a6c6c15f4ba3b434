#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "emberscope/base/path.hpp"
#include "emberscope/control/midi/midi.hpp"
#include "emberscope/engine/planning/plan_edit.hpp"
#include "emberscope/model/room_light.hpp"
#include "emberscope/model/video_options.hpp"

namespace emberscope {

enum class ProgramAction {
  kUndo,
  kRedo,
  kScreenshot,
  kRecord,
  kCancelClip,
  kQuit,  ///< Asks first, if a clip is being made. The next three are the answers.
  kQuitNow,
  kQuitAfterClip,
  kStay,
  kUsePhone,
  kStopPhone,
  kForgetPhones,
  kFindLights,
  kWake,         ///< Someone has touched the mouse or a key.
  kNoticesSeen,  ///< They are on a screen that the host is looking at.
};

/// What files are for. By itself, it asks for the desktop's file dialog.
enum class FileChoice {
  kFiles,  ///< Music takes the queue's place, as with the next. Other files go by their kind.
  kFolder,
  kMoreFiles,
  kAnotherFolder,
  kLogo,
  kPhotos,
  kColours,
  kDye,
  kScene,
  kClipMusic,
};

struct OpenFiles {
  std::vector<Path> paths;
  FileChoice purpose = FileChoice::kFiles;
};

struct ShowInFolder {
  Path file;
};

/// The music that clips are to have. It leaves the queue alone.
struct SetClipMusic {
  Path track;  ///< Empty for the queue's.
};

struct MakeClip {
  Path music;  ///< Empty for the demo music.
  VideoOptions options;
  VideoShape shape = VideoShape::kWide;
  VideoType type = VideoType::kMp4;
  bool holds_scene = true;  ///< Otherwise the director takes over from it.
  bool limits_flashes = true;
  KeptPlan plan;
};

struct EditPlan {
  Path track;
  PlanEdit edit;
};

/// For undo.
struct RestorePlan {
  Path file;
  KeptPlan plan;
};

/// The next knob or pad that moves is bound to these words. Empty ones give that up.
struct LearnMidi {
  std::string words;
};

struct MidiBinding;

struct BindMidi {
  MidiControl sent;
  std::shared_ptr<const MidiBinding> binding;  ///< Null unbinds it.
};

/// The one that the phones' page is served on.
struct ChooseNetwork {
  std::string address;
};

struct SetLights {
  RoomLights lights;
};

struct TestLight {
  std::optional<LightAddress> address;  ///< Nothing ends the test.
};

using ProgramCommand =
    std::variant<ProgramAction, FileChoice, OpenFiles, ShowInFolder, SetClipMusic, MakeClip,
                 EditPlan, RestorePlan, LearnMidi, BindMidi, ChooseNetwork, SetLights, TestLight>;

}  // namespace emberscope
