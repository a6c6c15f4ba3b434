#include "emberscope/ui/notices.hpp"

#include <fmt/format.h>

#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

std::string setting_notice(const Setting& setting, const Settings& settings) {
  // These show for themselves, and a blackout should be black.
  if (setting.saved_with == SavedWith::kNothing || setting.group() == "window") return {};
  if (setting.key == "director.on")
    return settings.director.on ? "scenes change by themselves" : "the scene is held";
  const Value value = setting.get(settings);
  std::string text = excerpt(to_text(setting, value));
  if (const bool* on = std::get_if<bool>(&value)) text = *on ? "on" : "off";
  if (const float* number = std::get_if<float>(&value)) text = fmt::format("{:.3g}", *number);
  return fmt::format("{}: {}", setting.title(), text);
}

std::string scene_notice(const Engine& engine) {
  return engine.coming() ? "coming: " + engine.coming()->name : "scene: " + engine.scene().name;
}

std::string beat_notice(Action action, const Rhythm& rhythm) {
  if (action == Action::kAutoBeat) return "the beat follows the music";
  if (!rhythm.locked) return action == Action::kTap ? "tap again" : "no beat to correct; tap one";
  if (action == Action::kBeatOne) return "beat one";
  if (action == Action::kBeatEarlier) return "beat earlier";
  if (action == Action::kBeatLater) return "beat later";
  return fmt::format("{}: {:.0f} bpm", action == Action::kTap ? "tap" : "tempo", rhythm.bpm);
}

std::string action_notice(Action action, const Engine& engine) {
  if (recipient_of(action) == Recipient::kAnalyzer)
    return beat_notice(action, engine.audio().rhythm);
  const std::string& scene = engine.scene().name;
  const Rating rating = rating_of(engine.scenes().ratings(), scene);
  switch (action) {
    case Action::kNextScene:
    case Action::kPreviousScene:
    case Action::kRandomScene: return scene_notice(engine);
    case Action::kBack: return "back to " + scene;
    case Action::kForward: return "forward to " + scene;
    case Action::kRevert: return scene + " as it is saved";
    case Action::kRandomPalette: return "palette: " + engine.settings().look.palette.name->name;
    case Action::kStar:
      if (scene == kRandomName) return "to keep a random scene, store it in a slot or save it";
      return (rating == Rating::kStarred ? "starred " : "unstarred ") + scene;
    case Action::kBan: return "ban toggled; showing " + scene;
    default: return {};
  }
}

std::string change_notice(const Command& command, const Engine& engine) {
  const Overloaded words{
      [&](const Set& set) { return setting_notice(*set.setting, engine.settings()); },
      [&](const Step& step) { return setting_notice(*step.setting, engine.settings()); },
      [&](Steer) { return setting_notice(find_setting("flame.mode"), engine.settings()); },
      [&](const ShowScene&) { return scene_notice(engine); },
      [](const Store& store) { return fmt::format("stored in slot {}", store.slot); },
      [&](const Recall& recall) {
        const SceneRef& scene = engine.scenes().slots()[recall.slot];
        return fmt::format("slot {}: {}", recall.slot, scene ? scene->name : "empty");
      },
      [&](Action action) { return action_notice(action, engine); },
      [](const auto&) { return std::string{}; },
  };
  return std::visit(words, command);
}

void start_showing(Notices::Notice& notice) {
  constexpr std::array kSecondsOfKind{2, 6, 12};
  const std::chrono::seconds life{kSecondsOfKind[static_cast<std::size_t>(notice.kind)]};
  if (!notice.until) notice.until = Notices::Time::clock::now() + life;
}

}  // namespace

void Notices::post(Kind kind, std::string text) {
  constexpr std::size_t kMostNotices = 5;
  if (text.empty()) return;
  std::erase_if(notices_, [&](const Notice& old) {
    return old.text == text || (old.kind == Kind::kChange && kind == Kind::kChange);
  });
  if (notices_.size() == kMostNotices) notices_.erase(notices_.begin());
  notices_.push_back({std::move(text), kind});
  if (kind == Kind::kChange) start_showing(notices_.back());  // It would be stale news later.
}

void Notices::warn(const std::vector<std::string>& problems) {
  constexpr std::size_t kMostShown = 3;
  const std::size_t shown = std::min(problems.size(), kMostShown);
  for (std::size_t i = 0; i < shown; ++i) post(Kind::kProblem, problems[i]);
  if (shown < problems.size())
    post(Kind::kProblem, fmt::format("and {} more", problems.size() - shown));
}

void Notices::report(const Command& command, const Engine& engine) {
  post(Kind::kChange, change_notice(command, engine));
}

void Notices::announce_remote(const Command& command, const Engine& engine) {
  const std::string change = change_notice(command, engine);
  if (!change.empty()) post(Kind::kProblem, change + " (changed over OSC, for this run)");
}

const std::vector<Notices::Notice>& Notices::current() {
  std::ranges::for_each(notices_, start_showing);
  std::erase_if(notices_,
                [now = Time::clock::now()](const Notice& old) { return old.until < now; });
  return notices_;
}

}  // namespace emberscope
