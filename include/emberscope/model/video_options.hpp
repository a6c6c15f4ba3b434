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

/// So many pictures in so many seconds.
struct FrameRate {
  int frames = 60;
  int seconds = 1;

  double a_second() const { return static_cast<double>(frames) / seconds; }
};

/// Which part of the music is rendered, and what is done to it.
struct VideoOptions {
  double start = 0;                   ///< Seconds.
  std::optional<std::int64_t> ticks;  ///< Without this or `loop_bars`, to the music's end.
  std::optional<int> loop_bars;
  double fade = 0;    ///< Seconds, at each end.
  std::string title;  ///< Burnt in at the start.
  bool title_card = false;
  bool end_card = false;
  bool cover = false;  ///< In the middle.
  bool lyrics = false;
  Quality quality = Quality::kGood;
  std::optional<FrameRate> fps;

  bool has_cards() const { return title_card || end_card || cover; }
};

}  // namespace emberscope
