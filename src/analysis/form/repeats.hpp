#pragma once

#include <span>
#include <vector>

#include "analysis/form/likeness.hpp"

namespace emberscope::form {

/// A number for each section, which those of the same music share. From 0, in order of first
/// hearing.
std::vector<int> number_the_music(std::span<const Bars> sections, const Likeness& likeness);

}  // namespace emberscope::form
