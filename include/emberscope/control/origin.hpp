#pragma once

#include "emberscope/control/request.hpp"

namespace emberscope {

/// Where a request comes from.
enum class Origin {
  kPanels,      ///< The mouse in our windows, and files dropped on them.
  kController,  ///< Keys and MIDI, which show nothing by themselves, and so get a notice.
  kDesktop,     ///< Media keys.
  kPhone,       ///< The page that is served to phones.
  kNetwork,     ///< OSC.
  kScript,      ///< Options and cues, for this run only.
  kUpkeep,      ///< The program, as it follows an undo or a file that the user has edited.
  kProgram,     ///< The program for its own ends, for this run only.
};

/// Whether a person is behind it, so that undo can take its changes back.
constexpr bool is_by_hand(Origin origin) { return origin <= Origin::kNetwork; }
constexpr bool is_saved(Origin origin) { return is_by_hand(origin) || origin == Origin::kUpkeep; }

/// The network cannot turn the flash limiter off, write a file, take music off the queue, open a
/// dialog or quit. A phone can do only what its page shows. Every other origin may do anything.
/// Throws an Error.
void require_allowed(const Request& request, Origin origin);

}  // namespace emberscope
