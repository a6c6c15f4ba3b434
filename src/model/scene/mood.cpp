#include "emberscope/model/scene/mood.hpp"

#include <utility>

#include "emberscope/model/settings/settings.hpp"

namespace emberscope {

std::vector<std::pair<const Setting*, Value>> Mood::values() const {
  std::vector<std::pair<const Setting*, Value>> all;
  const auto add = [&](const auto& own, const auto& member) {
    if (own) all.emplace_back(&row_of(member), *own);
  };
  add(calm, kSetting.master.calm);
  add(brightness, kSetting.master.brightness);
  add(wildness, kSetting.director.wildness);
  add(dark, kSetting.director.dark);
  return all;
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
