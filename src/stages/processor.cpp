#include "emberscope/stages/processor.hpp"

#include <hwy/targets.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "stages/bands.hpp"

namespace emberscope {

void share_bands(Size size, const std::function<void(Rows)>& work) {
  // Up to about 1080p a stage is over before a second thread would have woken.
  constexpr int kLargestOnOneCore = 2'400'000;
  if (size.area() <= kLargestOnOneCore) {
    work({0, size.height});
    return;
  }
  tbb::parallel_for(0, size.height, kBandRows, [&](int first) {
    work({first, std::min(first + kBandRows, size.height)});
  });
}

void for_each_simd_target(const std::function<void(std::string_view)>& work) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    work(hwy::TargetName(target));
  }
  hwy::SetSupportedTargetsForTest(0);
}

void with_threads(int count, const std::function<void()>& work) {
  tbb::task_arena{count}.execute(work);
}

}  // namespace emberscope
