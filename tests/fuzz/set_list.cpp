#include "emberscope/files/library/set_list_file.hpp"
#include "fuzz.hpp"

FUZZ([](std::string_view text) { parse_set_list(text, "set.toml", {built_in_library()}); })
