#pragma once

#include <numeric>
#include <ostream>

#include "emberscope/base/random.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/stages/field.hpp"
#include "emberscope/stages/pen.hpp"

namespace emberscope {

inline Field noise(Size size, std::uint64_t seed = 1) {
  Random random{seed, Stream::kTest};
  Field field{size};
  for (int y = 0; y < size.height; ++y) {
    std::generate_n(field.row(y), size.width,
                    [&] { return static_cast<std::uint8_t>(random.below(256)); });
  }
  return field;
}

inline Field filled(Size size, std::uint8_t heat) {
  Field field{size};
  field.fill(heat);
  return field;
}

/// A hot disc, in size-free coordinates.
inline Field with_disc(Size size, Vec2 at, float radius) {
  Field field{size};
  Pen{field, {}}.bar({at}, {at}, radius);
  return field;
}

inline long total_heat(const Field& field) {
  return std::accumulate(field.row(0), field.row(field.height()), 0L);
}

/// In pixels.
inline Vec2 centre_of_heat(const Field& field) {
  Vec2 sum;
  for (int y = 0; y < field.height(); ++y) {
    for (int x = 0; x < field.width(); ++x) sum = sum + Vec2{real(x), real(y)} * field.row(y)[x];
  }
  return sum * (1 / real(total_heat(field)));
}

/// The effect of that name in a catalogue.
template <typename Effect>
const Effect& named(std::span<const Effect> catalogue, std::string_view name) {
  return catalogue[index_by_name("effect", name, catalogue,
                                 [](const Effect& effect) { return effect.entry.name; })];
}

inline void PrintTo(const Field& field, std::ostream* out) {
  *out << field.width() << 'x' << field.height() << " of total heat " << total_heat(field);
}

}  // namespace emberscope
