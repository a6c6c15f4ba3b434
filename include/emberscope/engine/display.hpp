#pragma once

#include "emberscope/engine/palette_animator.hpp"
#include "emberscope/engine/settings.hpp"
#include "emberscope/stages/flash_limiter.hpp"

namespace emberscope {

/// The stages that only show the field: mirror, palette and flash limiter.
class Display {
 public:
  explicit Display(Size size);

  void reflect(const Field& field, Mode mirror, float fade_seconds, const MessageBurner& burner);
  /// Chooses the tick's colours. Follows `reflect`.
  void light(const Field& field, const PaletteSettings& palette, const Settings& settings,
             float pulse);
  void paint(const Field& field, PictureView picture) const;
  void resize(Size size);

  const Colours& colours() const { return colours_; }
  /// The picture's mean, 0 to 1, before blackout and the flash limiter.
  float brightness() const { return brightness_; }
  /// How many ticks the flash limiter has dimmed.
  std::int64_t limited_ticks() const { return limited_ticks_; }

 private:
  const Field& shown(const Field& field) const { return direct_ ? field : reflected_; }

  Field reflected_;
  Field scratch_;
  bool direct_ = true;  ///< Whether the field is shown as it is, which spares a copy.
  Mode mirror_;
  Mode leaving_mirror_;
  float faded_ = 1;

  PaletteAnimator palette_;
  Surveyor surveyor_;
  FlashLimiter limiter_;
  Colours colours_;
  float brightness_ = 0;
  std::int64_t limited_ticks_ = 0;
  float curtain_ = 1;  ///< The share of the light that blackout lets through.
};

}  // namespace emberscope
