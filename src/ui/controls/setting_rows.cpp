#include "ui/controls/setting_rows.hpp"

#include <fmt/format.h>

#include <cmath>

#include "emberscope/base/overloaded.hpp"
#include "emberscope/engine/companions.hpp"
#include "emberscope/model/settings/values.hpp"
#include "ui/controls/ties.hpp"
#include "ui/controls/tiles.hpp"

namespace emberscope {
namespace {

using Edited = std::optional<Value>;

constexpr float kNumberEms = 3.3F;
constexpr float kTieEms = 1.4F;

/// Where a number lies on its slider.
class SliderScale {
 public:
  explicit SliderScale(Range range)
      : range_(range), curve_(range.least >= 0 && range.most > 20 ? 2 : 1) {}

  float place_of(float number) const {
    return std::pow(saturate((number - range_.least) / (range_.most - range_.least)), 1 / curve_);
  }

  /// A round one.
  float number_at(float place) const {
    const float number = mix(range_.least, range_.most, std::pow(place, curve_));
    const float steps = std::abs(number) < 3 ? 100 : std::abs(number) < 20 ? 10 : 1;
    return nearest(number * steps) / steps;
  }

 private:
  Range range_;
  float curve_;  ///< A long range is mostly used near its start.
};

std::string number_text(float number, const SettingRow& row) {
  const std::string_view unit = row.unit;
  if (number == 0 && !row.zero.empty()) return std::string{row.zero};
  number += 0.0F;  // Which turns -0 into 0.
  if (unit.starts_with("°")) return fmt::format("{:.0f}{}", 360 * number, unit);
  if (unit.empty() && row.setting.range.most <= 1) return fmt::format("{:.0f}%", 100 * number);
  return fmt::format("{:.4g}{}", nearest(100 * number) / 100, unit);
}

Edited number_slider(const Panel& panel, const SettingRow& row, float number, float width) {
  const Setting& setting = row.setting;
  const SliderScale scale{setting.range};
  const float height = ImGui::GetFrameHeight();
  if (setting.saved_with == SavedWith::kScene) {
    const float start = ImGui::GetCursorPosX();
    ImGui::SetCursorPosX(start + (width -= ems(kTieEms)));
    tie_button(panel, setting, {ems(kTieEms), height});
    ImGui::SameLine();
    ImGui::SetCursorPosX(start);
  }
  const auto moving = tied_value(panel, setting);
  const auto held = slider("slider", scale.place_of(number), {width - ems(kNumberEms), height},
                           scale.place_of(0));
  if (moving) mark_slider(scale.place_of(*moving));
  const bool shows_moving = moving && !ImGui::IsItemHovered() && !held;
  draw_text(number_text(shows_moving ? *moving : number, row),
            {last_item().at(1, 0), {ems(kNumberEms), height}}, shows_moving ? kCool : kFaint, 1);
  return held ? Edited{clamped_value(setting, scale.number_at(*held))} : std::nullopt;
}

/// Says whether it was clicked.
bool choice_tile(const Panel& panel, const Setting& setting, Mode mode, const Box& picture,
                 bool chosen) {
  const Entry& entry = setting.choices[mode.index];
  draw_tile([&] { return panel.pictures.sample(setting, mode); }, entry.name, picture,
            chosen ? kAccent : kInk);
  ImGui::PushID(&entry);
  const bool clicked = ImGui::InvisibleButton("tile", tile_size(picture));
  ImGui::PopID();
  draw_frame(picture, chosen);
  tooltip(entry.description);
  if (clicked) ImGui::CloseCurrentPopup();
  return clicked;
}

std::optional<Mode> mode_picker(const Panel& panel, const Setting& setting,
                                const std::string& current, float width) {
  std::optional<Mode> picked;
  if (!begin_picker(current, width)) return picked;
  // Last in its catalogue, `formula` would not be found at the foot of so long a list.
  const std::size_t count = setting.choices.size();
  const std::size_t first = setting.choices.back().name == kFormulaName ? count - 1 : 0;
  TileGrid grid{4};
  for (std::size_t row = 0; row < count; ++row) {
    const std::size_t i = (first + row) % count;
    const Entry& entry = setting.choices[i];
    const bool chosen = entry.name == current;
    if (setting.has(kPictured) ? choice_tile(panel, setting, {i}, grid.next_picture(), chosen)
                               : choice(entry.name, entry.description, chosen))
      picked = Mode{i};
    if (chosen) ImGui::SetItemDefaultFocus();
  }
  ImGui::EndCombo();
  return picked;
}

const std::string& title_of(const Palette& palette) { return palette.name; }
const std::string& title_of(const Scene& scene) { return scene.title(); }
const std::string& title_of(const SetList& set) { return set.title(); }

/// Offers `none` and each item. Null is `none`.
template <typename Ref>
std::optional<Ref> library_picker(const std::vector<Ref>& items, const std::string& current,
                                  float width) {
  std::optional<Ref> picked;
  if (!begin_picker(current, width)) return picked;
  if (choice("none", {}, current == "none")) picked = Ref{};
  for (const Ref& item : items) {
    if (choice(title_of(*item), item->description, title_of(*item) == current)) picked = item;
    if (title_of(*item) == current) ImGui::SetItemDefaultFocus();
  }
  ImGui::EndCombo();
  return picked;
}

Edited edit(const Panel& panel, const Setting& setting, const Value& value, const SettingRow& row) {
  const Library& library = *panel.show.library;
  const float width = row_label(row.label);
  if (setting.numeric()) return number_slider(panel, row, as_number(value), width);
  const std::string current = to_text(setting, value);
  return std::visit(
      Overloaded{
          [](bool on) { return switch_button(on) ? Edited{!on} : std::nullopt; },
          [&](Mode) -> Edited { return mode_picker(panel, setting, current, width); },
          [&](const WarpChoice&) {
            const auto mode = mode_picker(panel, setting, current, width);
            return mode ? Edited{WarpChoice{*mode, nullptr}} : std::nullopt;
          },
          [&](const OptionalPalette& second) {
            const std::string label{second.palette ? second.palette->label() : current};
            const auto palette = library_picker(library.palettes, label, width);
            return palette ? Edited{OptionalPalette{*palette}} : std::nullopt;
          },
          [&](const BackScene&) {
            const auto scene = library_picker(library.scenes, library.title_of(current), width);
            return scene ? Edited{behind(*scene)} : std::nullopt;
          },
          [&](const SetListRef&) -> Edited {
            return library_picker(library.sets, shown_text(setting, value), width);
          },
          [](const auto&) { return Edited{}; },
      },
      value);
}

/// On a right-click: the exact number, under the name that files and OSC know it by, and MIDI.
void setting_menu(const Panel& panel, const Setting& setting, const Value& value) {
  if (!ImGui::BeginPopupContextItem("menu")) return;
  text(setting.key, kFaint);
  if (setting.numeric()) {
    float number = as_number(value);
    ImGui::SetNextItemWidth(ems(17));
    if (ImGui::InputFloat("##exact", &number, 0, 0, "%g") && std::isfinite(number))
      panel.send(Set{&setting, clamped_value(setting, number)});
  }
  if (menu_item(Icon::kReset, "Reset")) panel.send(Set{&setting, setting.get(panel.defaults)});
  midi_items(panel, fmt::format("set {}", setting.key));
  ImGui::EndPopup();
}

void setting_row(const Panel& panel, const SettingRow& row) {
  const Setting& setting = row.setting;
  const Value value = setting.get(panel.settings);
  ImGui::PushID(&setting);
  const Edited edited = edit(panel, setting, value, row);
  if (edited && *edited != value) {
    const Set chosen{&setting, *edited};
    panel.send(chosen);
    for (const Set& companion : companions_of(chosen, panel.settings.look)) panel.send(companion);
  }
  if (ImGui::IsItemHovered()) tooltip(setting.help, panel.key_for(Step{&setting, 1}));
  setting_menu(panel, setting, value);
  reset_button(panel, setting);
  ImGui::PopID();
}

}  // namespace

void setting_rows(const Panel& panel, std::initializer_list<SettingRow> rows) {
  for (const SettingRow& row : rows) setting_row(panel, row);
}

void reset_button(const Panel& panel, const Setting& setting) {
  const Value usual = setting.get(panel.defaults);
  if (setting.get(panel.settings) == usual) return;
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + free_width() - ImGui::GetFrameHeight());
  if (icon_button("reset", Icon::kReset, ImGui::GetFrameHeight(), kFaint))
    panel.send(Set{&setting, usual});
  tooltip("Reset");
}

float row_label(std::string_view label) {
  ImGui::Dummy({ems(kLabelEms), ImGui::GetFrameHeight()});
  draw_text(label, last_item(), kInk);
  ImGui::SameLine(0, 0);
  return control_width(free_width());
}

float control_width(float room) {
  return std::max(room - ImGui::GetFrameHeight() - ems(0.2F), ems(4));
}

}  // namespace emberscope
