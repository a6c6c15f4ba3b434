#pragma once

#include <chrono>

namespace emberscope {

/// Decides whether a frame waits for the display. Under Wayland a covered window is not told so and
/// gets no refresh, so that waiting would hold up the whole show. One that has the keys is in
/// sight.
class RefreshPolicy {
 public:
  explicit RefreshPolicy(bool covers_silently) : covers_silently_(covers_silently) {}

  void note_focus(bool focused) {
    focused_ = focused;
    stalled_ &= !focused;
  }

  /// Any display that has once kept a frame so long is asleep or out of sight.
  void note_wait(std::chrono::steady_clock::duration wait) {
    stalled_ |= wait > std::chrono::milliseconds{100};
  }

  bool waits() const { return !stalled_ && (focused_ || !covers_silently_); }

 private:
  bool covers_silently_;
  bool focused_ = false;
  bool stalled_ = false;
};

}  // namespace emberscope
