#include "emberscope/stages/processor.hpp"

#include <hwy/targets.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>
#include <tbb/task_arena.h>

#include <array>
#include <utility>

#include "emberscope/base/text.hpp"
#include "stages/bands.hpp"

namespace emberscope {
namespace {

constexpr int kFewestPixelsToShare = 200'000;

thread_local bool all_cores_wanted = false;

}  // namespace

void limit_simd(std::string_view name) {
  // A better target has a lower bit.
  constexpr std::array<std::pair<std::string_view, std::int64_t>, 3> kWidest{
      {{"avx2", HWY_AVX2}, {"sse4", HWY_SSE4}, {"ssse3", HWY_SSSE3}}};
  if (name.empty()) return;
  const auto named =
      index_by_name("kind of vectors", name, kWidest, [](auto row) { return row.first; });
  hwy::DisableTargets(kWidest[named].second - 1);
}

AllCores::AllCores(bool wanted) : were_wanted_(std::exchange(all_cores_wanted, wanted)) {}
AllCores::~AllCores() { all_cores_wanted = were_wanted_; }

void side_by_side(Size field, const std::function<void()>& one,
                  const std::function<void()>& other) {
  // Whichever ends first then helps with the other's bands.
  const auto with_help = [](const std::function<void()>& work) {
    return [&work] {
      const AllCores cores{true};
      work();
    };
  };
  if (field.area() >= kFewestPixelsToShare)
    return tbb::parallel_invoke(with_help(one), with_help(other));
  one();
  other();
}

void share_bands(Size size, const std::function<void(Rows)>& work) {
  if (!needs_all_cores(size) && !(all_cores_wanted && size.area() >= kFewestPixelsToShare)) {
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
