#include "audio/route.hpp"

#include <algorithm>

#include "emberscope/audio/sound.hpp"

namespace emberscope::audio {
namespace {

std::optional<Plan> plan_among(const std::vector<SourceInfo>& inputs, const std::string& name,
                               Route::Via via) {
  const auto input = std::ranges::find(inputs, name, &SourceInfo::name);
  if (input == inputs.end()) return std::nullopt;
  return Plan{.route = Route{via, name}, .device = input->description};
}

Plan plan_output(const KnownDevices& known) {
  if (known.goes_direct()) return {.route = Route{Route::Via::kDirect}};
  if (known.server.default_monitor.empty()) return {.fault = SoundState::kNoOutput};
  return {.route = Route{Route::Via::kServer}, .device = known.server.default_output};
}

Plan plan_missing(const std::string& source, platform::ServerState state) {
  if (state == platform::ServerState::kAbsent) return {.fault = SoundState::kNoServer};
  const bool answers = state == platform::ServerState::kPresent;
  return {.fault = answers ? SoundState::kSourceGone : SoundState::kStalled, .device = source};
}

Plan plan_system(const platform::ServerView& server) {
  if (server.default_monitor.empty()) return plan_missing(std::string(kSystemSource), server.state);
  return {.route = Route{Route::Via::kServer, server.default_monitor},
          .device = server.default_output};
}

Plan plan_named(const std::string& name, const KnownDevices& known) {
  if (auto plan = plan_among(known.server.inputs, name, Route::Via::kServer)) return *plan;
  if (known.direct_inputs) {
    if (auto plan = plan_among(*known.direct_inputs, name, Route::Via::kDirect)) return *plan;
  }
  if (known.goes_direct()) {
    if (!known.direct_inputs) return {};
    if (!known.direct_inputs->empty()) return {.fault = SoundState::kSourceGone, .device = name};
  }
  return plan_missing(name, known.server.state);
}

}  // namespace

std::vector<SourceInfo> KnownDevices::inputs() const {
  std::vector<SourceInfo> all = server.inputs;
  if (goes_direct() && direct_inputs)
    all.insert(all.end(), direct_inputs->begin(), direct_inputs->end());
  return all;
}

Plan plan_for(const DeviceChoice& choice, const KnownDevices& known) {
  if (known.server.state == platform::ServerState::kUnknown) return {};
  if (!choice) return plan_output(known);
  Plan plan = *choice == kSystemSource ? plan_system(known.server) : plan_named(*choice, known);
  if (plan.route)
    plan.route->unplaced = std::ranges::count(known.server.unplaced, plan.route->input) > 0;
  if (plan.route && plan.route->via == Route::Via::kServer && known.server.only_loopbacks)
    plan.route->via = Route::Via::kLoopback;
  return plan;
}

}  // namespace emberscope::audio
