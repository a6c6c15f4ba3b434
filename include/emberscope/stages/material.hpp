#pragma once

#include <optional>
#include <span>

#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/coat.hpp"
#include "emberscope/stages/colour.hpp"
#include "emberscope/stages/dye.hpp"
#include "emberscope/stages/reduced_heat.hpp"
#include "emberscope/stages/view.hpp"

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
class Coater final : public Coat {
 public:
  explicit Coater(Size size)
      : size_(size), shading_{{size.halved(), 1}, {size.halved(), 1}}, scratch_(size.halved()) {}

  /// `reduced` has its heights unless the material is light.
  void prepare(const ReducedHeat& reduced, const MaterialSettings& material, const Viewpoint& view);
  CoatRow row(const Field& heat, int y, CoatRoom& room) const override;
  /// Bends a half-size field, as it is seen through glass.
  void refract(const ReducedHeat& reduced, Field& behind);

  /// What the slopes give, at half size.
  struct Shading {
    Plane<std::uint8_t> tone;
    Plane<std::uint8_t> light;
    std::optional<Plane<std::int16_t>> heights;  ///< For a print. A copy, as owners move.
  };

  /// All that a row is made from.
  struct Sources {
    const Field& heat;
    const Shading& shading;
    float depth;
    float lamp;
  };

 private:
  void shade(const ReducedHeat& reduced);

  Size size_;
  MaterialSettings material_;
  float lamp_ = 0;  ///< In turns.
  Shading shading_;
  std::optional<Distance> distance_;
  Field scratch_;
};

}  // namespace emberscope
