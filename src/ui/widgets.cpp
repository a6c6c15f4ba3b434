#include "ui/widgets.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/engine/values.hpp"

namespace emberscope {
namespace {

constexpr float kLabelEms = 8;

std::optional<Mode> mode_picker(const Setting& setting, const Value& value) {
  const std::string current = to_text(setting, value);
  std::optional<Mode> picked;
  ImGui::SetNextWindowSizeConstraints({std::min(ems(34), ImGui::GetIO().DisplaySize.x), 0},
                                      {ems(34), ems(26)});
  if (!ImGui::BeginCombo("##choice", current.c_str())) return picked;
  for (std::size_t i = 0; i < setting.choices.size(); ++i) {
    const Entry& entry = setting.choices[i];
    if (choice(entry.name, entry.description, entry.name == current)) picked = Mode{i};
    if (entry.name == current) ImGui::SetItemDefaultFocus();
  }
  ImGui::EndCombo();
  return picked;
}

/// Offers `none` and each item. Null is `none`.
template <typename Ref>
std::optional<Ref> library_picker(const std::string& current, const std::vector<Ref>& items) {
  std::optional<Ref> picked;
  ImGui::SetNextWindowSizeConstraints({std::min(ems(34), ImGui::GetIO().DisplaySize.x), 0},
                                      {ems(34), ems(26)});
  if (!ImGui::BeginCombo("##item", current.c_str())) return picked;
  if (choice("none", {}, current == "none")) picked = Ref{};
  for (const Ref& item : items) {
    if (choice(item->name, item->description, item->name == current)) picked = item;
    if (item->name == current) ImGui::SetItemDefaultFocus();
  }
  ImGui::EndCombo();
  return picked;
}

std::optional<Value> edit(const Setting& setting, const Value& value, const Library& library) {
  using Edited = std::optional<Value>;
  const auto [least, most] = setting.range;
  constexpr ImGuiSliderFlags kClamp = ImGuiSliderFlags_AlwaysClamp;
  return std::visit(
      Overloaded{
          [](bool on) { return ImGui::Checkbox("##on", &on) ? Edited{on} : std::nullopt; },
          [least = round_to_int(least), most = round_to_int(most)](int number) {
            return ImGui::SliderInt("##n", &number, least, most, "%d", kClamp) ? Edited{number}
                                                                               : std::nullopt;
          },
          [least = least, most = most](float number) {
            // A long range is mostly used near its start.
            const ImGuiSliderFlags flags = kClamp | (most > 20 ? ImGuiSliderFlags_Logarithmic : 0);
            const char* format = most > 20 ? "%.1f" : "%.2f";
            return ImGui::SliderFloat("##n", &number, least, most, format, flags) ? Edited{number}
                                                                                  : std::nullopt;
          },
          [&](Mode) -> Edited { return mode_picker(setting, value); },
          [&](const WarpChoice&) {
            const auto mode = mode_picker(setting, value);
            return mode ? Edited{WarpChoice{*mode, nullptr}} : std::nullopt;
          },
          [&](const OptionalPalette&) {
            const auto palette = library_picker(to_text(setting, value), library.palettes);
            return palette ? Edited{OptionalPalette{*palette}} : std::nullopt;
          },
          [&](const BackScene& back) {
            const auto scene = library_picker(back.name, library.scenes);
            return scene ? Edited{behind(*scene)} : std::nullopt;
          },
          [](const auto&) { return Edited{}; },
      },
      value);
}

}  // namespace

void text(std::string_view line, ImU32 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(line.data(), line.data() + line.size());
  ImGui::PopStyleColor();
}

void heading(std::string_view title) {
  if (ImGui::GetCursorPosY() > ems(1)) ImGui::Dummy({0, ems(0.35F)});
  text(title, kAccent);
}

void tooltip(std::string_view line) {
  if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  text(line);
  ImGui::EndTooltip();
}

void row_label(std::string_view label) {
  ImGui::AlignTextToFramePadding();
  text(label, kFaint);
  ImGui::SameLine(ems(kLabelEms));
  ImGui::SetNextItemWidth(-1);
}

bool choice(std::string_view name, std::string_view description, bool chosen) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::PushID(name.data(), name.data() + name.size());
  const bool clicked = ImGui::Selectable("##choice", chosen);
  ImGui::PopID();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddText(corner, kInk, name.data(), name.data() + name.size());
  if (!description.empty()) {
    draw.AddText(moved(corner, ems(6.5F), 0), chosen ? kInk : kFaint, description.data(),
                 description.data() + description.size());
  }
  return clicked;
}

void learnable(const Panel& panel, const std::string& words) {
  ImGui::PushID(words.c_str());
  if (ImGui::BeginPopupContextItem("midi")) {
    if (ImGui::MenuItem("Learn a MIDI knob or pad")) panel.requests.learn = words;
    for (const auto& [control, effect] : panel.view.controllers.midi_bindings) {
      if (effect == words && ImGui::MenuItem(("Forget " + control).c_str()))
        panel.requests.forget = control;
    }
    ImGui::EndPopup();
  }
  ImGui::PopID();
}

void action_button(const Panel& panel, const char* label, Action action, const std::string& words) {
  if (ImGui::Button(label)) panel.send(action);
  learnable(panel, words);
}

void setting_row(const Panel& panel, std::string_view key, std::string_view label) {
  const Setting& setting = find_setting(key);
  ImGui::PushID(&setting);
  row_label(label.empty() ? setting.label() : label);
  if (const auto value = edit(setting, setting.get(panel.settings), panel.engine.library()))
    panel.send(Set{&setting, *value});
  tooltip(fmt::format("{}\n{}", setting.help, key));
  learnable(panel, fmt::format("set {}", key));
  ImGui::PopID();
}

void setting_group(const Panel& panel, std::string_view group) {
  for (const Setting& setting : setting_table()) {
    const bool plain = setting.numeric() || !setting.choices.empty() ||
                       std::holds_alternative<bool>(setting.blank()) ||
                       std::holds_alternative<OptionalPalette>(setting.blank());
    if (setting.group() == group && plain) setting_row(panel, setting.key);
  }
}

bool text_entry(const char* hint, const char* button, std::string& entered) {
  ImGui::PushID(hint);
  ImGui::SetNextItemWidth(-ImGui::CalcTextSize(button).x - ems(1.5F));
  bool submitted =
      ImGui::InputTextWithHint("##text", hint, &entered, ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::SameLine();
  submitted |= ImGui::Button(button);
  ImGui::PopID();
  return submitted && !trimmed(entered).empty();
}

ImU32 screen_colour(Colour colour) { return IM_COL32(colour.red, colour.green, colour.blue, 255); }

void draw_strip(const Colours& colours, ImVec2 corner, ImVec2 size) {
  constexpr int kPieces = 17;  // Of 15 heats each.
  for (int i = 0; i < kPieces; ++i) {
    const ImU32 left = screen_colour(colours[15 * i]);
    const ImU32 right = screen_colour(colours[15 * i + 15]);
    ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
        moved(corner, size.x * real(i) / kPieces, 0),
        moved(corner, size.x * real(i + 1) / kPieces, size.y), left, right, right, left);
  }
}

void begin_card(const char* id, ImVec2 place, ImVec2 pivot) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
  ImGui::SetNextWindowBgAlpha(0.88F);
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PushTextWrapPos(std::min(ImGui::GetIO().DisplaySize.x - ems(4), ems(44)));
}

void end_card() {
  ImGui::PopTextWrapPos();
  ImGui::End();
}

}  // namespace emberscope
