#include <fmt/format.h>

#include <algorithm>

#include "emberscope/base/error.hpp"
#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

/// Gives the one that is chosen from now on.
template <typename Enum, std::size_t kCount>
Enum picker_row(std::string_view label, const std::array<std::string_view, kCount>& names,
                Enum chosen) {
  ImGui::PushID(label.data(), label.data() + label.size());
  if (begin_picker(names[static_cast<std::size_t>(chosen)], row_label(label))) {
    for (std::size_t i = 0; i < kCount; ++i) {
      if (choice(names[i], {}, Enum(i) == chosen)) chosen = Enum(i);
    }
    ImGui::EndCombo();
  }
  ImGui::PopID();
  return chosen;
}

/// Takes the number once it has been typed in full.
void number_row(const char* label, int& number, int most) {
  ImGui::PushID(label);
  ImGui::SetNextItemWidth(row_label(label));
  ImGuiStorage& kept = *ImGui::GetStateStorage();
  int& typed = *kept.GetIntRef(ImGui::GetID("typed"), number);
  ImGui::InputInt("##number", &typed, 0);
  Gui::current().note_label("number", last_item());
  if (ImGui::IsItemDeactivatedAfterEdit()) number = std::clamp(typed, 1, most);
  if (!ImGui::IsItemActive()) typed = number;
  ImGui::PopID();
}

std::optional<float> slider_row(const char* label, float place, const std::string& value) {
  const ImVec2 size{row_label(label) - ems(3.6F), ImGui::GetFrameHeight()};
  const std::optional<float> held = slider(label, place, size);
  draw_text(value, {last_item().at(1, 0), {ems(3.6F), size.y}}, kFaint, 1);
  return held;
}

void wiring_rows(RoomLight& light) {
  constexpr std::array<std::string_view, 4> kCorners{"Top left", "Top right", "Bottom left",
                                                     "Bottom right"};
  constexpr std::array<std::string_view, 2> kSides{"Left", "Right"};
  constexpr std::array<std::string_view, 2> kWays{"Across", "Up or down"};
  if (light.layout == LedLayout::kLamp) return;
  if (light.is_matrix()) number_row("Columns", light.columns, RoomLight::kMostColumns);
  if (light.layout == LedLayout::kBottom) {
    const std::size_t side = light.starts_right() ? 1 : 0;
    if (choice_buttons(kSides, side, row_label("Starts at")) != side)
      light.start = side == 0 ? Corner::kTopRight : Corner::kTopLeft;
    return;
  }
  light.start = picker_row("Starts at", kCorners, light.start);
  light.vertical = choice_buttons(kWays, light.vertical ? 1 : 0, row_label("Runs first")) == 1;
}

void address_row(RoomLight& light, LightsState& state) {
  const float width = row_label("Address");
  text_box("ddp://… or sacn://…/1", state.edited_address, width);
  if (ImGui::IsItemDeactivatedAfterEdit()) take_typed_address(state.edited_address, light, state);
  if (!ImGui::IsItemActive()) state.edited_address = to_text(light.address);
}

}  // namespace

bool take_typed_address(const std::string& typed, RoomLight& light, LightsState& state) {
  state.refusal.clear();
  try {
    light.address = parse_light_address(typed);
  } catch (const Error& error) {
    state.refusal = error.what();
  }
  return state.refusal.empty();
}

void light_preview(const LightStatus& status, const Box& box) {
  const RoomLight& light = status.light;
  fill_box(box, IM_COL32_BLACK);
  if (!status.sent || std::ssize(*status.sent) != light.count) return;
  const float margin = std::min(ems(0.6F), box.size.y / 5);
  Box inner{moved(box.corner, margin, margin), moved(box.size, -2 * margin, -2 * margin)};
  const std::vector<LedPlace> places = led_places(light);
  if (light.is_matrix()) {  // Its LEDs are square.
    const float width = std::min(inner.size.x, inner.size.y * places[0].size.y / places[0].size.x);
    inner = {moved(inner.corner, (inner.size.x - width) / 2, 0), {width, inner.size.y}};
  }
  for (std::size_t led = 0; led < (light.layout == LedLayout::kLamp ? 1 : places.size()); ++led) {
    const auto shown = [](std::uint8_t level) { return from_linear(real(level) / 255); };
    const auto [red, green, blue] = (*status.sent)[led];
    const auto [centre, share, inward] = places[led];
    const auto side = [&](float length) {
      return length == 0 ? margin : length > 4 ? length - 1 : length + 0.5F;
    };
    const ImVec2 size{side(share.x * inner.size.x), side(share.y * inner.size.y)};
    const ImVec2 middle = inner.at(centre.x, light.layout == LedLayout::kBottom ? 0.5F : centre.y);
    fill_box({moved(middle, -size.x / 2, -size.y / 2), size},
             IM_COL32(shown(red), shown(green), shown(blue), 255), 0);
  }
}

void light_editor(const Panel& panel, const LightStatus& status, RoomLight& light,
                  LightsState& state) {
  constexpr std::array<std::string_view, 5> kLayouts{"Along the bottom", "Round the edge", "Matrix",
                                                     "Serpentine matrix", "Lamp: one colour"};
  const bool is_flat = light.layout == LedLayout::kBottom || light.layout == LedLayout::kLamp;
  ImGui::Dummy({free_width(), ems(is_flat ? 2.2F : 7.5F)});
  const float width = is_flat ? last_item().size.x : ems(13);
  light_preview(status,
                {moved(last_item().at(0.5F, 0), -width / 2, 0), {width, last_item().size.y}});
  if (status.testing)
    text("Green is the start, and red the end. Change the rows below until the room matches.",
         kFaint);

  light.layout = picker_row("Layout", kLayouts, light.layout);
  number_row("LEDs", light.count, RoomLight::kMostLeds);
  wiring_rows(light);
  if (const auto held = slider_row("Brightness", light.brightness,
                                   fmt::format("{:.0f}%", 100 * light.brightness)))
    light.brightness = nearest(100 * *held) / 100;
  if (const auto held = slider_row("Delay", real(light.delay) / RoomLight::kLongestDelay,
                                   fmt::format("{} ms", light.delay)))
    light.delay = 10 * round_to_int(*held * RoomLight::kLongestDelay / 10);
  address_row(light, state);
  if (button(Icon::kBlank, "Test pattern", share_of_line(2), status.testing))
    panel.send(TestLight{status.testing ? std::nullopt : std::optional{light.address}});
}

}  // namespace emberscope
