#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>

#include "emberscope/stages/colour.hpp"
#include "emberscope/stages/doom.hpp"
#include "emberscope/stages/flame.hpp"
#include "emberscope/stages/pen.hpp"
#include "emberscope/stages/warp.hpp"

namespace emberscope {

struct Look;
struct Setting;

using PaletteRef = std::shared_ptr<const Palette>;

struct FlameSettings {
  Mode mode{1};
  float reach = 1;
  float cooling = 1;
  Stencil stencil = flames()[1].rule.stencil;  ///< This and the divisor are for mode `custom`.
  int divisor = 4;
  bool steer = false;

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
  float zoom = 0;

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

struct OptionalPalette {
  PaletteRef palette;  ///< Null is `none`.

  bool operator==(const OptionalPalette&) const = default;
};

struct PaletteSettings {
  PaletteRef name;
  float cycle = 0;
  float pulse = 0;
  float hue = 0;
  OptionalPalette second;
  float spread = 0;
  Mode layout;

  bool operator==(const PaletteSettings&) const = default;
};

struct FinishSettings {
  float glow = 0;
  float relief = 0;
  float lamp = 0.36F;

  bool operator==(const FinishSettings&) const = default;
};

/// Another scene, as it burns behind this one.
struct BackScene {
  std::string name = "none";         ///< Or the path of its file.
  std::shared_ptr<const Look> look;  ///< Null is `none`. It has no scene behind it in turn.

  bool operator==(const BackScene& other) const;
};

struct BackSettings {
  BackScene scene;
  float level = 0.6F;

  bool operator==(const BackSettings&) const = default;
};

struct SongSettings {
  float follow = 0;
  float surge = 0;

  bool operator==(const SongSettings&) const = default;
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
  Vec2 centre;
  Mode mirror;
  PaletteSettings palette;
  FinishSettings finish;
  BackSettings back;
  SongSettings song;
  bool auto_exposure = true;
  float fill = 1;
  Ties ties;

  bool operator==(const Look&) const = default;
};

inline bool BackScene::operator==(const BackScene& other) const {
  return name == other.name && (look == other.look || (look && other.look && *look == *other.look));
}

}  // namespace emberscope
