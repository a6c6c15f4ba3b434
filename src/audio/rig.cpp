#include "audio/rig.hpp"

#include "emberscope/base/error.hpp"

namespace emberscope::audio {

bool Rig::serves(const std::optional<Route>& route) const {
  return stream_ && route == route_ && stream_->alive() && !(intake_ && intake_->condemned());
}

void Rig::move_to(const std::optional<Route>& route) {
  constexpr std::chrono::milliseconds kBetweenAttempts{500};
  stream_.reset();
  intake_.reset();
  if (route == route_ && Clock::now() < next_attempt_) return;

  route_ = route;
  failed_ = false;
  try {
    if (route) open(*route);
  } catch (const Error&) {
    failed_ = true;
  }
  next_attempt_ = Clock::now() + kBetweenAttempts;
}

std::vector<SourceInfo> Rig::rescan() { return port_audio_.emplace().inputs(); }

void Rig::open(const Route& route) {
  if (!port_audio_) port_audio_.emplace();
  if (!route.input) {
    stream_.emplace(route, deck_);
    return;
  }
  const auto intake = std::make_shared<Intake>();
  stream_.emplace(route, intake);
  intake_ = intake;
  if (route.via == Route::Via::kServer) {
    watch_.guard(intake, *route.input);
  } else {
    intake->vouch_for_all();
  }
}

}  // namespace emberscope::audio
