#include "emberscope/engine/rendering/passing_artwork.hpp"

#include "emberscope/base/tick.hpp"

namespace emberscope {

void PassingArtwork::let_go() {
  if (const std::optional<Rect> rect = placed_.rect()) {
    burning_.emplace(placed_.picture(), manner_.burns_from, count_ = (count_ + 1) % 1000);
    burning_from_ = *rect;
    burnt_ = 0;
  }
  placed_.place(nullptr, {});
  seconds_shown_ = 0;
}

void PassingArtwork::move_on() {
  if (placed_.rect()) seconds_shown_ += kTickSeconds;
  burnt_ = faded_further(burnt_, manner_.seconds_to_burn);
  if (burnt_ == 1) burning_.reset();
  if (burning_) burning_->burn_to(burnt_);
}

Rect PassingArtwork::burning_rect() const {
  Rect rect = burning_from_;
  rect.top -= round_to_int(manner_.rise * real(rect.size.height) * std::sqrt(burnt_));
  return rect;
}

std::array<Overlay, 2> PassingArtwork::overlays() const {
  return {burning_ ? Overlay{&burning_->picture(), burning_rect()} : Overlay{.opacity = 0},
          placed_.overlay(ease((seconds_shown_ + kTickSeconds) / manner_.seconds_to_arrive))};
}

std::optional<HotOutline> PassingArtwork::flames() const {
  return burning_ ? std::optional{HotOutline{&burning_->heat(), burning_rect(), 1}} : std::nullopt;
}

}  // namespace emberscope
