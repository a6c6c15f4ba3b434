#include "ui/controls/moods.hpp"

#include "ui/controls/setting_rows.hpp"

namespace emberscope {
namespace {

void mood_switch(const char* label, std::optional<bool>& value) {
  constexpr std::array<std::string_view, 3> kLabels{"Unchanged", "Off", "On"};
  ImGui::PushID(label);
  row_label(label);
  const std::size_t chosen = choice_buttons(kLabels, !value ? 0 : *value ? 2 : 1, free_width());
  value = chosen == 0 ? std::nullopt : std::optional{chosen == 2};
  ImGui::PopID();
}

void mood_slider(const char* label, std::optional<float>& value, float usual) {
  ImGui::PushID(label);
  row_label(label);
  if (button(Icon::kBlank, "Unchanged", free_width() / 3 - ems(0.1F), !value))
    value = value ? std::nullopt : std::optional{usual};
  if (!value) return ImGui::PopID();
  ImGui::SameLine();
  const ImVec2 size{free_width() - ems(2.8F), ImGui::GetFrameHeight()};
  if (const auto held = slider("slider", *value, size)) value = nearest(20 * *held) / 20;
  draw_text(fmt::format("{:.0f}%", 100 * *value), {last_item().at(1, 0), {ems(2.8F), size.y}},
            kFaint, 1);
  ImGui::PopID();
}

}  // namespace

std::vector<MoodChoice> mood_choices(const Panel& panel) {
  const SetListRef& current = panel.settings.director.set;
  std::vector<MoodChoice> choices;
  for (const SetListRef& list : panel.show.library->sets) {
    const bool is_on = current && current->name == list->name;
    if (!list->mood.empty())
      choices.push_back({list->title(), list->description, is_on,
                         set(kSetting.director.set, is_on ? nullptr : list)});
  }
  return choices;
}

Mood mood_now(const Settings& settings) {
  return {.calm = settings.master.calm,
          .brightness = settings.master.brightness,
          .wildness = settings.director.wildness};
}

void mood_rows(const Panel& panel, Mood& mood) {
  row_label("A mood, on the bar");
  if (switch_button(!mood.empty())) mood = mood.empty() ? mood_now(panel.settings) : Mood{};
  if (mood.empty()) return;
  mood_switch("Calm", mood.calm);
  mood_switch("Dark scenes only", mood.dark);
  mood_slider("Brightness", mood.brightness, kSetting.master.brightness);
  mood_slider("Wildness", mood.wildness, kSetting.director.wildness);
}

}  // namespace emberscope
