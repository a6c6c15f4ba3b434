#pragma once

#include <vector>

#include "emberscope/engine/command.hpp"

namespace emberscope {

/// What else must change for a choice to look as it should: a wave's place, or the ground that ink
/// needs. They go with a choice by the panels or a key. `set` changes only what it names.
std::vector<Set> companions_of(const Set& choice, const Look& look);

}  // namespace emberscope
