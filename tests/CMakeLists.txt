find_package(GTest REQUIRED)
include(GoogleTest)

# emberscope_tests(NAME libraries...) makes one test program from the folder tests/NAME.
function(emberscope_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(WIN32)  # These start Linux's programs and servers, or use its limits and sockets.
    list(FILTER sources EXCLUDE REGEX "/(.*_linux_test|studio|capture_test|playback_test|media_test|tags_test|captures_test|osc_test)[.]cpp$")
  endif()
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name}_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Tests spend their time in the libraries, and optimising them only slows the build.
  target_compile_options(${name}_tests PRIVATE -O0)
  emberscope_strict(${name}_tests)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 180)
endfunction()

emberscope_tests(base emberscope_base Threads::Threads)
emberscope_tests(music emberscope_music)
emberscope_tests(analysis emberscope_analysis)
emberscope_tests(stages emberscope_stages)
emberscope_tests(engine emberscope_files)
emberscope_tests(files emberscope_files)
emberscope_tests(control emberscope_control emberscope_files)
emberscope_tests(audio emberscope_audio)
emberscope_tests(app emberscope_app PkgConfig::imgui)
if(WIN32)
  add_executable(fake_ffmpeg packages/fake_ffmpeg.cpp)
  target_link_options(fake_ffmpeg PRIVATE -municode)
  return()
endif()

# Each script drives the real program. Those named live-* get a private desktop, and the machine to
# themselves, since they run in real time.
file(GLOB scripts CONFIGURE_DEPENDS e2e/*.test)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  set(desktop "")
  set(serial OFF)
  if(name MATCHES "^live-")
    set(desktop ${CMAKE_CURRENT_SOURCE_DIR}/e2e/virtual-desktop)
    set(serial ON)
  endif()
  add_test(NAME e2e.${name} COMMAND ${desktop} ${script} $<TARGET_FILE:emberscope>)
  set_tests_properties(e2e.${name} PROPERTIES LABELS e2e TIMEOUT 180 RUN_SERIAL ${serial} SKIP_RETURN_CODE 77
                       ENVIRONMENT "FAKE_PLAYER=${CMAKE_CURRENT_BINARY_DIR}/fake_player;FAKE_PORTAL=${CMAKE_CURRENT_BINARY_DIR}/fake_portal;FAKE_KNOB=${CMAKE_CURRENT_BINARY_DIR}/fake_knob")
endforeach()

add_executable(fake_knob e2e/fake_knob.cpp)
target_link_libraries(fake_knob PRIVATE PkgConfig::rtmidi)
if(EMBERSCOPE_MPRIS)
  foreach(fake fake_player fake_portal)
    add_executable(${fake} e2e/${fake}.cpp)
    target_link_libraries(${fake} PRIVATE emberscope_base PkgConfig::systemd)
  endforeach()
endif()
