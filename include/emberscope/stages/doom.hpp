#pragma once

#include <cstdint>
#include <vector>

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/base/random.hpp"
#include "emberscope/stages/field.hpp"

namespace emberscope {

constexpr int kDoomHottest = 36;
/// A heat of h is stored in the field as h times this.
constexpr int kDoomHeatScale = 7;

struct DoomSettings {
  float cooling = 0.5F;  ///< The chance that a transfer loses one heat.
  int wind = 0;
  bool drift = true;
  bool source = true;

  bool operator==(const DoomSettings&) const = default;
};

/// What chance decided for one burning cell.
struct DoomDraw {
  int drift = 0;
  int loss = 0;
};

struct DoomGrid {
  Size size;
  std::vector<std::uint8_t> heats;  ///< Column by column, which is the order of an update.

  explicit DoomGrid(Size cells) : size(cells), heats(cells.area()) {}
  std::uint8_t& at(int x, int y) { return heats[x * size.height + y]; }
  std::uint8_t at(int x, int y) const { return heats[x * size.height + y]; }
};

/// What one cell did in an update: it wrote `heat` - `draw.loss` to the row above, at `to_x`.
struct DoomTransfer {
  int x = 0;
  int y = 0;
  int heat = 0;
  DoomDraw draw;
  int to_x = 0;
};

/// One update, in place, so that later writes overwrite earlier ones. `draw` is called once for
/// each burning cell, and `observe` is told of every transfer.
template <typename Draw, typename Observe>
void spread_fire(DoomGrid& grid, int wind, Draw&& draw, Observe&& observe) {
  const auto [width, height] = grid.size;
  std::uint8_t* const heats = grid.heats.data();
  for (int x = 0; x < width; ++x) {
    const int blown = ((x + wind) % width + width) % width;
    for (int y = 1; y < height; ++y) {
      DoomTransfer transfer{.x = x, .y = y, .heat = heats[x * height + y], .to_x = x};
      if (transfer.heat > 0) {
        transfer.draw = draw();
        transfer.to_x = blown + transfer.draw.drift;
        if (transfer.to_x < 0) transfer.to_x += width;
        if (transfer.to_x >= width) transfer.to_x -= width;
      }
      heats[transfer.to_x * height + y - 1] =
          static_cast<std::uint8_t>(transfer.heat - transfer.draw.loss);
      observe(transfer);
    }
  }
}

/// A transfer that the next update will make, and what its destination holds when that is over.
struct DoomForecast {
  DoomGrid before;
  DoomTransfer transfer;
  int finally = 0;
};

/// The DOOM fire, and its place in the field.
class DoomFire {
 public:
  /// The PlayStation's: 64 x 128 in four strips, 30 updates a second, deaf to the music.
  static DoomFire playstation(std::uint64_t seed, const DoomSettings& settings);
  /// As wide as the field, which it reads back each tick, so that waves and warps act on it.
  static DoomFire musical(std::uint64_t seed, Size field);

  /// One tick. Unless `every_tick`, the PlayStation's fire rests on every other one.
  void burn(Field& field, const DoomSettings& settings, const AudioFrame& audio, bool every_tick);

  /// Runs the next update on a copy, and watches the cell under the field's pixel (x, y).
  DoomForecast forecast(const Field& field, const DoomSettings& settings, const AudioFrame& audio,
                        int x, int y) const;

  /// Takes in heat that was painted on the field since the last `burn`.
  void absorb(const Field& field);

  const DoomGrid& grid() const { return grid_; }
  int strips() const { return musical_ ? 1 : 4; }

 private:
  DoomFire(std::uint64_t seed, Size cells, bool musical);

  template <typename Observe>
  void update(DoomSettings settings, const AudioFrame& audio, Observe&& observe);
  void read(const Field& field);
  void show(Field& field) const;

  DoomGrid grid_;
  Random random_;
  bool musical_;
  bool resting_ = false;
};

}  // namespace emberscope
