#pragma once

#include <span>
#include <vector>

#include "analysis/beat/places.hpp"
#include "analysis/numbers.hpp"

namespace emberscope::tracking {

/// The places in the bar that best fit each beat's odds, by Viterbi's method. They never skip, but
/// a bar may end early, and the next may be of another meter.
std::vector<BarPlace> best_places(std::span<const Numbers<kPlaces.size()>> odds);

}  // namespace emberscope::tracking
