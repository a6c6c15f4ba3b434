#pragma once

#include <span>

#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/field.hpp"

namespace emberscope {

/// Rearranges the field for display. Nothing that it does feeds back.
struct Mirror {
  Entry entry;
  void (*reflect)(const Field& from, Field& to);
};

std::span<const Mirror> mirrors();

}  // namespace emberscope
