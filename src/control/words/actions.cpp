#include "control/words/actions.hpp"

#include <array>

namespace emberscope {
namespace {

constexpr std::array kActions{
    ActionWords{{"next scene", "Next scene"}, Action::kNextScene},
    ActionWords{{"previous scene", "Previous scene"}, Action::kPreviousScene},
    ActionWords{{"scene random", "Random scene"}, Action::kRandomScene},
    ActionWords{{"random-palette", "Random palette"}, Action::kRandomPalette},
    ActionWords{{"undo", "Undo your last change"}, ProgramAction::kUndo},
    ActionWords{{"redo", "Redo it"}, ProgramAction::kRedo},
    ActionWords{{"back", "Back to what was showing"}, Action::kBack},
    ActionWords{{"forward", "Forward again"}, Action::kForward},
    ActionWords{{"revert", "Back to the scene as it is saved"}, Action::kRevert},
    ActionWords{{"tap", "Tap the tempo"}, BeatCorrection::kTap},
    ActionWords{{"beat one", "A bar starts now"}, BeatCorrection::kOne},
    ActionWords{{"beat half", "Halve the tempo"}, BeatCorrection::kHalf},
    ActionWords{{"beat double", "Double the tempo"}, BeatCorrection::kDouble},
    ActionWords{{"beat earlier", "Nudge the beat earlier"}, BeatCorrection::kEarlier},
    ActionWords{{"beat later", "Nudge the beat later"}, BeatCorrection::kLater},
    ActionWords{{"beat auto", "Forget taps and corrections"}, BeatCorrection::kAuto},
    ActionWords{{"star", "Star or unstar the scene"}, Action::kStar},
    ActionWords{{"ban", "Ban or unban the scene"}, Action::kBan},
    ActionWords{{"step", "Pause the fire and step it once"}, Action::kStep},
    ActionWords{{"reset", "Start the fire again from its seed"}, Action::kReset},
    ActionWords{{"pause", "Pause or resume the music"}, PlayerAction::kTogglePause},
    ActionWords{{"next track", "Next track"}, PlayerAction::kNextTrack},
    ActionWords{{"previous track", "Previous track"}, PlayerAction::kPreviousTrack},
    ActionWords{{"seek forward", "Ten seconds on"}, PlayerAction::kSeekForward},
    ActionWords{{"seek back", "Ten seconds back"}, PlayerAction::kSeekBack},
    ActionWords{{"mute", "Mute or unmute the music"}, PlayerAction::kToggleMute},
    ActionWords{{"clear queue", "Empty the queue"}, PlayerAction::kClearQueue},
    ActionWords{{"open files", "Open music files"}, FileChoice::kFiles},
    ActionWords{{"open folder", "Open a music folder"}, FileChoice::kFolder},
    ActionWords{{"add files", "Add music files to the queue"}, FileChoice::kMoreFiles},
    ActionWords{{"add folder", "Add a music folder to the queue"}, FileChoice::kAnotherFolder},
    ActionWords{{"add scenes", "Add scenes from files"}, FileChoice::kScene},
    ActionWords{{"open photos", "Choose a folder of photos"}, FileChoice::kPhotos},
    ActionWords{{"open logo", "Choose a logo"}, FileChoice::kLogo},
    ActionWords{{"open colours", "Take a palette from a picture"}, FileChoice::kColours},
    ActionWords{{"pour picture", "Choose a picture to pour into the scene"}, FileChoice::kDye},
    ActionWords{{"screenshot", "Save a screenshot"}, ProgramAction::kScreenshot},
    ActionWords{{"record", "Start or stop recording"}, ProgramAction::kRecord},
    ActionWords{{"quit", "Quit"}, ProgramAction::kQuit},
};

}  // namespace

Request ActionWords::request() const {
  return std::visit([](auto asked) { return Request{asked}; }, action);
}

bool ActionWords::gives(const Request& request) const {
  return std::visit([&](auto asked) { return asks_for(request, asked); }, action);
}

std::span<const ActionWords> actions() { return kActions; }

}  // namespace emberscope
