#include "emberscope/stages/flash_limiter.hpp"

#include <algorithm>

#include "stages/bands.hpp"

namespace emberscope {

void FlashLimiter::admit(const Composition& composition) {
  // Letting go over two ticks keeps the limiter itself from making a flash.
  constexpr int kRecovery = 128;
  sample_.take(composition);
  ScreenLight light{sample_.measure()};
  bright_.record_source(light.cells);
  red_.record_source(light.cells);
  share_ = keeping_ ? safe_share(std::min(share_ + kRecovery, kFullGain), light) : kFullGain;
  if (acting()) light = ScreenLight{sample_.measure(shown_, share_)};
  bright_.record_shown(light);
  red_.record_shown(light);

  keeping_ = acting() || bright_.is_near_limit() || red_.is_near_limit();
  if (!keeping_) return;
  compose(composition, (acting() ? fresh_ : shown_).view());
  if (acting()) move_towards(shown_, fresh_, share_);
}

void FlashLimiter::paint(PictureView picture) const {
  in_bands(shown_.size, [&](Rows rows) {
    for (int y = rows.first; y < rows.end; ++y)
      std::copy_n(shown_.row(y), shown_.size.width, picture.pixels + y * picture.stride);
  });
}

/// By halving the interval. 0 is always safe, since it changes nothing.
int FlashLimiter::safe_share(int most, const ScreenLight& whole) {
  const auto is_safe = [&](int share) {
    return !would_overflow(ScreenLight{sample_.measure(shown_, share)});
  };
  if (most == kFullGain ? !would_overflow(whole) : is_safe(most)) return most;
  int safe = 0;
  for (int unsafe = most; unsafe - safe > 4;) {
    const int middle = (safe + unsafe) / 2;
    (is_safe(middle) ? safe : unsafe) = middle;
  }
  return safe;
}

bool FlashLimiter::would_overflow(const ScreenLight& light) const {
  return bright_.would_overflow(light) || red_.would_overflow(light);
}

void FlashLimiter::resize(Size size) {
  sample_ = PictureSample{size};
  fresh_ = Picture{size};
  shown_ = stretched(shown_, size);
}

}  // namespace emberscope
