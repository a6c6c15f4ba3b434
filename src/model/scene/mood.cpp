#include "emberscope/model/scene/mood.hpp"

#include <utility>

#include "emberscope/model/settings/settings.hpp"

namespace emberscope {

bool Mood::has(const Setting& setting) const {
  const auto is = [&](const auto& own, const auto& member) {
    return own.has_value() && &setting == &row_of(member);
  };
  return is(calm, kSetting.master.calm) || is(brightness, kSetting.master.brightness) ||
         is(wildness, kSetting.director.wildness) || is(dark, kSetting.director.dark);
}

Mood exchange_mood(ShowSettings& settings, const Mood& mood) {
  const auto swapped = [](auto& setting, const auto& value) {
    return value ? std::optional{std::exchange(setting, *value)} : std::nullopt;
  };
  return {swapped(settings.master.calm, mood.calm),
          swapped(settings.master.brightness, mood.brightness),
          swapped(settings.director.wildness, mood.wildness),
          swapped(settings.director.dark, mood.dark)};
}

}  // namespace emberscope
