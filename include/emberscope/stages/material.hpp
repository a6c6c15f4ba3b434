#pragma once

#include <span>

#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/coat.hpp"
#include "emberscope/stages/colour.hpp"
#include "emberscope/stages/dye.hpp"
#include "emberscope/stages/reduced_heat.hpp"

namespace emberscope {

enum class MaterialKind { kLight, kPaint, kInk, kPrint, kMetal, kPearl, kGlass };

/// In the order of MaterialKind.
std::span<const Entry> material_entries();

struct MaterialSettings {
  Mode mode;
  float depth = 1;

  MaterialKind kind() const { return static_cast<MaterialKind>(mode.index); }
  bool operator==(const MaterialSettings&) const = default;
};

/// The colour of each tone, when the material is made from this palette.
Colours material_colours(MaterialKind kind, const Colours& palette);
/// The same for a dyed scene, as greys: 128 leaves a dye as it is, 0 is black and 255 white.
Colours dyed_greys(MaterialKind kind);
/// The same for a poured picture, whose heat is its own brightness.
Colours picture_greys();
/// The three dyes that a palette gives: its colours at a quarter, a half and three quarters.
DyeColours dye_colours(MaterialKind kind, const Colours& palette);

/// Turns heat into a coat.
class Coater {
 public:
  explicit Coater(Size size) : tone_(size.halved(), 1), light_(tone_), scratch_(size.halved()) {}

  /// `reduced` is of `heat`, and has its heights unless the material is light. `lamp` is in turns.
  void coat(const Field& heat, const ReducedHeat& reduced, const MaterialSettings& material,
            float lamp, Coat& coat);
  /// Bends a half-size field, as it is seen through glass.
  void refract(const ReducedHeat& reduced, float depth, Field& behind);

 private:
  void shade(const ReducedHeat& reduced, const MaterialSettings& material, float lamp);

  // What the slopes give, at half size.
  Plane<std::uint8_t> tone_;
  Plane<std::uint8_t> light_;
  Field scratch_;
};

}  // namespace emberscope
