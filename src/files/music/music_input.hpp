#pragma once

#include <cstdint>
#include <optional>

#include "emberscope/files/music/cue_sheet.hpp"
#include "emberscope/files/music/tags.hpp"
#include "files/libav.hpp"

namespace emberscope {

using InputHandle = Handle<AVFormatContext, avformat_close_input>;

/// Throws an Error that names the file, unless it is a container that holds its own sound.
InputHandle open_input(const Path& path, std::int64_t from_byte = 0);

/// libav reads on through a chained Ogg file, but stops at a link with another codec. This gives
/// the byte at which that link starts, if that is why `input` has stopped.
std::optional<std::int64_t> next_ogg_link(AVFormatContext& input);

/// Empty if it has none. A key may go on after a hyphen, as in "lyrics-eng".
std::string container_tag(const AVFormatContext& input, const std::string& key);

// These are of a file that is open as `input`.

/// A length that libav could only guess from the first packets is counted out. 0 if it is unknown.
double exact_seconds(const Path& path, const AVFormatContext& input);
Tags tags_of(const TrackSource& source, const AVFormatContext& input, Cover cover);

}  // namespace emberscope
