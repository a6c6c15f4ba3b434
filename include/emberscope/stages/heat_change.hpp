#pragma once

#include <cstdint>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// What happens to each heat by itself. A warp can do it on the way, which saves a pass.
struct HeatChange {
  std::uint8_t cooling = 0;
  std::uint8_t gain = 0;  ///< Then this many 256ths of each heat are added to it.

  bool operator==(const HeatChange&) const = default;
};

void change_heat(Field& field, HeatChange change);

}  // namespace emberscope
