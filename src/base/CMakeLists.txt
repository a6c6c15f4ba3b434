emberscope_module(base PUBLIC fmt::fmt)
