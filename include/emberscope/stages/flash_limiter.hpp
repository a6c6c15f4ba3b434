#pragma once

#include <array>
#include <cstdint>

#include "emberscope/stages/survey.hpp"

namespace emberscope {

/// Counts the rises and falls of one kind of light in one region of the screen.
class FlashMeter {
 public:
  struct Reading {
    float light = 0;
    bool counts = true;  ///< A swing counts if the reading at either of its ends does.
  };

  /// The most that the light may be in this tick, for WCAG's threshold `step`.
  float ceiling(Reading reading, float step) const;
  void record(Reading reading, float step);

 private:
  static constexpr std::int64_t kLongAgo = -1000;

  std::int64_t now_ = 0;
  std::array<std::int64_t, 5> turns_{kLongAgo, kLongAgo, kLongAgo, kLongAgo, kLongAgo};
  bool risen_ = false;
  float start_ = 0;            ///< Where the present rise or fall began.
  Reading extreme_{0, false};  ///< How far it has gone.
};

/// Keeps every region a third of the screen wide and high to three flashes a second.
///
/// Dimming cannot stop a fall, but it can stop any rise. So a region may rise only while its last
/// second has room for both the rise and the fall after it; otherwise the picture is dimmed enough
/// to keep the rise below the threshold.
class FlashLimiter {
 public:
  /// Once a tick. Returns the share of the light to let through: 1, unless it would flash.
  float admit(const Survey& survey);

 private:
  static constexpr int kRegionCells = kSurveyCells / 3;
  static constexpr int kPlaces = kSurveyCells - kRegionCells + 1;
  static constexpr std::size_t kRegions = std::size_t{kPlaces} * kPlaces;

  std::array<FlashMeter, kRegions> general_;
  std::array<FlashMeter, kRegions> red_;
  float gain_ = 1;
};

/// Scales the light of every colour.
void dim(Colours& colours, float gain);

}  // namespace emberscope
