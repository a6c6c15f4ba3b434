#pragma once

#include <span>

#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/heat_blurs.hpp"
#include "emberscope/stages/smooth_map.hpp"

namespace emberscope {

enum class ReactionKind { kInert, kCoral, kCells, kRidges, kNested, kPaint };

/// In the order of ReactionKind.
std::span<const Entry> reaction_entries();

struct ReactionSettings {
  Mode mode;
  float strength = 1;
  float size = 1.5F;
  float spread = 0;
  float fill = 0.5F;
  float reach = 4;

  ReactionKind kind() const { return static_cast<ReactionKind>(mode.index); }
  bool operator==(const ReactionSettings&) const = default;
};

/// Feeds a field on the differences between blurs of itself, which grows patterns of their width.
class Reaction {
 public:
  explicit Reaction(Size field);

  /// One tick. `centre` is in size-free coordinates, and `pace` is in ticks' worth.
  void grow(Field& field, const ReactionSettings& settings, Vec2 centre, float pace);
  /// Adds a flow along the contours of the heat, at points that start at `first` and are `spacing`
  /// apart. It follows `grow`.
  void add_moves(Vec2 first, float spacing, float gain, std::span<Vec2> moves) const;

 private:
  HeatBlurs blurs_;
  SmoothMap goal_;
  int ticks_ = 0;  ///< Wraps round.
};

}  // namespace emberscope
