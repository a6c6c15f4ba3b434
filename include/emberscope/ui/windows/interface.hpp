#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/ui/notices.hpp"
#include "emberscope/ui/show_view.hpp"

namespace emberscope {

struct FontData {
  std::string bytes;  ///< Of its file.
  int face = 0;
};

struct Appearance {
  /// A letter comes from the first that has it. If none is of use, Dear ImGui's own font serves.
  std::vector<FontData> fonts;
  std::string_view icon_svg;
};

/// The show's window, the desk's if it is open, and all that is drawn in them. For the main thread.
class Interface {
 public:
  /// Throws an Error if there is no display.
  Interface(Appearance appearance, const WindowSettings& settings);
  ~Interface();

  /// Adds what has happened since the last call.
  void poll(Requests& requests);
  /// Brings the windows into line with the settings, and shows one frame. Returns the seconds
  /// spent on colouring the picture.
  float present(const ShowView& view, Notices& notices, Requests& requests);

  /// Of the show's window, in pixels.
  Size size() const;
  /// Whether no window can be seen.
  bool hidden() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace emberscope
