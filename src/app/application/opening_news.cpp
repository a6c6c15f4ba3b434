#include "app/application/opening_news.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "emberscope/control/words/words.hpp"

namespace emberscope {

std::vector<std::string> opening_news(const Commands& saved, const Snapshot& now) {
  const auto or_key = [&](const bool& member) {
    const std::string key = key_for(toggle(member), now.controllers.keys);
    return key.empty() ? "" : ", or press " + key;
  };
  const auto is_still_off = [&](const bool& member) {
    const Setting& setting = row_of(member);
    return setting.get(now.settings) == Value{false} &&
           std::ranges::any_of(saved, [&](const Command& command) {
             const auto* set = std::get_if<Set>(&command);
             return set != nullptr && set->setting == &setting && set->value == Value{false};
           });
  };

  std::vector<std::string> news;
  // An audience is to see no tip, and by the time the mouse moves it has served its turn.
  if (!now.settings.window.fullscreen) {
    news.push_back(fmt::format("Move the mouse for the controls. For help, right-click{}.",
                               or_key(kSetting.window.help)));
  }
  if (is_still_off(kSetting.director.on)) {
    news.push_back(
        fmt::format("The scene is still held from last time. To let go, click the pin{}.",
                    or_key(kSetting.director.on)));
  }
  if (is_still_off(kSetting.flash_limit))
    news.emplace_back("The flash limiter is still off from last time. The bar turns it on.");
  return news;
}

}  // namespace emberscope
