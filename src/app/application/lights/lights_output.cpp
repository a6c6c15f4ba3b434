#include "app/application/lights/lights_output.hpp"

#include <algorithm>

#include "emberscope/base/text.hpp"

namespace emberscope {

void LightsOutput::test(std::optional<LightAddress> address) {
  tested_ = std::move(address);
  test_ticks_left_ = ticks_in(120);
}

bool LightsOutput::is_testing(const RoomLight& light) const {
  return light.on && test_ticks_left_ > 0 && tested_ == light.address;
}

std::vector<LightStatus> LightsOutput::status() const {
  std::vector<LightStatus> all;
  for (const RoomLight& light : list_.lights()) {
    LightStatus& status =
        all.emplace_back(LightStatus{.light = light, .testing = is_testing(light)});
    const auto stream = std::ranges::find(streams_, light.address, &Stream::address);
    if (!light.on || stream == streams_.end()) continue;
    status.sent = stream->sender.sent();
    status.problem = stream->sender.problem();
  }
  return all;
}

void LightsOutput::take_tick(const FinishedTick& tick) {
  constexpr Size kCells{128, 72};
  const Engine& engine = tick.engine;
  test_ticks_left_ = std::max(test_ticks_left_ - 1, 0);
  // Thirty pictures a second are what Wi-Fi and DMX carry without stutter.
  if (engine.ticks() % 2 != 0) return;
  release_unwanted();

  std::shared_ptr<const SharedPicture> picture;
  const float gain = engine.pipeline().gain();
  for (const RoomLight& light : list_.lights()) {
    if (!light.on) continue;
    auto stream = std::ranges::find(streams_, light.address, &Stream::address);
    if (stream == streams_.end()) stream = streams_.emplace(stream, light.address);
    if (!picture) picture = std::make_shared<SharedPicture>(engine, kCells);
    stream->sender.show(
        {light, is_testing(light) && gain > 0 ? nullptr : picture, gain, engine.ticks()});

    const std::string problem = stream->sender.problem();
    if (!std::exchange(stream->reported, !problem.empty()) && !problem.empty())
      notices_.warn(
          {fmt::format("the light {} cannot be reached: {}", excerpt(light.title()), problem)});
  }
}

void LightsOutput::release_unwanted() {
  released_.remove_if([](const Stream& stream) { return stream.sender.has_ended(); });
  for (auto next = streams_.begin(); next != streams_.end();) {
    const auto stream = next++;
    const auto is_its = [&](const RoomLight& light) {
      return light.on && light.address == stream->address;
    };
    if (std::ranges::any_of(list_.lights(), is_its)) continue;
    stream->sender.release();
    released_.splice(released_.end(), streams_, stream);
  }
}

Problems LightsOutput::finish() {
  for (Stream& stream : streams_) stream.sender.release();
  streams_.clear();
  released_.clear();
  return {};
}

}  // namespace emberscope
