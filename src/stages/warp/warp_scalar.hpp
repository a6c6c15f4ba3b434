#pragma once

#include "emberscope/stages/warp.hpp"
#include "stages/bands.hpp"

namespace emberscope {

/// The definition of the warp.
void warp_rows_scalar(const Field& from, Field& to, const Mesh& mesh, HeatChange change, Rows rows);

}  // namespace emberscope
