#pragma once

#include <span>

#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/field.hpp"

namespace emberscope {

/// Rearranges the field for display. Nothing that it does feeds back.
struct Mirror {
  Entry entry;
  /// Most show only a part of the field, their source. As `shift` goes from 0 to 1, that goes from
  /// its usual place over the rest of the field, and back: a wedge turns, and a half slides.
  void (*reflect)(const Field& from, Field& to, float shift);
  /// How much there is to see in the source, from 0 to 1. Null if that is the whole field.
  float (*detail)(const Field& field, float shift) = nullptr;
};

std::span<const Mirror> mirrors();

}  // namespace emberscope
