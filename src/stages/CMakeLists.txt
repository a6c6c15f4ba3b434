emberscope_module(stages PUBLIC emberscope_analysis PRIVATE PkgConfig::highway TBB::tbb)

# Kernels are given finite numbers alone. So a clamp can be a minimum and a maximum, with no blends.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_simd.cpp)
set_property(SOURCE ${kernels} PROPERTY COMPILE_OPTIONS -ffinite-math-only -fno-signed-zeros)

# The warp needs vectors of a fixed size. The few processors with only early AVX-512 take AVX2.
set(unused_targets "HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_AVX3")
if(CMAKE_BUILD_TYPE STREQUAL Sanitized)
  # Instrumented kernels take minutes to build. So they are built for one target, AVX2 where this
  # machine has it, and without UBSan.
  string(APPEND unused_targets "|HWY_AVX3_DL")
  target_compile_options(emberscope_stages PRIVATE -march=native -DHWY_COMPILE_ONLY_STATIC)
  set_property(SOURCE ${kernels} APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=undefined)
endif()
# GCC 12 would build each constant vector afresh from an integer, inside the loops. And it would copy
# a struct of vectors 16 bytes at a time, which stalls the next whole read of it, and turn minimums
# into branches.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(emberscope_stages PRIVATE
    -mtune-ctrl=^inter_unit_moves_to_vec -mmove-max=512 -mstore-max=512 -fno-split-paths)
endif()
# AVX3_DL brings the byte permutes that the palette uses.
target_compile_definitions(emberscope_stages PRIVATE
  HWY_WANT_AVX3_DL "HWY_DISABLED_TARGETS=(${unused_targets})")
