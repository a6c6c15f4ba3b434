emberscope_module(control COLD
  PUBLIC emberscope_engine emberscope_platform
  PRIVATE PkgConfig::rtmidi PkgConfig::liblo PkgConfig::cjson PkgConfig::qrcodegen
          ${CIVETWEB_LIBRARY} $<$<BOOL:${WIN32}>:ws2_32>)
