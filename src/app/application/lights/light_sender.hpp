#pragma once

#include "app/application/shared_picture.hpp"
#include "emberscope/base/latest.hpp"
#include "emberscope/base/mailbox.hpp"
#include "emberscope/base/worker.hpp"
#include "emberscope/control/room_status.hpp"

namespace emberscope {

/// What a light is to show next.
struct LightFrame {
  RoomLight light;
  std::shared_ptr<const SharedPicture> picture;  ///< Null shows the test pattern.
  float gain = 1;
  std::int64_t tick = 0;
};

/// Sends to one address, on a thread of its own, so that no device waits for another's name.
class LightSender {
 public:
  explicit LightSender(const LightAddress& address);

  void show(LightFrame frame) { shared_->frames.post(std::move(frame)); }
  std::shared_ptr<const LedLevels> sent() const { return shared_->sent.get(); }
  /// Empty while nothing is known to be wrong.
  std::string problem() const { return shared_->problem.get(); }

  /// Turns the LEDs off, and lets go of the device.
  void release() { worker_.request_stop(); }
  bool has_ended() const { return worker_.ends_within({}); }

 private:
  struct Shared {
    Mailbox<LightFrame> frames{4};
    Latest<std::shared_ptr<const LedLevels>> sent;
    Latest<std::string> problem;
  };

  static void run(const LightAddress& address, Shared& shared, const std::stop_token& stop);

  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  Worker worker_;
};

}  // namespace emberscope
