#pragma once

#include <functional>
#include <string_view>

#include "emberscope/stages/field.hpp"

namespace emberscope {

/// Keeps the kernels to vectors no wider than those of "avx2", "sse4" or "ssse3". An empty name
/// sets no limit. Throws an Error for any other.
void limit_simd(std::string_view name);

/// Up to about 1080p, a stage is over before a second thread would have woken.
constexpr bool needs_all_cores(Size field) { return field.area() > 2'400'000; }

/// While one lives that is `wanted`, this thread shares smaller planes among the cores too.
class AllCores {
 public:
  explicit AllCores(bool wanted);
  AllCores(const AllCores&) = delete;
  AllCores& operator=(const AllCores&) = delete;
  ~AllCores();

 private:
  bool were_wanted_;
};

/// Does both, at once if there is a second core and fields of this size are worth waking it.
void side_by_side(Size field, const std::function<void()>& one, const std::function<void()>& other);

/// Calls `work` once for each instruction set that the kernels are built for and this CPU has,
/// with that set in force. For tests and benchmarks.
void for_each_simd_target(const std::function<void(std::string_view name)>& work);

/// Calls `work` with large fields shared among this many threads. For tests and benchmarks.
void with_threads(int count, const std::function<void()>& work);

}  // namespace emberscope
