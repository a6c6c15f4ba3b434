#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "emberscope/control/gesture.hpp"
#include "emberscope/control/pictures.hpp"
#include "emberscope/control/refresh_wait.hpp"
#include "emberscope/control/snapshot.hpp"
#include "emberscope/ui/font_data.hpp"

namespace emberscope {

struct Appearance {
  /// A letter comes from the first that has it. If none is of use, Dear ImGui's own font serves.
  std::vector<FontData> fonts;
  std::string_view icon_svg;
};

struct DesktopFacts {
  bool may_have_graphics_card = true;
  bool on_wayland = false;
};

/// The show's window, the desk's if it is open, and all that is drawn in them. For the main thread.
class Interface {
 public:
  /// Throws an Error if there is no display.
  Interface(Appearance appearance, DesktopFacts desktop, const WindowSettings& settings);
  ~Interface();

  /// What the user has done since the last call, in order. Nothing, if that call is still under
  /// way.
  Gestures poll();
  /// Brings the windows into line with the settings, and shows one frame.
  RefreshWait present(const Snapshot& now, const Pictures& pictures);

  /// Of the show's window, in pixels.
  Size size() const;
  /// Whether no window can be seen.
  bool hidden() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace emberscope
