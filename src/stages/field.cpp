#include "emberscope/stages/field.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "stages/bands.hpp"

namespace emberscope {

Field::Field(Size size) : size_(size) {
  // Wider than the longest flame reach. One row's right border is the next one's left.
  const int border = size.height > 2160 ? 2 * kWidestVector : kWidestVector;
  stride_ = (size.width + kWidestVector - 1) / kWidestVector * kWidestVector + border;
  bytes_.resize(stride_ * (size.height + 2 * border + 1));
  const auto misalignment = std::bit_cast<std::uintptr_t>(bytes_.data()) % kWidestVector;
  origin_ = stride_ * border + kWidestVector - static_cast<std::ptrdiff_t>(misalignment);
}

Field::Field(const Field& other) : Field(other.size_) { copy(other); }

Field& Field::operator=(const Field& other) {
  if (size_ != other.size_) *this = Field{other.size_};
  if (this != &other) copy(other);
  return *this;
}

std::uint8_t Field::at(int x, int y) const {
  return x >= 0 && x < width() && y >= 0 && y < height() ? row(y)[x] : 0;
}

void Field::clear_outside(int first, int end) {
  for (int y = first; y < end; ++y) {
    clear_overrun(y);
    if (y >= height()) std::fill_n(row(y), width(), 0);
  }
}

void Field::fill(std::uint8_t heat) {
  for (int y = 0; y < height(); ++y) std::fill_n(row(y), width(), heat);
}

void Field::copy(const Field& other) { std::copy(other.row(0), other.row(height()), row(0)); }

bool Field::operator==(const Field& other) const {
  return size_ == other.size_ && std::equal(row(-1), row(height() + 1), other.row(-1));
}

Field rescaled(const Field& field, Size size) {
  struct Between {
    int before;
    int after;
    int share;  // Of `after`, in 256ths.
  };
  const auto locate = [](int at, int from, int to) {
    const float place = (real(at) + 0.5F) * real(from) / real(to) - 0.5F;
    const int fine = std::clamp(static_cast<int>(place * 256), 0, (from - 1) * 256);
    return Between{fine / 256, std::min(fine / 256 + 1, from - 1), fine % 256};
  };
  std::vector<Between> columns(size.width);
  for (int x = 0; x < size.width; ++x) columns[x] = locate(x, field.width(), size.width);

  Field result{size};
  for (int y = 0; y < size.height; ++y) {
    const Between rows = locate(y, field.height(), size.height);
    std::ranges::transform(columns, result.row(y), [&](Between column) {
      const auto along = [&](const std::uint8_t* row) {
        return row[column.before] * (256 - column.share) + row[column.after] * column.share;
      };
      return (along(field.row(rows.before)) * (256 - rows.share) +
              along(field.row(rows.after)) * rows.share + 0x8000) >>
             16;
    });
  }
  return result;
}

float mean_heat(const Field& field) {
  constexpr int kRows = 54;
  std::uint32_t sum = 0;
  for (int i = 0; i < kRows; ++i) {
    const std::uint8_t* row = field.row((2 * i + 1) * field.height() / (2 * kRows));
    sum = std::accumulate(row, row + field.width(), sum);
  }
  return real(sum) / real(255 * kRows * field.width());
}

std::array<std::uint8_t, kHeatSamples.area()> sample_heats(const Field& field) {
  const auto [columns, rows] = kHeatSamples;
  std::array<std::uint8_t, kHeatSamples.area()> samples{};
  for (int row = 0; row < rows; ++row) {
    const std::uint8_t* heats = field.row((2 * row + 1) * field.height() / (2 * rows));
    for (int column = 0; column < columns; ++column)
      samples[row * columns + column] =
          heats[(2 * column + row % 2) * field.width() / (2 * columns)];
  }
  return samples;
}

void fade(Field& field, float share) {
  const auto kept = static_cast<std::uint16_t>(saturate(share) * 256);
  in_bands(field.size(), [&](Rows rows) {
    std::uint8_t* first = field.row(rows.first);
    std::transform(first, field.row(rows.end), first, [kept](std::uint8_t heat) {
      return static_cast<std::uint16_t>(heat * kept) >> 8U;
    });
  });
}

void lighten(Field& field, const Field& other, float share) {
  const auto kept = static_cast<std::uint16_t>(saturate(share) * 256);
  const auto hotter = [kept](std::uint8_t own, std::uint8_t theirs) {
    return std::max(own,
                    static_cast<std::uint8_t>(static_cast<std::uint16_t>(theirs * kept) >> 8U));
  };
  in_bands(field.size(), [&](Rows rows) {
    std::uint8_t* first = field.row(rows.first);
    std::transform(first, field.row(rows.end), other.row(rows.first), first, hotter);
  });
}

void blend(Field& field, const Field& other, float share) {
  const auto theirs = static_cast<std::uint16_t>(saturate(share) * 256);
  const auto ours = static_cast<std::uint16_t>(256 - theirs);
  in_bands(field.size(), [&](Rows rows) {
    std::transform(field.row(rows.first), field.row(rows.end), other.row(rows.first),
                   field.row(rows.first), [ours, theirs](std::uint8_t a, std::uint8_t b) {
                     return static_cast<std::uint16_t>(a * ours + b * theirs) >> 8U;
                   });
  });
}

}  // namespace emberscope
