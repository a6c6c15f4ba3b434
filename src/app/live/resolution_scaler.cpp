#include "app/live/resolution_scaler.hpp"

#include <numeric>
#include <utility>

namespace emberscope {
namespace {

constexpr int kFewestRows = 270;

}  // namespace

void ResolutionScaler::observe(const Timings& timings, Size field) {
  constexpr float kTickMs = 1000 * kTickSeconds;
  const float work_ms =
      std::accumulate(timings.stage_ms.begin(), timings.stage_ms.end(), timings.paint_ms);
  strained_seconds_ = timings.ticks_a_second < 0.95F * kTickRate || work_ms > 0.7F * kTickMs
                          ? strained_seconds_ + 1
                          : 0;
  easy_seconds_ = strained_seconds_ == 0 && work_ms < 0.25F * kTickMs ? easy_seconds_ + 1 : 0;
  // Steps are small, so that they are hardly seen, and come each second for as long as need be.
  if (strained_seconds_ >= 2 && !std::exchange(affords_back_layers_, false)) {
    affordable_rows_ = std::max(field.height * 7 / 8, kFewestRows);
  } else if (easy_seconds_ == 15) {
    affords_back_layers_ |= affordable_rows_ > field.height;
    affordable_rows_ = std::min(affordable_rows_ * 8 / 7 + 1, kLargestField.height);
    easy_seconds_ = 0;
  }
}

Size ResolutionScaler::field_size(Size window, int most_rows, Attention attention) const {
  int rows = std::min({window.height, most_rows, affordable_rows_});
  if (attention != Attention::kWatched)
    rows = std::min(rows,
                    attention == Attention::kUnseen || attention == Attention::kSmall ? 144 : 360);
  rows = std::min(rows, kLargestField.width * window.height / window.width);
  return nearest_field_size({(window.width * rows + window.height / 2) / window.height, rows});
}

}  // namespace emberscope
