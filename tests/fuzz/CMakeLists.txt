# scripts/fuzz builds and runs this.
add_executable(fuzz_parsers parsers.cpp)
target_link_libraries(fuzz_parsers PRIVATE emberscope_files emberscope_control)
target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
emberscope_strict(fuzz_parsers)
