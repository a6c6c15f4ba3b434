#pragma once

#include <vector>

#include "analysis/form/likeness.hpp"

namespace emberscope::form {

/// Cuts a song where its sound or its density changes, or where it starts or stops repeating
/// another part of itself, and favours the lengths that sections usually have.
std::vector<Bars> cut_into_sections(const Likeness& likeness, std::span<const float> densities);

}  // namespace emberscope::form
