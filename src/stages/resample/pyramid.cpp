#include "emberscope/stages/resample.hpp"
#include "stages/bands.hpp"

namespace emberscope {

Pyramid::Pyramid(Size field) : warm_(field) {
  for (Size size = field.halved(); halvings_.size() + 1 < kLevels; size = size.halved())
    halvings_.emplace_back(size);
}

void Pyramid::build(const Field& field, int levels) {
  field_ = &field;
  for (int i = 1; i < levels; ++i) {
    Field& half = halvings_[i - 1];
    in_bands(half.size(), [&](Rows rows) {
      for (int y = rows.first; y < rows.end; ++y) halve_rows(level(i - 1), 2 * y, half.row(y));
    });
  }
}

}  // namespace emberscope
