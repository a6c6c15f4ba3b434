#pragma once

#include <optional>

#include "app/application/application.hpp"
#include "app/application/input.hpp"
#include "app/live/desktop/appearance.hpp"
#include "emberscope/platform/desktop.hpp"
#include "emberscope/ui/windows/interface.hpp"

namespace emberscope {

/// The show's window and the desk, with their keys and panels.
class Windows : public Input, public Output {
 public:
  /// Throws an Error if there is no display.
  explicit Windows(const WindowSettings& settings)
      : interface_(std::in_place, read_appearance(),
                   DesktopFacts{platform::may_have_graphics_card(), platform::runs_on_wayland()},
                   settings) {}

  void before_frame(Application& application) override {
    for (const Gesture& gesture : interface_->poll()) application.take(gesture);
  }

  Need need() const override { return interface_->hidden() ? Need::kNever : Need::kWhileLively; }
  std::optional<Size> screen() const override { return interface_->size(); }
  void show(const Snapshot& now, const Pictures& pictures) override {
    wait_ = interface_->present(now, pictures);
  }
  RefreshWait refresh_wait() const override { return wait_; }

  Problems finish() override {
    interface_.reset();
    return {};
  }

 private:
  std::optional<Interface> interface_;
  RefreshWait wait_;
};

}  // namespace emberscope
