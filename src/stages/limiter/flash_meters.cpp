#include "emberscope/stages/flash_meters.hpp"

#include "emberscope/base/tick.hpp"

namespace emberscope {
namespace {

constexpr float kBrightSwing = 0.1F;
constexpr float kRedSwing = 0.2F;
constexpr float kFaintestRed = 0.055F;  // WCAG 2.0 counts red on black from 0.0625.

// The light is measured on a sample, and a region can lie between ours. So a swing counts from a
// little under the threshold, and is dated as late as a meter set a little over it would date it.
constexpr float kEarliest = 0.88F;
constexpr float kLatest = 1.12F;

/// WCAG calls a red saturated from 0.8.
bool is_saturated_red(const Light& light) {
  return light.red > kFaintestRed && light.red > 0.78F * (light.red + light.green + light.blue);
}

/// u' and v'. Black has none, so what is nearly black is topped up with white.
Vec2 chromaticity(const Light& light) {
  const float white = std::max(kFaintestRed - light.red - light.green - light.blue, 0.0F) / 3;
  const Light seen = light + Light{white, white, white};
  const float x = 0.4124F * seen.red + 0.3576F * seen.green + 0.1805F * seen.blue;
  const float y = luminance(seen);
  const float z = 0.0193F * seen.red + 0.1192F * seen.green + 0.9505F * seen.blue;
  return Vec2{4 * x, 9 * y} * (1 / (x + 15 * y + 3 * z));
}

bool is_redder(Vec2 one, Vec2 other) {
  constexpr Vec2 kRed{0.4507F, 0.5229F};
  return dot(one - kRed, one - kRed) < dot(other - kRed, other - kRed);
}

bool is_red_swing(Vec2 from, Vec2 to) {
  constexpr float kLeast = 0.97F * kRedSwing;
  return dot(to - from, to - from) >= kLeast * kLeast;
}

}  // namespace

bool SwingLog::has_room(std::int64_t now) const { return now - ticks_.front() > kTickRate; }

void SwingLog::start_flash(std::int64_t now) {
  if (!has_room(now)) overflowed_at = now;
  add(started_at = now);
}

void SwingLog::end_flash(std::int64_t now) { add(ended_at = now); }

void SwingLog::add(std::int64_t now) {
  std::shift_left(ticks_.begin(), ticks_.end(), 1);
  ticks_.back() = now;
}

bool BrightFlashMeter::would_start(const Light& light) const {
  return !risen_ && luminance(light) - extreme_ >= kEarliest * kBrightSwing;
}

void BrightFlashMeter::record(const Light& light, std::int64_t now) {
  const float level = luminance(light);
  const float onward = risen_ ? level - extreme_ : extreme_ - level;
  if (onward > 0) {
    if (std::abs(extreme_ - start_) < kLatest * kBrightSwing) log.postpone_last(now);
    extreme_ = level;
  } else if (-onward >= kEarliest * kBrightSwing) {
    risen_ ? log.end_flash(now) : log.start_flash(now);
    risen_ = !risen_;
    start_ = extreme_;
    extreme_ = level;
  }
}

bool RedFlashMeter::would_start(const Light& light) const {
  return !red_ && is_saturated_red(light) && is_red_swing(extreme_, chromaticity(light));
}

void RedFlashMeter::record(const Light& light, std::int64_t now) {
  const Vec2 seen = chromaticity(light);
  if (is_red_swing(extreme_, seen) && (red_ || is_saturated_red(light))) {
    red_ ? log.end_flash(now) : log.start_flash(now);
    red_ = !red_;
    extreme_ = seen;
  } else if (red_ ? is_redder(seen, extreme_) : is_redder(extreme_, seen)) {
    extreme_ = seen;
  }
}

}  // namespace emberscope
