#include "emberscope/audio/sound.hpp"

#include <optional>
#include <utility>

#include "audio/listener.hpp"
#include "audio/player.hpp"
#include "audio/sources.hpp"
#include "audio/supervisor.hpp"
#include "emberscope/platform/sound_libraries.hpp"

namespace emberscope {

struct Sound::State {
  std::shared_ptr<audio::PlaybackBuffer> playback = std::make_shared<audio::PlaybackBuffer>();
  audio::Player player{playback};
  /// Empty while playing.
  std::optional<audio::Listener> listener{std::in_place};

  /// These two start with the first choice.
  std::shared_ptr<audio::Supervisor> supervisor;
  std::optional<Worker> supervising;

  std::shared_ptr<const audio::DeviceReport> report = std::make_shared<audio::DeviceReport>();
  SoundStatus status{.sources = audio::sources_with({})};
  std::string last_device;
  std::vector<SoundEvent> events;
  Devices devices = Devices::kReal;

  void ask_for(const audio::DeviceChoice& choice) {
    if (devices == Devices::kAbsent) return;
    if (supervisor) return supervisor->ask_for(choice);
    supervisor = std::make_shared<audio::Supervisor>(playback, choice);
    supervising.emplace([shared = supervisor](const std::stop_token& stop) { shared->run(stop); });
  }

  void read_report() {
    if (!supervisor) return;
    const auto previous = std::exchange(report, supervisor->report());
    if (report == previous) return;
    status.sources = audio::sources_with(report->inputs);
    if (report->fault || report->device.empty() || report->device == last_device) return;
    if (!last_device.empty()) events.push_back({SoundEvent::Kind::kDeviceChanged, report->device});
    last_device = report->device;
  }
};

Sound::Sound(Devices devices) : state_(std::make_unique<State>()) {
  state_->devices = devices;
  if (devices == Devices::kReal) {
    platform::prepare_sound_libraries();
  } else {
    state_->report =
        std::make_shared<audio::DeviceReport>(audio::DeviceReport{SoundState::kNoServer});
  }
}

Sound::~Sound() = default;

void Sound::listen(std::string_view source) {
  if (source == kDemoSource) return play({demo_music});
  state_->player.stop();
  state_->listener.emplace();
  state_->ask_for(std::string(source));
}

void Sound::set_unhurried(bool unhurried) {
  if (state_->supervisor) state_->supervisor->set_unhurried(unhurried);
}

void Sound::play(std::vector<Track> tracks) {
  state_->listener.reset();
  state_->player.play(std::move(tracks));
  state_->ask_for(std::nullopt);
}

void Sound::add(std::vector<Track> tracks) { state_->player.add(std::move(tracks)); }

void Sound::arrange(std::vector<int> order, bool repeat) {
  state_->player.arrange(std::move(order), repeat);
}

void Sound::go_to(TrackPlace place) { state_->player.go_to(place); }
void Sound::set_volume(float volume) { state_->playback->set_volume(volume); }
void Sound::set_mixing(Mixing mixing) { state_->player.set_mixing(mixing); }
TrackPlace Sound::place() const { return state_->player.place(); }
double Sound::track_length() const { return state_->player.length(); }

void Sound::toggle_pause() {
  if (!state_->listener) state_->player.toggle_pause();
}

void Sound::skip(int tracks) {
  if (!state_->listener) state_->player.skip(tracks);
}

std::span<const StereoSample> Sound::take(int ticks) {
  State& state = *state_;
  state.read_report();
  ticks = std::clamp(ticks, 0, static_cast<int>(audio::kRecentSamples / kSamplesPerTick));
  return state.listener ? state.listener->take(ticks, *state.report)
                        : state.player.take(ticks, *state.report);
}

const SoundStatus& Sound::status() {
  State& state = *state_;
  state.read_report();
  const audio::DeviceReport& report = *state.report;
  state.status.state = state.listener ? state.listener->state(report) : state.player.state(report);
  state.status.device = state.listener ? report.device : state.player.title();
  return state.status;
}

std::vector<SoundEvent> Sound::take_events() {
  state_->read_report();
  std::vector<SoundEvent> events = std::exchange(state_->events, {});
  std::ranges::move(state_->player.take_events(), std::back_inserter(events));
  return events;
}

}  // namespace emberscope
