#include "emberscope/stages/doom.hpp"

#include <algorithm>
#include <cmath>

namespace emberscope {
namespace {

constexpr auto kUnobserved = [](const DoomTransfer&) {};

/// The first pixel of a cell, where `cells` of them share `pixels`.
int first_pixel(int cell, int cells, int pixels) { return (cell * pixels + cells - 1) / cells; }

/// The bass burns in the middle, and the treble at the sides.
float fuel(const AudioFrame& audio, float across) {
  const float band = std::abs(2 * across - 1) * (kBands - 1);
  return saturate(0.3F + 0.9F * audio.spectrum[static_cast<std::size_t>(band)] +
                  0.25F * audio.pulse);
}

}  // namespace

DoomFire::DoomFire(std::uint64_t seed, Size cells, bool musical)
    : grid_(cells), random_(seed, Stream::kDoom), musical_(musical) {}

DoomFire DoomFire::playstation(std::uint64_t seed, const DoomSettings& settings) {
  constexpr int kWarmUpUpdates = 64;
  DoomFire fire{seed, {64, 128}, false};
  for (int i = 0; i < kWarmUpUpdates; ++i) fire.update(settings, {}, kUnobserved);
  fire.resting_ = true;
  return fire;
}

DoomFire DoomFire::musical(std::uint64_t seed, Size field) {
  constexpr int kRows = 144;
  constexpr int kMostColumns = 640;
  const int rows = std::min(kRows, field.height);
  const int columns = std::clamp(field.width * rows / field.height, 4, kMostColumns);
  return {seed, {columns, rows}, true};
}

template <typename Observe>
void DoomFire::update(DoomSettings settings, const AudioFrame& audio, Observe&& observe) {
  const auto [width, height] = grid_.size;
  for (int x = 0; x < width; ++x) {
    const float share = musical_ ? fuel(audio, real(x) / real(width)) : 1;
    grid_.at(x, height - 1) = settings.source ? static_cast<std::uint8_t>(share * kDoomHottest) : 0;
  }
  if (musical_) {
    settings.cooling = saturate(settings.cooling * (1.3F - 0.8F * audio.loudness));
    // Wind is whole cells, so a fraction of one blows in that fraction of the updates.
    settings.wind += static_cast<int>(std::floor(3 * audio.balance + random_.unit()));
  }

  // A local copy stays in a register, where a member would be reloaded after each byte written.
  Random random = random_;
  const auto loss_below = static_cast<std::uint64_t>(settings.cooling * 0x1p32F);
  const auto draw = [&] {
    const std::uint64_t bits = random.bits();
    return DoomDraw{.drift = settings.drift ? 1 - static_cast<int>(bits & 3U) : 0,
                    .loss = bits >> 32U < loss_below ? 1 : 0};
  };
  spread_fire(grid_, settings.wind, draw, observe);
  random_ = random;
}

void DoomFire::burn(Field& field, const DoomSettings& settings, const AudioFrame& audio,
                    bool every_tick) {
  if (musical_) read(field);
  if (musical_ || every_tick || !resting_) update(settings, audio, kUnobserved);
  resting_ = !resting_;
  show(field);
}

DoomForecast DoomFire::forecast(const Field& field, const DoomSettings& settings,
                                const AudioFrame& audio, int x, int y) const {
  const auto [width, height] = grid_.size;
  const int cell_x = x * width * strips() / field.width() % width;
  const int cell_y = std::max(y * height / field.height(), 1);  // The top row writes nowhere.

  DoomFire future = *this;
  if (musical_) future.read(field);
  DoomForecast forecast{.before = future.grid_};
  future.update(settings, audio, [&](const DoomTransfer& transfer) {
    if (transfer.x == cell_x && transfer.y == cell_y) forecast.transfer = transfer;
  });
  forecast.finally = future.grid_.at(forecast.transfer.to_x, cell_y - 1);
  return forecast;
}

void DoomFire::absorb(const Field& field) {
  const auto [width, height] = grid_.size;
  for (int column = 0; column < width * strips(); ++column) {
    const int x = first_pixel(column, width * strips(), field.width());
    for (int y = 0; y < height; ++y) {
      const int heat = field.at(x, first_pixel(y, height, field.height())) / kDoomHeatScale;
      std::uint8_t& cell = grid_.at(column % width, y);
      cell = std::max(cell, static_cast<std::uint8_t>(heat));
    }
  }
}

/// Each cell takes the heat of one of its pixels, picked at random. A warp that moves the picture
/// by a third of a cell then moves a third of the cells, and with no warp nothing changes.
void DoomFire::read(const Field& field) {
  const auto [width, height] = grid_.size;
  std::array<int, 1024> lefts{};
  for (int x = 0; x <= width; ++x) lefts[x] = first_pixel(x, width, field.width());
  Random random = random_;
  for (int y = 0; y < height; ++y) {
    const int top = first_pixel(y, height, field.height());
    const int rows = first_pixel(y + 1, height, field.height()) - top;
    const std::uint8_t* pixels = field.row(top);
    const std::ptrdiff_t stride = field.stride();
    std::uint8_t* cell = &grid_.at(0, y);
    std::uint64_t bits = 0;
    for (int x = 0; x < width; ++x, cell += height) {
      bits = x % 4 == 0 ? random.bits() : bits >> 16U;
      const int down = static_cast<int>(bits & 0xFFU) * rows >> 8;
      const int along = static_cast<int>(bits >> 8U & 0xFFU) * (lefts[x + 1] - lefts[x]) >> 8;
      *cell = pixels[down * stride + lefts[x] + along] / kDoomHeatScale;
    }
  }
  random_ = random;
}

void DoomFire::show(Field& field) const {
  constexpr int kChunk = 16;  // A fill of fixed length is one store. The next cell covers the rest.
  const auto [width, height] = grid_.size;
  const int columns = width * strips();
  std::array<int, 1024> lefts{};
  for (int x = 0; x <= columns; ++x) lefts[x] = first_pixel(x, columns, field.width());
  for (int y = 0; y < height; ++y) {
    const int top = first_pixel(y, height, field.height());
    const int bottom = first_pixel(y + 1, height, field.height());
    if (top == bottom) continue;
    std::uint8_t* pixels = field.row(top);
    for (int x = 0, cell = 0; x < columns; ++x, cell = cell + 1 == width ? 0 : cell + 1) {
      const auto heat = static_cast<std::uint8_t>(grid_.at(cell, y) * kDoomHeatScale);
      for (int at = lefts[x]; at < lefts[x + 1]; at += kChunk)
        std::fill_n(pixels + at, kChunk, heat);
    }
    field.clear_overrun(top);
    for (int row = top + 1; row < bottom; ++row) std::copy_n(pixels, field.width(), field.row(row));
  }
}

}  // namespace emberscope
