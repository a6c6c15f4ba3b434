find_package(GTest REQUIRED)
include(GoogleTest)

# emberscope_tests(NAME libraries...) makes one test program from the folder tests/NAME.
function(emberscope_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name}_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Tests spend their time in the libraries, and optimising them only slows the build.
  target_compile_options(${name}_tests PRIVATE -O1)
  emberscope_strict(${name}_tests)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name} TIMEOUT 120)
endfunction()

emberscope_tests(base emberscope_base Threads::Threads)
emberscope_tests(analysis emberscope_analysis)
emberscope_tests(audio emberscope_audio)
