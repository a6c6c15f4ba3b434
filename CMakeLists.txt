cmake_minimum_required(VERSION 3.25)
project(emberscope VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Music visualizer that sets your music on fire")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUILD_TESTING "Build the tests" OFF)
option(EMBERSCOPE_BENCHMARKS "Build the benchmarks and the soak" OFF)
option(EMBERSCOPE_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(EMBERSCOPE_PULSE "Follow the PulseAudio or PipeWire server, through libpulse" ${LINUX})
option(EMBERSCOPE_MPRIS "Read track titles from desktop players, through libsystemd" ${LINUX})
option(EMBERSCOPE_WERROR "Treat warnings as errors" OFF)

include(cmake/Dependencies.cmake)
include(cmake/Module.cmake)

foreach(module base platform analysis stages engine files audio control ui app)
  add_subdirectory(src/${module})
endforeach()

include(cmake/Install.cmake)

if(EMBERSCOPE_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(EMBERSCOPE_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
