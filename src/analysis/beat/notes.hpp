#pragma once

#include <array>
#include <cstddef>

#include "analysis/beat/hop.hpp"
#include "analysis/beat/trail.hpp"
#include "emberscope/analysis/fft.hpp"

namespace emberscope::tracking {

/// What tells a beat from an off-beat, which is often struck just as hard.
struct NoteChanges {
  float bass = 0;     ///< A kick or a bass note starts.
  float fresh = 0;    ///< Pitches start that have not sounded lately.
  float harmony = 0;  ///< The chord changes.
};

/// Hears which notes change: sharp in pitch, coarse in time.
class NoteMeter {
 public:
  /// Hops from a sound to its peak in the result.
  static constexpr int kNoteLatency = 8;
  static constexpr int kHarmonyLatency = 28;

  /// Magnitudes under `faint` count for little.
  NoteChanges measure(const Hop& hop, float faint);

 private:
  static constexpr std::size_t kDecimation = 8;
  static constexpr std::size_t kWindow = 512;  // 85 ms, in bins of 11.7 Hz.
  static constexpr std::size_t kBins = 180;    // Up to 2.1 kHz.
  static constexpr std::size_t kMemory = 56;   // About one beat.

  /// Log magnitudes.
  using Pitches = std::array<float, kBins>;

  void decimate(const Hop& hop);
  float bass_rise() const;
  float fresh_rise() const;
  float harmony_change() const;
  Pitches held_notes(std::size_t youngest, std::size_t span) const;

  float carried_ = 0;  ///< The last block's share of the next decimated sample.
  Trail<float> samples_{kWindow};
  Fft fft_{kWindow};
  Trail<Pitches> pitches_{kMemory};
};

}  // namespace emberscope::tracking
