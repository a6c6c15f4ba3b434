#pragma once

#include <map>
#include <string>
#include <string_view>

#include "emberscope/model/scene/activity.hpp"

namespace emberscope {

/// The name, then the energy, the motion, the light, the hue and how pure that is.
std::string activity_line(std::string_view name, const Activity& activity);
/// By the scene's name. For text that this program has written.
std::map<std::string, Activity> parse_activities(std::string_view lines);

}  // namespace emberscope
