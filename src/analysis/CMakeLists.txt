emberscope_module(analysis PUBLIC emberscope_music PkgConfig::kissfft)
emberscope_embed_bytes(analysis beat/weights.cpp.in ${CMAKE_CURRENT_SOURCE_DIR}/beat/weights.bin)
