#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// The baseline: the byte loops that such programs have used since 1993.
class Classic {
 public:
  explicit Classic(Size size);

  void flame();    ///< Four cells and a table.
  void warp();     ///< Whole pixels, through a baked table.
  void palette();  ///< One look-up a pixel.

 private:
  Size size_;
  std::vector<std::uint8_t> field_;
  std::vector<std::uint8_t> scratch_;
  std::vector<std::uint32_t> sources_;
  std::vector<std::uint32_t> picture_;
  std::array<std::uint32_t, 256> colours_{};
};

}  // namespace emberscope
