#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <tuple>

#include "emberscope/model/formulas/formula.hpp"
#include "emberscope/stages/artwork.hpp"
#include "emberscope/stages/colour.hpp"
#include "emberscope/stages/copies.hpp"
#include "emberscope/stages/doom.hpp"
#include "emberscope/stages/flame.hpp"
#include "emberscope/stages/ground.hpp"
#include "emberscope/stages/light.hpp"
#include "emberscope/stages/material.hpp"
#include "emberscope/stages/pen.hpp"
#include "emberscope/stages/reaction.hpp"
#include "emberscope/stages/view.hpp"
#include "emberscope/stages/warp.hpp"

namespace emberscope {

struct Look;
struct Setting;

using PaletteRef = std::shared_ptr<const Palette>;
using ArtworkRef = std::shared_ptr<const Artwork>;

struct FlameSettings {
  Mode mode{1};
  float reach = 1;
  float cooling = 1;
  Stencil stencil = flames()[1].rule.stencil;  ///< This and the divisor are for mode `custom`.
  int divisor = 4;
  bool steer = false;
  bool adapt = false;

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
  FormulaPair formula{{FormulaKind::kWarp, "0"}, {FormulaKind::kWarp, "0"}};

  bool operator==(const WarpSettings&) const = default;
};

struct WaveSettings {
  Mode mode;
  PenSettings pen;
  FormulaPair formula{{FormulaKind::kWave, "3.6 * u - 1.8"}, {FormulaKind::kWave, "0.5 * s"}};

  bool operator==(const WaveSettings&) const = default;
};

struct EdgeSettings {
  Mode mode;
  float heat = 1;

  bool operator==(const EdgeSettings&) const = default;
};

/// What the snare and the cymbals draw, besides the waves.
struct DrumSettings {
  Mode snare;
  Mode hat;
  float size = 1;
  float heat = 1;

  bool operator==(const DrumSettings&) const = default;
};

struct DyeSettings {
  bool on = false;
  ArtworkRef picture;  ///< Null is `none`.
  float pour = 0.05F;

  /// Whether the field has dyes at all.
  bool in_use() const { return on || picture; }
  bool operator==(const DyeSettings& other) const {
    const auto name = [](const ArtworkRef& of) { return of ? of->name() : std::string{}; };
    return on == other.on && pour == other.pour &&
           (picture == other.picture || name(picture) == name(other.picture));
  }
};

/// Two readings of one file are alike. Either may be null.
template <typename Item>
bool are_alike(const std::shared_ptr<const Item>& a, const std::shared_ptr<const Item>& b) {
  return a == b || (a && b && *a == *b);
}

struct OptionalPalette {
  PaletteRef palette;  ///< Null is `none`.

  bool operator==(const OptionalPalette& other) const { return are_alike(palette, other.palette); }
};

struct PaletteSettings {
  PaletteRef name;
  float cycle = 0;
  float pulse = 0;
  float hue = 0;
  OptionalPalette second;
  float spread = 0;
  Mode layout;

  bool operator==(const PaletteSettings& other) const {
    const auto rest = [](const PaletteSettings& of) {
      return std::tie(of.cycle, of.pulse, of.hue, of.second, of.spread, of.layout);
    };
    return are_alike(name, other.name) && rest(*this) == rest(other);
  }
};

struct GroundSettings {
  Mode mode;
  OptionalPalette palette;  ///< With none, it has the scene's own.
  float level = 1;
  float sun = 0.2F;

  GroundKind kind() const { return static_cast<GroundKind>(mode.index); }
  bool operator==(const GroundSettings&) const = default;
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
  bool inside = false;  ///< Stored within the scene in front, so that its name is only a label.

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
  float dim = 0;

  bool operator==(const SongSettings&) const = default;
};

/// Adds `amount` times a signal to a numeric setting, each tick.
struct Tie {
  const Setting* setting = nullptr;
  Mode signal;
  float amount = 0;

  bool operator==(const Tie&) const = default;
};

/// Of fixed capacity, so that copying a Look never allocates. In the order of the settings and the
/// signals, since TOML keeps none.
class Ties {
 public:
  static constexpr std::size_t kMost = 32;

  /// Replaces any tie of the same setting and signal. Says whether there was room.
  bool add(const Tie& tie);
  /// Whatever its amount.
  void remove(const Tie& tie);
  bool full() const { return count_ == kMost; }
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
  DrumSettings drums;
  DyeSettings dye;
  ReactionSettings reaction;
  CopySettings copies;
  Vec2 centre;
  Mode mirror;
  ViewSettings view;
  PaletteSettings palette;
  MaterialSettings material;
  GroundSettings ground;
  FinishSettings finish;
  BackSettings back;
  SongSettings song;
  bool auto_exposure = true;
  float fill = 1;
  Ties ties;

  bool operator==(const Look&) const = default;
};

/// How bright most of its ground looks, from 0 to 1.
inline float ground_brightness(const Look& look) {
  const GroundSettings& ground = look.ground;
  if (ground.kind() == GroundKind::kBlack) return 0;
  const Palette& palette = *(ground.palette.palette ? ground.palette.palette : look.palette.name);
  return luma(
      palette.colours[round_to_int(255 * saturate(usual_tone(ground.kind()) * ground.level))]);
}

/// Whether its ground would light up a dark room.
inline bool has_lit_ground(const Look& look) { return ground_brightness(look) > 0.11F; }

/// The same, or a material that fills the screen.
inline bool lights_the_room(const Look& look) {
  const bool covers = look.reaction.mode != kNone && look.reaction.fill > 0.3F &&
                      look.material.kind() != MaterialKind::kLight;
  return has_lit_ground(look) || is_terrain(look.view.kind()) || covers;
}

inline bool BackScene::operator==(const BackScene& other) const {
  return name == other.name && inside == other.inside && are_alike(look, other.look);
}

}  // namespace emberscope
