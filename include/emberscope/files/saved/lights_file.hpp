#pragma once

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/model/room_light.hpp"

namespace emberscope {

// Each throws an Error that names the file.

RoomLights parse_lights(std::string_view text, const Path& file);
/// A file that does not exist has none.
RoomLights read_lights(const Path& path);
/// The user's comments stay. A file that cannot be read is left alone.
void store_lights(const Path& path, const RoomLights& lights);

}  // namespace emberscope
