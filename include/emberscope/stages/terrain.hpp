#pragma once

#include <array>
#include <vector>

#include "emberscope/stages/heat_blurs.hpp"
#include "emberscope/stages/view.hpp"

namespace emberscope {

/// Shows a field as land or sea, seen from above its bottom edge.
class Terrain final : public Coat {
 public:
  explicit Terrain(Size field);

  /// The camera must be level. `time` is in seconds, and moves the sea.
  void draw(const Field& heat, const Viewpoint& view, float time);
  CoatRow row(const Field& heat, int y, CoatRoom& room) const override;
  const Plane<std::uint8_t>& half_size_tones() const { return buffers_.parts[0]; }

  /// A point of the surface, which fills one vector register. The last three are as a CoatRow's.
  struct alignas(16) Spot {
    float height;
    float tone;
    float lit;
    float clear;
  };

  /// All that drawing it keeps between its steps.
  struct Buffers {
    HeatBlurs blurs;
    Plane<float> crags;  ///< Fixed noise on the blurs' grid.
    Plane<float> heights;
    Plane<Spot> spots;
    Plane<Spot> far_spots;                     ///< A quarter as many each way.
    Plane<std::int32_t> pixels;                ///< A tone, `lit` and `clear`, at half size.
    std::array<Plane<std::uint8_t>, 3> parts;  ///< The same, apart.
    std::vector<Spot> slice;
    // For each column:
    std::vector<Spot> seen;           ///< The slice there. Its height is its row.
    std::vector<Spot> last;           ///< The same of the slice before.
    std::vector<float> tops;          ///< The highest row that is covered.
    std::vector<std::int32_t> peaks;  ///< The pixel in that row.
  };

 private:
  Buffers buffers_;
};

}  // namespace emberscope
