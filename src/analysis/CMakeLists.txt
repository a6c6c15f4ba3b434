emberscope_module(analysis PUBLIC emberscope_music PkgConfig::kissfft)
emberscope_embed_bytes(analysis networks/weights.cpp.in
  beats networks/weights/beats.bin
  beats_ahead networks/weights/beats_ahead.bin
  drums networks/weights/drums.bin
  lead networks/weights/lead.bin)
