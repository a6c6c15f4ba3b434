emberscope_module(analysis PUBLIC emberscope_base PkgConfig::kissfft)
