#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "emberscope/analysis/audio_frame.hpp"
#include "emberscope/engine/directing/show_state.hpp"

namespace emberscope {

/// What has happened in a show, for its statistics.
struct ShowLog {
  struct Shown {
    std::int64_t tick;
    std::string scene;
    float energy;
  };

  /// Once a tick.
  void note(const AudioFrame& audio, const Scene& scene, const ShowNews& news) {
    constexpr std::size_t kMostScenes = 10'000;
    if (news.new_scene || ticks == 0) scenes.push_back({ticks, scene.name, scene.energy()});
    directed = news.directed;
    if (scenes.size() > kMostScenes) scenes.pop_front();
    if (!audio.silent) ++heard_ticks;
    ++ticks;
  }

  std::deque<Shown> scenes;               ///< The last 10,000.
  std::optional<DirectedScene> directed;  ///< In the last tick.
  std::int64_t ticks = 0;
  std::int64_t heard_ticks = 0;
};

}  // namespace emberscope
