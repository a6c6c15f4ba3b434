if(EMBERSCOPE_MPRIS)
  set(bus_library PkgConfig::systemd)
  set(unused now_playing_none.cpp)
else()
  set(unused now_playing_mpris.cpp)
endif()

emberscope_module(control COLD
  PUBLIC emberscope_engine Threads::Threads
  PRIVATE PkgConfig::rtmidi PkgConfig::liblo ${bus_library}
  WITHOUT ${unused})
