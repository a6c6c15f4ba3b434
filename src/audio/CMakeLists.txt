emberscope_module(audio PUBLIC emberscope_platform PRIVATE PkgConfig::portaudio)
