#pragma once

#include <functional>
#include <string_view>

namespace emberscope {

/// Calls `work` once for each instruction set that the kernels are built for and this CPU has,
/// with that set in force. For tests and benchmarks.
void for_each_simd_target(const std::function<void(std::string_view name)>& work);

/// Calls `work` with large fields shared among this many threads. For tests and benchmarks.
void with_threads(int count, const std::function<void()>& work);

}  // namespace emberscope
