#include <array>

#include "emberscope/stages/mirror.hpp"
#include "stages/bands.hpp"
#include "stages/mirror/reflect.hpp"

namespace emberscope {
namespace {

int same_row(int y, int /*height*/) { return y; }
int opposite_row(int y, int height) { return height - 1 - y; }
int lower_row(int y, int height) { return std::max(y, height - 1 - y); }
int row_from_horizon(int y, int height) { return height - 1 - std::abs(2 * y + 1 - height) / 2; }

void as_is(const std::uint8_t* from, int width, std::uint8_t* to) { std::copy_n(from, width, to); }

void left_twice(const std::uint8_t* from, int width, std::uint8_t* to) {
  std::copy_n(from, (width + 1) / 2, to);
  reflect_row(to, width);
}

void middle_four_times(const std::uint8_t* from, int width, std::uint8_t* to) {
  const int half = (width + 1) / 2;
  std::copy_n(from + width / 4, (half + 1) / 2, to);
  reflect_row(to, half);
  reflect_row(to, width);
}

/// A mirror that takes each row from one row of the field.
template <auto kSourceRow, auto kCopyRow>
void by_rows(const Field& from, Field& to) {
  in_bands(from.size(), [&](Rows rows) {
    for (int y = rows.first; y < rows.end; ++y) {
      kCopyRow(from.row(kSourceRow(y, from.height())), from.width(), to.row(y));
    }
  });
}

void lake(const Field& from, Field& to) {
  const int height = from.height();
  const int depth = height * 3 / 10;
  const int shore = height - depth;
  const int width = from.width();
  std::copy(from.row(depth), from.row(height), to.row(0));
  for (int y = 0; y < depth; ++y) {
    const float near = real(y) / real(depth);
    const float ripple = near * sine(14 * std::sqrt(near));
    const int source = height - 1 - round_to_int(real(depth) * (1.7F * near + 0.06F * ripple));
    const std::uint8_t* pixels = from.row(source) + round_to_int(0.004F * real(height) * ripple);
    const auto dimmed = static_cast<std::uint16_t>(200 - 70 * near);
    std::transform(pixels, pixels + width, to.row(shore + y), [dimmed](std::uint8_t heat) {
      return static_cast<std::uint16_t>(heat * dimmed) >> 8U;
    });
  }
}

template <int kOrder>
void wedges(const Field& from, Field& to) {
  kaleidoscope(from, to, kOrder);
}

constexpr std::array kMirrors{
    Mirror{{"none", "The field as it is"}, by_rows<same_row, as_is>},
    Mirror{{"left-right", "The left half, and its reflection"}, by_rows<same_row, left_twice>},
    Mirror{{"top-bottom", "The bottom half, and its reflection above"}, by_rows<lower_row, as_is>},
    Mirror{{"quad", "One quarter, reflected both ways"}, by_rows<lower_row, left_twice>},
    Mirror{{"horizon", "The bottom edge becomes a horizon, with the picture on both sides"},
           by_rows<row_from_horizon, as_is>},
    Mirror{{"lake", "The picture above a rippling reflection"}, lake},
    Mirror{{"flip-x", "Left and right swapped"}, by_rows<same_row, copy_reversed>},
    Mirror{{"flip-y", "Upside down"}, by_rows<opposite_row, as_is>},
    Mirror{{"strips", "Four strips, each the reflection of the last"},
           by_rows<same_row, middle_four_times>},
    Mirror{{"kaleido-4", "A kaleidoscope with four arms"}, wedges<4>},
    Mirror{{"kaleido-6", "A kaleidoscope with six arms, like a snowflake"}, wedges<6>},
    Mirror{{"kaleido-8", "A kaleidoscope with eight arms"}, wedges<8>},
    Mirror{{"kaleido-12", "A kaleidoscope with twelve arms, like a rose window"}, wedges<12>},
};

}  // namespace

std::span<const Mirror> mirrors() { return kMirrors; }

}  // namespace emberscope
