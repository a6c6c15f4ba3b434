#include "audio/supervisor.hpp"

#include <utility>

#include "audio/open_device.hpp"
#include "emberscope/audio/sound.hpp"

namespace emberscope::audio {
namespace {

DeviceReport report_on(const Plan& plan, const OpenDevice& device, const KnownDevices& known) {
  DeviceReport report{.fault = plan.fault, .device = plan.device, .inputs = known.inputs()};
  if (device.serves(plan.route)) report.capture = device.capture();
  if (device.failed_on(plan.route)) {
    report.fault = plan.route->input ? SoundState::kStalled : SoundState::kNoOutput;
  }
  return report;
}

/// A scan opens every sound card, so it is frequent only while the show is waiting for one.
Clock::duration between_scans(const DeviceChoice& choice) {
  return std::chrono::seconds(choice == kSystemSource ? 10 : 2);
}

}  // namespace

void Supervisor::run(const std::stop_token& stop) {
  ServerWatch watch(stop, [this] { wake(); });
  OpenDevice device(playback_, watch);
  KnownDevices known;
  Clock::time_point scanned;

  for (DeviceChoice choice = await_change(stop); !stop.stop_requested();
       choice = await_change(stop)) {
    known.server = watch.view();
    known.server_seen = known.server_seen || known.server.state > platform::ServerState::kAbsent;

    Plan plan = plan_for(choice, known);
    if (plan.route && plan.route->input) plan.route->unhurried = unhurried_;
    if (!device.serves(plan.route)) {
      publish(choice, report_on(plan, device, known));  // First, as the move may block.
      device.move_to(plan.route);
    }
    publish(choice, report_on(plan, device, known));

    const bool scan_due = !known.direct_inputs || Clock::now() - scanned > between_scans(choice);
    if (known.goes_direct() && !device.holds_port_audio() && scan_due && !stop.stop_requested()) {
      known.direct_inputs = device.rescan();
      scanned = Clock::now();
    }
  }
}

void Supervisor::ask_for(DeviceChoice choice) {
  {
    const std::scoped_lock lock(mutex_);
    if (choice == choice_) return;
    choice_ = std::move(choice);
    report_ = std::make_shared<DeviceReport>(DeviceReport{.inputs = report_->inputs});
  }
  wake();
}

std::shared_ptr<const DeviceReport> Supervisor::report() const {
  const std::scoped_lock lock(mutex_);
  return report_;
}

DeviceChoice Supervisor::await_change(const std::stop_token& stop) {
  constexpr std::chrono::milliseconds kBetweenHealthChecks{100};
  std::unique_lock lock(mutex_);
  woken_.wait_for(lock, stop, kBetweenHealthChecks, [this] { return changed_; });
  changed_ = false;
  return choice_;
}

void Supervisor::wake() {
  const std::scoped_lock lock(mutex_);
  changed_ = true;
  woken_.notify_one();
}

void Supervisor::publish(const DeviceChoice& choice, DeviceReport report) {
  auto fresh = std::make_shared<const DeviceReport>(std::move(report));
  const std::scoped_lock lock(mutex_);
  if (choice == choice_) report_.swap(fresh);
}

}  // namespace emberscope::audio
