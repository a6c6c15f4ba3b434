#pragma once

#include <array>

#include "emberscope/engine/rendering/animated_look.hpp"

namespace emberscope {

/// Moves the source of an adapted scene's mirror to where there is most to see, since its flame can
/// blow all the heat out of the usual one.
class SourceFinder {
 public:
  /// Once a tick.
  void observe(const Field& field, const AnimatedLook& look);
  /// As a Mirror takes it.
  float shift() const { return shift_; }

 private:
  static constexpr int kShifts = 24;

  std::array<float, kShifts> details_{};  ///< Over the last second or so.
  float goal_ = 0;
  float shift_ = 0;
  float speed_ = 0;
};

}  // namespace emberscope
