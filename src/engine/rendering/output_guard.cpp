#include "emberscope/engine/rendering/output_guard.hpp"

#include "emberscope/base/tick.hpp"

namespace emberscope {

void OutputGuard::judge(const Composition& composition, const ShowSettings& settings,
                        float brightness) {
  constexpr float kBlackoutStep = kTickSeconds / 0.2F;
  let_through_ = saturate(let_through_ + (settings.blackout ? -kBlackoutStep : kBlackoutStep));
  dimming_ = {.gain = static_cast<std::uint16_t>(let_through_ * brightness * Dimming::kFullGain)};
  if (!settings.flash_limit) return;

  sample_.take(composition);
  dimming_ = limiter_.admit(sample_, dimming_.gain);
  if (limiter_.acting()) ++limited_ticks_;
}

}  // namespace emberscope
