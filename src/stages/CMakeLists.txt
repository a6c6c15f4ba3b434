emberscope_module(stages PUBLIC emberscope_analysis PRIVATE PkgConfig::highway TBB::tbb)
# AVX3_DL brings the byte permutes that the palette uses. The warp needs vectors of a fixed size.
target_compile_definitions(emberscope_stages PRIVATE HWY_WANT_AVX3_DL
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
