#include <array>

#include "emberscope/stages/mirror.hpp"
#include "stages/bands.hpp"
#include "stages/fetch_early.hpp"
#include "stages/mirror/detail.hpp"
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

/// The shares of the field, at its right and at its top, that a mirror's usual source leaves out.
struct Unseen {
  int across;  ///< In tenths, like the next.
  int up;

  /// How far a shift has moved the source into them, in pixels. It goes round the four corners.
  Size moved(Size field, float shift) const {
    const auto share = [&](float farthest_at) {
      return saturate(1.5F - 4 * std::abs(off_whole(shift - farthest_at)));
    };
    const auto [width, height] = whole(field);
    return {static_cast<int>(share(0.375F) * real(width)),
            static_cast<int>(share(0.625F) * real(height))};
  }

  Size whole(Size field) const { return {field.width * across / 10, field.height * up / 10}; }
};

float detail_in_part(const Field& field, Unseen unseen, float shift) {
  constexpr Size kGrid{8, 6};
  const auto [width, height] = field.size();
  const Size moved = unseen.moved(field.size(), shift);
  const Size left_out = unseen.whole(field.size());
  const Vec2 corner{real(moved.width), real(left_out.height - moved.height)};
  const Vec2 cell{real(width - left_out.width) / kGrid.width,
                  real(height - left_out.height) / kGrid.height};
  return detail_at(field, kGrid.area(), [&](int i) {
    const int row = i / kGrid.width;
    return corner + Vec2{cell.x * (real(i % kGrid.width) + 0.5F), cell.y * (real(row) + 0.5F)};
  });
}

template <const Unseen& kUnseen>
float detail_of(const Field& field, float shift) {
  return detail_in_part(field, kUnseen, shift);
}

constexpr Unseen kNothing{0, 0};
constexpr Unseen kRightHalf{5, 0};
constexpr Unseen kTopHalf{0, 5};
constexpr Unseen kBothHalves{5, 5};
constexpr Unseen kAboveLake{0, 3};

/// A mirror that takes each row from one row of the field.
template <auto kSourceRow, auto kCopyRow, const Unseen& kUnseen>
void reflect_rows(const Field& from, Field& to, float shift) {
  const Size moved = kUnseen.moved(from.size(), shift);
  const auto source = [&](int y) {
    return from.row(kSourceRow(y, from.height()) - moved.height) + moved.width;
  };
  in_bands(from.size(), [&](Rows rows) {
    for (int y = rows.first; y < rows.end; ++y) {
      fetch_early(source(y + 2), from.width() - kUnseen.whole(from.size()).width);
      fetch_early(to.row(y + 2), from.width());
      kCopyRow(source(y), from.width(), to.row(y));
    }
  });
}

template <auto kSourceRow, auto kCopyRow, const Unseen& kUnseen = kNothing>
constexpr Mirror by_rows(Entry entry) {
  return {entry, reflect_rows<kSourceRow, kCopyRow, kUnseen>,
          kUnseen.across + kUnseen.up > 0 ? detail_of<kUnseen> : nullptr};
}

/// A double exposure, in which the flipped picture is the fainter.
template <auto kSourceRow, auto kCopyRow>
void over_itself(const Field& from, Field& to, float shift) {
  reflect_rows<kSourceRow, kCopyRow, kNothing>(from, to, shift);
  fade(to, 0.75F);
  lighten(to, from, 1);
}

void lake(const Field& from, Field& to, float shift) {
  const int lift = kAboveLake.moved(from.size(), shift).height;
  const int height = from.height();
  const int depth = kAboveLake.whole(from.size()).height;
  const int shore = height - depth;
  const int width = from.width();
  const auto reflect = [&](int y) {
    const float near = real(y) / real(depth);
    const float ripple = near * sine(14 * std::sqrt(near));
    const int source =
        height - 1 - lift - round_to_int(real(depth) * (1.7F * near + 0.06F * ripple));
    const std::uint8_t* pixels = from.row(source) + round_to_int(0.004F * real(height) * ripple);
    const auto dimmed = static_cast<std::uint16_t>(200 - 70 * near);
    fetch_early(from.row(source - 3), width);
    std::transform(pixels, pixels + width, to.row(shore + y), [dimmed](std::uint8_t heat) {
      return static_cast<std::uint16_t>(heat * dimmed) >> 8U;
    });
  };
  in_bands(from.size(), [&](Rows rows) {
    const int water = std::clamp(shore, rows.first, rows.end);
    if (water > rows.first)
      std::copy(from.row(rows.first + depth - lift), from.row(water + depth - lift),
                to.row(rows.first));
    for (int y = water; y < rows.end; ++y) reflect(y - shore);
  });
}

template <int kOrder>
constexpr Mirror wedges(Entry entry) {
  return {entry,
          [](const Field& from, Field& to, float shift) { kaleidoscope(from, to, kOrder, shift); },
          [](const Field& field, float shift) { return detail_in_wedge(field, kOrder, shift); }};
}

constexpr std::array kMirrors{
    by_rows<same_row, as_is>({"none", "The field as it is"}),
    by_rows<same_row, left_twice, kRightHalf>({"left-right", "The left half, and its reflection"}),
    by_rows<lower_row, as_is, kTopHalf>(
        {"top-bottom", "The bottom half, and its reflection above"}),
    by_rows<lower_row, left_twice, kBothHalves>({"quad", "One quarter, reflected both ways"}),
    by_rows<row_from_horizon, as_is, kTopHalf>(
        {"horizon", "The bottom edge becomes a horizon, with the picture on both sides"}),
    Mirror{{"lake", "The picture above a rippling reflection"}, lake, detail_of<kAboveLake>},
    Mirror{{"flip-x", "The whole picture, over itself with left and right swapped"},
           over_itself<same_row, copy_reversed>},
    Mirror{{"flip-y", "The whole picture, over itself upside down"},
           over_itself<opposite_row, as_is>},
    by_rows<same_row, middle_four_times>(
        {"strips", "Four strips, each the reflection of the last"}),
    wedges<4>({"kaleido-4", "A kaleidoscope with four arms"}),
    wedges<6>({"kaleido-6", "A kaleidoscope with six arms, like a snowflake"}),
    wedges<8>({"kaleido-8", "A kaleidoscope with eight arms"}),
    wedges<12>({"kaleido-12", "A kaleidoscope with twelve arms, like a rose window"}),
};

}  // namespace

std::span<const Mirror> mirrors() { return kMirrors; }

}  // namespace emberscope
