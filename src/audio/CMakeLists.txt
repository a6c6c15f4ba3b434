if(EMBERSCOPE_PULSE)
  set(server_library PkgConfig::pulse)
  set(unused server_link_none.cpp)
else()
  set(unused server_link_pulse.cpp)
endif()

emberscope_module(audio
  PUBLIC emberscope_base
  PRIVATE PkgConfig::portaudio ${server_library} Threads::Threads ${CMAKE_DL_LIBS}
  WITHOUT ${unused})

# For the tests, which skip what needs a server.
target_compile_definitions(emberscope_audio INTERFACE $<$<BOOL:${EMBERSCOPE_PULSE}>:EMBERSCOPE_PULSE>)
