#include "emberscope/files/track_list.hpp"
#include "fuzz.hpp"

FUZZ([](std::string_view text) { parse_playlist(text, "music"); })
