#include "emberscope/engine/rendering/output_guard.hpp"

#include <algorithm>

#include "emberscope/base/tick.hpp"
#include "engine/rendering/keep_while.hpp"

namespace emberscope {

void OutputGuard::judge(Composition composition, const ShowSettings& settings, float brightness) {
  constexpr float kBlackoutStep = kTickSeconds / 0.2F;
  let_through_ = saturate(let_through_ + (settings.blackout ? -kBlackoutStep : kBlackoutStep));
  composition.gain = gain_ = static_cast<std::uint16_t>(let_through_ * brightness * kFullGain);
  if (!keep_while(settings.flash_limit, limiter_, composition.scene.heat.size())) return;
  limiter_->admit(composition);
  if (limiter_->acting()) ++limited_ticks_;
}

void OutputGuard::paint(Composition composition, PictureView picture) const {
  if (limiter_ && limiter_->picture()) return limiter_->paint(picture);
  composition.gain = gain_;
  compose(composition, picture);
}

void OutputGuard::paint_rows(Composition composition, std::span<const int> rows,
                             Picture& picture) const {
  if (const Picture* kept = limiter_ ? limiter_->picture() : nullptr) {
    for (int i = 0; i < std::ssize(rows); ++i)
      std::copy_n(kept->row(rows[i]), kept->size.width, picture.row(i));
  } else {
    composition.gain = gain_;
    compose_rows(composition, rows, picture.view());
  }
}

void OutputGuard::resize(Size size) {
  if (limiter_) limiter_->resize(size);
}

}  // namespace emberscope
