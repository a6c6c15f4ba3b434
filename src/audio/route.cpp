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

Plan plan_output(const Surroundings& around) {
  if (around.serverless()) return {.route = Route{Route::Via::kDirect}};
  if (around.server.default_monitor.empty()) return {.fault = SoundState::kNoOutput};
  return {.route = Route{Route::Via::kServer}, .device = around.server.default_output};
}

Plan plan_missing(const std::string& source, Reach reach) {
  if (reach == Reach::kAbsent) return {.fault = SoundState::kNoServer};
  const bool answers = reach == Reach::kPresent;
  return {.fault = answers ? SoundState::kSourceGone : SoundState::kStalled, .device = source};
}

Plan plan_system(const ServerView& server) {
  if (server.default_monitor.empty()) return plan_missing(std::string(kSystemSource), server.reach);
  return {.route = Route{Route::Via::kServer, server.default_monitor},
          .device = server.default_output};
}

Plan plan_named(const std::string& name, const Surroundings& around) {
  if (auto plan = plan_among(around.server.inputs, name, Route::Via::kServer)) return *plan;
  if (around.direct_inputs) {
    if (auto plan = plan_among(*around.direct_inputs, name, Route::Via::kDirect)) return *plan;
  }
  if (around.serverless()) {
    if (!around.direct_inputs) return {};
    if (!around.direct_inputs->empty()) return {.fault = SoundState::kSourceGone, .device = name};
  }
  return plan_missing(name, around.server.reach);
}

}  // namespace

Plan plan_for(const Request& request, const Surroundings& around) {
  if (around.server.reach == Reach::kUnknown) return {};
  if (!request) return plan_output(around);
  return *request == kSystemSource ? plan_system(around.server) : plan_named(*request, around);
}

}  // namespace emberscope::audio
