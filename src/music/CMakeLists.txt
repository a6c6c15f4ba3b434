emberscope_module(music COLD PUBLIC emberscope_base)
