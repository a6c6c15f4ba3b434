#include "emberscope/stages/burning_picture.hpp"

#include "emberscope/base/noise.hpp"
#include "emberscope/stages/artwork.hpp"

namespace emberscope {
namespace {

// In steps of the order, ahead of the front.
constexpr int kEmberWidth = 7;
constexpr int kScorchWidth = 30;

Field burning_order(Size size, BurningPicture::From from, int variant) {
  Field order{size.scaled(std::min(90 / std::sqrt(real(size.area())), 1.0F))};
  const Vec2 corner = order.size().corner();
  for (int y = 0; y < order.height(); ++y) {
    for (int x = 0; x < order.width(); ++x) {
      const Vec2 at = order.size().point_at(x, y);
      const auto noise = [&](float scale) {
        return real(smooth_noise(scale * at.x + 17.0 * variant, scale * at.y));
      };
      const float depth = from == BurningPicture::From::kLeft
                              ? 0.5F + 0.5F * at.x / corner.x
                              : std::min(corner.x - std::abs(at.x), corner.y - std::abs(at.y));
      const float ragged = 0.17F * noise(1.7F) + 0.07F * noise(5) + 0.03F * noise(13);
      order.row(y)[x] = static_cast<std::uint8_t>(255 * saturate(0.16F + 0.68F * depth + ragged));
    }
  }
  return rescaled(order, size);
}

Colour scorched(Colour own, int ahead) {
  if (ahead < 0) return kClear;
  const Colour ember =
      mix_colours(rgb(255, 236, 150), rgb(226, 58, 8), saturate(real(ahead) / kEmberWidth));
  const float glow = ease(real(kEmberWidth + 3 - ahead) / 5);
  Colour charred = faded(own, ease(real(ahead - kEmberWidth) / (kScorchWidth - kEmberWidth)));
  charred = mix_colours(charred, faded(ember, real(own.alpha) / 255), glow);
  charred.alpha = own.alpha;
  return faded(charred, std::min(real(ahead + 1) / 2, 1.0F));
}

}  // namespace

BurningPicture::BurningPicture(std::shared_ptr<const Picture> whole, From from, int variant)
    : whole_(std::move(whole)),
      left_(std::make_shared<Picture>(*whole_)),
      order_(burning_order(whole_->size, from, variant)),
      heat_(whole_->size),
      front_(-kScorchWidth) {}

void BurningPicture::burn_to(float progress) {
  if (left_.use_count() > 1) left_ = std::make_shared<Picture>(*left_);
  const int gone = front_;
  front_ = round_to_int(mix(-real(kScorchWidth), 256.0F, progress));
  for (int y = 0; y < order_.height(); ++y) {
    const std::uint8_t* order = order_.row(y);
    for (int x = 0, width = order_.width(), front = front_; x < width; ++x) {
      if (order[x] < gone || order[x] >= front + kScorchWidth) continue;
      const Colour own = whole_->row(y)[x];
      const int ahead = order[x] - front;
      if (own.alpha > 0) left_->row(y)[x] = scorched(own, ahead);
      heat_.row(y)[x] = ahead >= 0 && ahead < 2 * kEmberWidth ? own.alpha : 0;
    }
  }
}

}  // namespace emberscope
