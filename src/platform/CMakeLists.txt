# The files beside this one serve every system. Each system has a folder of its own.
if(WIN32)
  set(system windows)
  set(libraries ws2_32 iphlpapi bcrypt runtimeobject shcore ole32 uuid shell32 shlwapi gdi32)
  file(GLOB_RECURSE unused RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS linux/*.cpp)
else()
  set(system linux)
  set(libraries PkgConfig::fontconfig PkgConfig::pango PkgConfig::portaudio ${CMAKE_DL_LIBS})
  file(GLOB unused RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS windows/*.cpp)
endif()
if(EMBERSCOPE_PULSE)
  list(APPEND libraries PkgConfig::pulse)
  list(APPEND unused linux/pulse_none.cpp)
else()
  list(APPEND unused linux/pulse/record_channels.cpp linux/pulse/server_link.cpp)
endif()
if(EMBERSCOPE_MPRIS)
  list(APPEND libraries PkgConfig::systemd)
  list(APPEND unused linux/bus_none.cpp)
else()
  list(APPEND unused linux/bus/bus.cpp linux/bus/offered_player.cpp linux/bus/other_players.cpp
                     linux/bus/portal.cpp)
endif()

emberscope_module(platform COLD
  PUBLIC emberscope_music Threads::Threads
  PRIVATE ${libraries}
  WITHOUT ${unused})
target_include_directories(emberscope_platform PRIVATE ${system})
target_compile_definitions(emberscope_platform PRIVATE $<$<BOOL:${WIN32}>:WIN32_LEAN_AND_MEAN>)

# For the tests, which skip what needs a server.
target_compile_definitions(emberscope_platform INTERFACE $<$<BOOL:${EMBERSCOPE_PULSE}>:EMBERSCOPE_PULSE>)
