#include "emberscope/engine/display.hpp"

#include <utility>

#include "emberscope/base/sample.hpp"
#include "emberscope/stages/mirror.hpp"

namespace emberscope {

Display::Display(Size size) : reflected_(size), scratch_(size), surveyor_(reflected_) {}

void Display::reflect(const Field& field, Mode mirror, float fade_seconds,
                      const MessageBurner& burner) {
  if (mirror != mirror_) {
    leaving_mirror_ = std::exchange(mirror_, mirror);
    faded_ = 0;
  }
  faded_ = faded_further(faded_, fade_seconds);
  direct_ = mirror_ == kNone && faded_ == 1 && !burner.showing();
  if (direct_) return;

  mirrors()[mirror_.index].reflect(field, reflected_);
  if (faded_ < 1) {
    if (leaving_mirror_ != kNone) mirrors()[leaving_mirror_.index].reflect(field, scratch_);
    blend(reflected_, leaving_mirror_ == kNone ? field : scratch_, 1 - ease(faded_));
  }
  if (burner.showing()) burner.overlay(reflected_);
}

void Display::light(const Field& field, const PaletteSettings& palette, const Settings& settings,
                    float pulse) {
  constexpr float kCurtainSeconds = 0.2F;
  colours_ = palette_.advance(palette, pulse, settings.palette_fade, settings.paused);
  curtain_ =
      saturate(curtain_ + (settings.blackout ? -kTickSeconds : kTickSeconds) / kCurtainSeconds);

  Survey survey = surveyor_.measure(shown(field), colours_);
  brightness_ = 0;
  for (auto& row : survey) {
    for (CellLight& cell : row) {
      brightness_ += cell.luma / (kSurveyCells * kSurveyCells);
      cell = cell * curtain_;
    }
  }
  const float admitted = limiter_.admit(survey);
  if (settings.flash_limit && admitted < 1) ++limited_ticks_;
  dim(colours_, curtain_ * (settings.flash_limit ? admitted : 1));
}

void Display::paint(const Field& field, PictureView picture) const {
  colourise(shown(field), colours_, picture);
}

void Display::resize(Size size) {
  reflected_ = direct_ ? Field{size} : rescaled(reflected_, size);
  scratch_ = Field{size};
  surveyor_ = Surveyor{reflected_};
}

}  // namespace emberscope
