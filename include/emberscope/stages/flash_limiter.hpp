#pragma once

#include "emberscope/stages/compose.hpp"
#include "emberscope/stages/flash_counter.hpp"

namespace emberscope {

/// Keeps every region a third of the screen wide and high to three flashes a second: both its mean
/// light, and any quarter of its area.
///
/// A flash may start only while the last second has room for all of it. Otherwise the picture moves
/// only part of the way from the last one to the new. So a swing is flattened, and no pixel ever
/// goes the other way.
class FlashLimiter {
 public:
  explicit FlashLimiter(Size size) : sample_(size), shown_(size), fresh_(size) {}

  /// Once a tick.
  void admit(const Composition& composition);
  void resize(Size size);

  /// The picture to show. Null while no region is near the limit: then it is the composition's.
  const Picture* picture() const { return keeping_ ? &shown_ : nullptr; }
  /// Copies that picture, which must not be null.
  void paint(PictureView picture) const;
  /// Whether the last tick's picture was changed.
  bool acting() const { return share_ < kFullGain; }

 private:
  /// `whole` is the light of the new picture as it is.
  int safe_share(int most, const ScreenLight& whole);
  bool would_overflow(const ScreenLight& light) const;

  PictureSample sample_;
  FlashCounter<BrightFlashMeter> bright_;
  FlashCounter<RedFlashMeter> red_;
  int share_ = kFullGain;  ///< Of the way to the new picture, in 256ths.
  bool keeping_ = false;   ///< Whether `shown_` is the last tick's picture.
  Picture shown_;
  Picture fresh_;
};

}  // namespace emberscope
