emberscope_module(model PUBLIC emberscope_stages PRIVATE PkgConfig::muparser)
