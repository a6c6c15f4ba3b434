#pragma once

#include <cstdint>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// In pixels. Sixteen such steps then read within 16 bytes of a row.
constexpr float kLongestStep = 0.93F;

/// Fills `out` with bilinear samples along a straight line, from `start` onward. It may write a
/// vector past their end.
void walk(const Field& field, Vec2 start, Vec2 step, std::uint8_t* out, int count);

}  // namespace emberscope
