find_package(GTest REQUIRED)
include(GoogleTest)

# emberscope_tests(NAME FOLDERS folders... LIBRARIES libraries...) makes the program NAME_tests.
function(emberscope_tests name)
  cmake_parse_arguments(arg "" "" "FOLDERS;LIBRARIES" ${ARGN})
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  if(WIN32)  # These start Linux's programs and servers, or use its limits and sockets.
    list(FILTER sources EXCLUDE REGEX "/(.*_linux_test|studio|capture_test|playback_test|media_test|tags_test|captures_test|osc_test)[.]cpp$")
  endif()
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name}_tests PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name}_tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Tests spend their time in the libraries, and optimising them only slows the build.
  target_compile_options(${name}_tests PRIVATE -O0)
  emberscope_strict(${name}_tests)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 180)
endfunction()

# One program builds in half the time of eight, which are quicker to build again.
set(EMBERSCOPE_TESTED "" CACHE STRING "Folders, or `all`, whose tests go into one program")
if(EMBERSCOPE_TESTED STREQUAL all)
  set(EMBERSCOPE_TESTED base music analysis stages engine files control audio app)
endif()
if(EMBERSCOPE_TESTED)
  emberscope_tests(all FOLDERS ${EMBERSCOPE_TESTED} LIBRARIES emberscope_app PkgConfig::imgui)
else()
  emberscope_tests(base FOLDERS base LIBRARIES emberscope_base Threads::Threads)
  emberscope_tests(analysis FOLDERS music analysis LIBRARIES emberscope_analysis)
  emberscope_tests(stages FOLDERS stages LIBRARIES emberscope_stages)
  emberscope_tests(engine FOLDERS engine LIBRARIES emberscope_files)
  emberscope_tests(files FOLDERS files LIBRARIES emberscope_files)
  emberscope_tests(control FOLDERS control LIBRARIES emberscope_control emberscope_files)
  emberscope_tests(audio FOLDERS audio LIBRARIES emberscope_audio)
  emberscope_tests(app FOLDERS app LIBRARIES emberscope_app PkgConfig::imgui)
endif()
if(WIN32)
  add_executable(fake_ffmpeg packages/fake_ffmpeg.cpp)
  target_link_options(fake_ffmpeg PRIVATE -municode)
  return()
endif()

add_test(NAME weights.checksums COMMAND sha256sum --check --strict SHA256SUMS
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/src/analysis/networks/weights)

# Each script drives the real program. Those named live-* open a window on a private desktop, and
# those named services-* use its sound server. Both run in real time, and mostly wait.
set(environment SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0)
foreach(fake player portal knob)
  string(TOUPPER ${fake} variable)
  list(APPEND environment FAKE_${variable}=${CMAKE_CURRENT_BINARY_DIR}/fake_${fake})
endforeach()
file(GLOB scripts CONFIGURE_DEPENDS e2e/*.test)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  set(desktop "")
  if(name MATCHES "^(live|services)-")
    set(desktop ${CMAKE_CURRENT_SOURCE_DIR}/e2e/virtual-desktop)
  endif()
  add_test(NAME e2e.${name} COMMAND ${desktop} ${script} $<TARGET_FILE:emberscope>)
  set_tests_properties(e2e.${name} PROPERTIES LABELS e2e TIMEOUT 180 SKIP_RETURN_CODE 77
                       ENVIRONMENT "${environment}")
endforeach()

# JACK drops a client that is kept waiting.
set_tests_properties(e2e.services-controllers PROPERTIES RUN_SERIAL ON)

add_executable(fake_knob e2e/fake_knob.cpp)
target_link_libraries(fake_knob PRIVATE PkgConfig::rtmidi)
if(EMBERSCOPE_MPRIS)
  foreach(fake fake_player fake_portal)
    add_executable(${fake} e2e/${fake}.cpp)
    target_link_libraries(${fake} PRIVATE emberscope_base PkgConfig::systemd)
  endforeach()
endif()
