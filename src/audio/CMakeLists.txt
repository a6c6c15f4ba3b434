emberscope_module(audio PUBLIC emberscope_base PRIVATE PkgConfig::portaudio Threads::Threads)
