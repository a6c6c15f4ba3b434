#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/field.hpp"

namespace emberscope {

/// The flame rule, for one cell.
constexpr std::uint8_t decay(int sum, int divisor, int cooling) {
  return static_cast<std::uint8_t>(std::clamp(std::max(sum, 0) / divisor - cooling, 0, 255));
}

using DecayTable = std::array<std::uint8_t, 1024>;

constexpr DecayTable decay_table(int divisor) {
  DecayTable table{};
  for (int sum = 0; sum < std::ssize(table); ++sum) table[sum] = decay(sum, divisor, 1);
  return table;
}

inline constexpr DecayTable kDivSub = decay_table(4);
inline constexpr DecayTable kDivideBy3 = decay_table(3);
inline constexpr DecayTable kDivideBy5 = decay_table(5);

/// The weight of each cell within two steps.
struct Stencil {
  static constexpr int kRadius = 2;
  static constexpr int kSide = 2 * kRadius + 1;
  /// The magnitudes may add up to this, which keeps a sum within a signed 16-bit lane.
  static constexpr int kHeaviest = 128;

  std::array<int, std::size_t{kSide} * kSide> weights{};

  constexpr int& at(int dx, int dy) { return weights[(dy + kRadius) * kSide + dx + kRadius]; }
  constexpr int at(int dx, int dy) const { return weights[(dy + kRadius) * kSide + dx + kRadius]; }
  int magnitude() const;

  bool operator==(const Stencil&) const = default;
};

enum class Combine { kSum, kOr };

/// Whether the stencil is mirrored in the bottom or the right half of the field.
enum class Fold { kFlat, kRows, kColumns };

constexpr int kLargestDivisor = 128;
constexpr float kLongestReach = 8;

struct FlameRule {
  Stencil stencil;
  int divisor = 1;
  Combine combine = Combine::kSum;  ///< kOr ORs the cells, and weighs the result as their sum.
  Fold fold = Fold::kFlat;
  int reach = 1;  ///< Pixels a step.
  int cooling = 1;
};

/// The ways that the twelve classic flames burn.
enum class Heading { kUp, kDown, kLeft, kRight };
constexpr std::array<std::string_view, 4> kHeadingNames{"up", "down", "left", "right"};
/// What dividing the sum of a heading's cells by 4, 3 and 5 makes of it.
enum class Burn { kPlain, kSubtle, kFast };

enum class FlameKind { kStill, kStencil, kCustom, kDoom, kDoomPsx };

struct Flame {
  Entry entry;
  FlameKind kind;
  FlameRule rule;
  std::optional<Heading> heading;  ///< This and `burn` are for the twelve classic ones.
  Burn burn = Burn::kPlain;
};

std::span<const Flame> flames();
Mode classic_flame(Heading heading, Burn burn);

/// Pixels a step, for a reach that is given at 720 rows.
int reach_in_pixels(float reach, int rows);

/// One cell that a stencil reads.
struct Tap {
  int dx = 0;  ///< In pixels; y grows downward.
  int dy = 0;
  int weight = 0;
};

struct Taps {
  std::array<Tap, Stencil{}.weights.size()> cells{};
  std::size_t count = 0;

  const Tap* begin() const { return cells.data(); }
  const Tap* end() const { return cells.data() + count; }
};

/// What the rule reads for the cell at (x, y).
Taps taps_at(const FlameRule& rule, Size size, int x, int y);
int gather(const Field& field, const Taps& taps, Combine combine, int x, int y);
/// The next heat for a sum: from one of the three tables, where one applies.
std::uint8_t next_heat(const FlameRule& rule, int sum);

void burn(const Field& from, Field& to, const FlameRule& rule);
/// The definition, which `burn` equals.
void burn_scalar(const Field& from, Field& to, const FlameRule& rule);
/// As `burn`, with the result in `field`. But a rule that only cools is left to the caller, who is
/// told by how much.
[[nodiscard]] std::uint8_t burn_unless_cooling(Field& field, Field& scratch, const FlameRule& rule);

}  // namespace emberscope
