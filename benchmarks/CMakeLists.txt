find_package(benchmark REQUIRED)

add_executable(speed speed.cpp classic.cpp)
target_link_libraries(speed PRIVATE benchmark::benchmark)
# The baseline is built as such loops usually are.
set_source_files_properties(classic.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
add_executable(soak soak.cpp)
add_executable(judder judder.cpp)
target_include_directories(judder PRIVATE ../src ../tests)

foreach(program speed soak judder)
  target_link_libraries(${program} PRIVATE emberscope_files emberscope_audio)
  emberscope_strict(${program})
endforeach()
