emberscope_module(base PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc)
