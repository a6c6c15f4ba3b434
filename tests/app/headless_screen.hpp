#pragma once

#include <imgui.h>

#include <optional>
#include <string_view>

#include "app/application/application.hpp"
#include "app/application/input.hpp"
#include "ui/screen/screen.hpp"

namespace emberscope {

/// The panels, the bar and the menu, with a mouse and no window.
class HeadlessScreen : public Input, public Output {
 public:
  explicit HeadlessScreen(Size size) : size_(size) { gui_.keep_labels(); }

  void before_frame(Application& application) override {
    for (const Gesture& gesture : std::exchange(gestures_, {})) application.take(gesture);
  }
  Need need() const override { return hidden ? Need::kNever : Need::kWhileLively; }
  std::optional<Size> screen() const override { return size_; }
  void show(const Snapshot& now, const Pictures& pictures) override;

  void press(const KeyPress& key) {
    if (const auto gesture = screen_.press(key)) gestures_.push_back(*gesture);
  }

  /// Where the words of "Logo/Remove" were drawn: the first "Remove" after the first "Logo".
  std::optional<Box> find(std::string_view path) const;
  /// All that is in sight, a line each.
  std::string words() const;

  Presence presence = Presence::kMouse;
  bool hidden = false;

 private:
  Size size_;
  Gui gui_{{}, [](const PictureRef&) { return ImTextureID{}; }};
  Screen screen_;
  Gestures gestures_;
};

}  // namespace emberscope
