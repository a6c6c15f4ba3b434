#include "emberscope/stages/survey.hpp"

#include "emberscope/base/random.hpp"

namespace emberscope {
namespace {

CellLight light_of(Colour colour) {
  return {to_linear(colour.red), to_linear(colour.green), to_linear(colour.blue),
          luminance(colour.red, colour.green, colour.blue) / 255};
}

}  // namespace

// One sample at a random place in each square of a grid, so that no pattern hides between them.
Surveyor::Surveyor(const Field& field) {
  Random random{0, Stream::kSampling};
  const auto jittered = [&](int cell, int square, int pixels) {
    const int squares = kSurveyCells * kSamplesAcross;
    return ((cell * kSamplesAcross + square) * pixels + random.below(pixels)) / squares;
  };
  for (int cell = 0; cell < kSurveyCells * kSurveyCells; ++cell) {
    for (int i = 0; i < kSamplesPerCell; ++i) {
      const int x = jittered(cell % kSurveyCells, i % kSamplesAcross, field.width());
      const int y = jittered(cell / kSurveyCells, i / kSamplesAcross, field.height());
      offsets_.push_back(static_cast<std::int32_t>(y * field.stride() + x));
    }
  }
}

Survey Surveyor::measure(const Field& field, const Colours& colours) const {
  std::array<CellLight, 256> lights;
  std::ranges::transform(colours, lights.begin(), light_of);

  Survey survey;
  const std::uint8_t* heats = field.row(0);
  auto offset = offsets_.begin();
  for (auto& row : survey) {
    for (CellLight& cell : row) {
      CellLight sum;
      for (int i = 0; i < kSamplesPerCell; ++i) sum = sum + lights[heats[*offset++]];
      cell = sum * (1.0F / kSamplesPerCell);
    }
  }
  return survey;
}

}  // namespace emberscope
