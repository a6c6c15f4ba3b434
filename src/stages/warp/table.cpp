#include <algorithm>
#include <array>

#include "emberscope/stages/warp.hpp"
#include "stages/bands.hpp"

namespace emberscope {

// Each entry of the table moves the block of pixels that it covers as one piece.
void warp(const Field& from, Field& to, const WarpTable& table) {
  constexpr int kColumns = WarpTable::kSize.width;
  constexpr int kRows = WarpTable::kSize.height;
  constexpr int kChunk = 8;  // A copy of fixed length is one move. The next block covers the rest.
  const Size size = from.size();
  const auto left_of = [&](int column) { return (column * size.width + kColumns - 1) / kColumns; };
  const auto top_of = [&](int row) { return (row * size.height + kRows - 1) / kRows; };

  in_bands(size, [&](Rows band) {
    for (int row = band.first * kRows / size.height; top_of(row) < band.end; ++row) {
      const Rows rows{std::max(top_of(row), band.first), std::min(top_of(row + 1), band.end)};
      for (int column = 0; column < kColumns; ++column) {
        const int source = table.sources[row * kColumns + column];
        // The border above the field is black.
        const std::uint8_t* block =
            source == 0 ? from.row(-Field::kWidestVector / 2)
                        : from.row(top_of(source / kColumns)) + left_of(source % kColumns);
        const int left = left_of(column);
        const int width = left_of(column + 1) - left;
        for (int y = rows.first; y < rows.end; ++y) {
          const std::uint8_t* pixels = block + (y - top_of(row)) * from.stride();
          for (int x = 0; x < width; x += kChunk)
            std::copy_n(pixels + x, kChunk, to.row(y) + left + x);
        }
      }
      for (int y = rows.first; y < rows.end; ++y) to.clear_overrun(y);
    }
  });
}

}  // namespace emberscope
