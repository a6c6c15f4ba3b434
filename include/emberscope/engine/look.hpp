#pragma once

#include <array>
#include <memory>
#include <span>

#include "emberscope/stages/colour.hpp"
#include "emberscope/stages/doom.hpp"
#include "emberscope/stages/flame.hpp"
#include "emberscope/stages/pen.hpp"
#include "emberscope/stages/warp.hpp"

namespace emberscope {

struct Setting;

using PaletteRef = std::shared_ptr<const Palette>;

struct FlameSettings {
  Mode mode{1};
  float reach = 1;
  float cooling = 1;
  Stencil stencil = flames()[1].rule.stencil;  ///< This and the divisor are for mode `custom`.
  int divisor = 4;

  bool operator==(const FlameSettings&) const = default;
};

/// A built-in warp, unless it has a table.
struct WarpChoice {
  Mode built_in;
  std::shared_ptr<const WarpTable> table;

  bool operator==(const WarpChoice&) const = default;
};

struct WarpSettings {
  WarpChoice mode;
  float strength = 1;
  float speed = 1;
  float pulse = 0;

  bool operator==(const WarpSettings&) const = default;
};

struct WaveSettings {
  Mode mode;
  PenSettings pen;

  bool operator==(const WaveSettings&) const = default;
};

struct EdgeSettings {
  Mode mode;
  float heat = 1;

  bool operator==(const EdgeSettings&) const = default;
};

struct PaletteSettings {
  PaletteRef name;
  float cycle = 0;
  float pulse = 0;

  bool operator==(const PaletteSettings&) const = default;
};

/// Adds `amount` times a signal to a numeric setting, each tick.
struct Tie {
  const Setting* setting = nullptr;
  Mode signal;
  float amount = 0;

  bool operator==(const Tie&) const = default;
};

/// Of fixed capacity, so that copying a Look never allocates.
class Ties {
 public:
  static constexpr std::size_t kMost = 32;

  /// Replaces any tie of the same setting and signal. Says whether there was room.
  bool add(const Tie& tie);
  const Tie* begin() const { return ties_.data(); }
  const Tie* end() const { return ties_.data() + count_; }

  bool operator==(const Ties&) const = default;

 private:
  std::array<Tie, kMost> ties_{};
  std::size_t count_ = 0;
};

/// All that a scene decides.
struct Look {
  FlameSettings flame;
  DoomSettings doom;
  WarpSettings warp;
  WaveSettings wave;
  WaveSettings wave2;
  EdgeSettings edge;
  Mode mirror;
  PaletteSettings palette;
  bool auto_exposure = true;
  Ties ties;

  bool operator==(const Look&) const = default;
};

}  // namespace emberscope
