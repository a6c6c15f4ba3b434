#include "app/application/lights/light_sender.hpp"

#include <deque>

#include "emberscope/base/error.hpp"
#include "emberscope/control/lights/led_colours.hpp"
#include "emberscope/control/lights/led_packets.hpp"
#include "emberscope/platform/udp_socket.hpp"

namespace emberscope {
namespace {

/// The way to a device that may come and go. Nothing acknowledges a packet, so it counts as there
/// once the network has refused none for a while.
class DeviceLine {
 public:
  explicit DeviceLine(Endpoint device) : device_(std::move(device)) {}

  void send(const std::vector<std::string>& packets) {
    constexpr std::chrono::seconds kBetweenLookups{2};
    constexpr std::chrono::seconds kQuiet{5};  // An absent host is refused every three.
    try {
      if ((!socket_ || failed_at_ > opened_at_) && Clock::now() > opened_at_ + kBetweenLookups) {
        socket_.reset();
        opened_at_ = Clock::now();
        socket_ = platform::UdpSocket::towards(device_);
      }
      if (!socket_) return;
      for (const std::string& packet : packets) socket_->send(packet);
      if (Clock::now() > failed_at_ + kQuiet) problem_.clear();
    } catch (const Error& error) {
      failed_at_ = Clock::now();
      problem_ = error.what();
    }
  }

  const std::string& problem() const { return problem_; }

 private:
  Endpoint device_;
  std::optional<platform::UdpSocket> socket_;
  Clock::time_point opened_at_ = Clock::time_point::min();
  Clock::time_point failed_at_ = Clock::time_point::min();
  std::string problem_;
};

}  // namespace

LightSender::LightSender(const LightAddress& address)
    : worker_([address, shared = shared_](const std::stop_token& stop) {
        run(address, *shared, stop);
      }) {}

void LightSender::run(const LightAddress& address, Shared& shared, const std::stop_token& stop) {
  using std::chrono::milliseconds;
  constexpr milliseconds kLongestPause{500};  // Or the device goes back to its own effect.
  LedColours colours;
  LedPackets packets{address};
  DeviceLine line{address.device};
  std::deque<std::pair<Clock::time_point, LedLevels>> delayed;
  std::shared_ptr<const LedLevels> levels;
  Clock::time_point repeat_at = Clock::now() + kLongestPause;

  while (!stop.stop_requested()) {
    const auto wake = delayed.empty() ? repeat_at : std::min(repeat_at, delayed.front().first);
    for (const auto& [light, picture, gain, tick] :
         shared.frames.await(std::chrono::ceil<milliseconds>(wake - Clock::now()), stop)) {
      delayed.emplace_back(Clock::now() + milliseconds{light.delay},
                           picture ? colours.from_picture(light, picture->get(), gain, tick)
                                   : colours.test_pattern(light, tick));
    }
    for (; !delayed.empty() && delayed.front().first <= Clock::now(); delayed.pop_front()) {
      // LEDs that are no longer counted would keep their last colour.
      if (levels && delayed.front().second.size() < levels->size())
        line.send(packets.showing(LedLevels(levels->size())));
      levels = std::make_shared<LedLevels>(std::move(delayed.front().second));
      repeat_at = {};
    }
    if (Clock::now() < repeat_at) continue;
    repeat_at = Clock::now() + kLongestPause;
    if (levels) line.send(packets.showing(*levels));
    shared.sent.set(levels);
    shared.problem.set(line.problem());
  }
  if (levels) line.send(packets.releasing(levels->size()));
}

}  // namespace emberscope
