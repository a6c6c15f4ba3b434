#pragma once

#include "emberscope/stages/warp.hpp"
#include "stages/bands.hpp"

namespace emberscope {

/// The definition of the warp, for the columns from `left` up to `right`.
void warp_block_scalar(const Field& from, Field& to, const Mesh& mesh, HeatChange change, Rows rows,
                       int left, int right);

}  // namespace emberscope
