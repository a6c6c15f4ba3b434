#pragma once

#include "emberscope/analysis/analyzer.hpp"
#include "emberscope/analysis/song_mapper.hpp"
#include "support/grooves.hpp"

namespace emberscope {

/// A frame for each tick.
inline std::vector<AudioFrame> frames_of(const Clip& clip, int delay_ms = 0) {
  Analyzer analyzer;
  std::vector<AudioFrame> frames;
  for (std::size_t at = 0; at + kSamplesPerTick <= clip.size(); at += kSamplesPerTick) {
    frames.push_back(analyzer.feed(std::span{clip}.subspan(at, kSamplesPerTick), delay_ms));
  }
  return frames;
}

inline double end_of_tick(std::size_t tick) { return static_cast<double>(tick + 1) / kTickRate; }

inline SongMap map_of(const Clip& clip) {
  SongMapper mapper;
  mapper.feed(clip);
  return mapper.finish();
}

}  // namespace emberscope
