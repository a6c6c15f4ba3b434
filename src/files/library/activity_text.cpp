#include "emberscope/files/library/activity_text.hpp"

#include <fmt/format.h>

#include <sstream>

namespace emberscope {

std::string activity_line(std::string_view name, const Activity& activity) {
  return fmt::format("{} {:.2f} {:.3f} {:.3f} {:.3f} {:.2f}\n", name, energy_of(activity),
                     activity.motion, activity.light, fraction(hue_of(activity.colour)),
                     length(activity.colour));
}

std::map<std::string, Activity> parse_activities(std::string_view lines) {
  std::istringstream words{std::string{lines}};
  std::map<std::string, Activity> activities;
  std::string name;
  float energy = 0;
  float hue = 0;
  float purity = 0;
  for (Activity read; words >> name >> energy >> read.motion >> read.light >> hue >> purity;)
    activities[name] = {read.motion, read.light, polar(purity, hue)};
  return activities;
}

}  // namespace emberscope
