#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace emberscope {

enum class VideoShape { kWide, kSquare, kUpright };
constexpr std::array<std::string_view, 3> kVideoShapeNames{"wide", "square", "upright"};

enum class VideoType { kMp4, kWebm, kGif };
constexpr std::array<std::string_view, 3> kVideoExtensions{".mp4", ".webm", ".gif"};

constexpr std::string_view extension_of(VideoType type) {
  return kVideoExtensions[static_cast<std::size_t>(type)];
}

enum class Quality { kSmall, kGood, kBest };
constexpr std::array<std::string_view, 3> kQualityNames{"small", "good", "best"};

/// Which part of the music is rendered, and what is done to it.
struct VideoOptions {
  double start = 0;                   ///< Seconds.
  std::optional<std::int64_t> ticks;  ///< Without this or `loop_bars`, to the music's end.
  std::optional<int> loop_bars;
  double fade = 0;    ///< Seconds, at each end.
  std::string title;  ///< Burnt in at the start.
  Quality quality = Quality::kGood;
  std::optional<int> fps;
};

}  // namespace emberscope
