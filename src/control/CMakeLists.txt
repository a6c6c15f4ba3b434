emberscope_module(control COLD
  PUBLIC emberscope_engine emberscope_platform
  PRIVATE PkgConfig::rtmidi PkgConfig::liblo)
