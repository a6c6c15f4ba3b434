#pragma once

#include <optional>

#include "analysis/beat/evidence.hpp"
#include "analysis/beat/hop.hpp"
#include "analysis/beat/tempo.hpp"

namespace emberscope::tracking {

/// The tempo and phase that together best explain the evidence. A grid that is `followed` has an
/// advantage, so that a near tie does not flip from one call to the next.
BeatGrid likeliest_grid(const Evidence& evidence, const TempoFinder& tempos,
                        const std::optional<BeatGrid>& followed);

}  // namespace emberscope::tracking
