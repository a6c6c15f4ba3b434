#pragma once

#include <cstdint>
#include <string>

#include "emberscope/engine/engine.hpp"

namespace emberscope {

/// What a run knows of itself, besides its engine.
struct RunFacts {
  double seconds = 0;
  std::int64_t frames = 0;
  std::string source;
};

std::string stats_json(const Engine& engine, const RunFacts& facts);

}  // namespace emberscope
