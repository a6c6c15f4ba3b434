#include "ui/widgets/widgets.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

constexpr float kIconEms = 1.7F;  // With the gap after it.
constexpr float kKnobEms = 0.38F;

bool clickable(std::string_view id, ImVec2 size) {
  ImGui::PushID(id.data(), id.data() + id.size());
  const bool clicked = ImGui::InvisibleButton("", {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
  ImGui::PopID();
  return clicked;
}

/// For a widget with no words on it.
bool clickable_as(std::string_view name, ImVec2 size) {
  const bool clicked = clickable(name, size);
  Gui::current().note_label(name, last_item());
  return clicked;
}

void glint_if_hovered() {
  if (ImGui::IsItemHovered()) fill_box(last_item(), kGlint);
}

/// An icon, if any, and a label, from the left of `box`.
void draw_labelled(Icon icon, std::string_view label, const Box& box, ImU32 colour) {
  const float indent = icon == Icon::kBlank ? 0 : ems(kIconEms);
  draw_icon(icon, {box.corner, {ems(1.35F), box.size.y}}, colour);
  draw_text(label, {moved(box.corner, indent, 0), moved(box.size, -indent, 0)}, colour);
}

float labelled_width(Icon icon, std::string_view label) {
  return text_width(label) + (icon == Icon::kBlank ? 0 : ems(kIconEms));
}

/// Of the last item.
Box slider_track() {
  return {moved(last_item().at(0, 0.5F), ems(kKnobEms), -ems(0.12F)),
          {std::max(last_item().size.x - 2 * ems(kKnobEms), 1.0F), nearest(ems(0.24F))}};
}

/// `draw_track` is given the track and the place.
template <typename DrawTrack>
std::optional<float> slider_with(const char* id, float place, ImVec2 size, DrawTrack draw_track) {
  clickable_as(id, size);
  const float radius = ems(kKnobEms);
  const Box track = slider_track();
  const bool held = ImGui::IsItemActive() || ImGui::IsItemDeactivated();
  if (held && ImGui::IsMousePosValid())
    place = (ImGui::GetMousePos().x - track.corner.x) / track.size.x;
  place = saturate(place);
  draw_track(track, place);
  fill_circle(track.at(place, 0.5F), held || ImGui::IsItemHovered() ? radius : 0.8F * radius, kInk);
  return held ? std::optional{place} : std::nullopt;
}

void floating_text(std::string_view line, std::string_view key) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ems(0.6F), ems(0.4F)});
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(ems(22));
  text(line);
  ImGui::PopTextWrapPos();
  if (!key.empty()) {
    ImGui::SameLine(0, ems(0.8F));
    text(key, kAccent);
  }
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

}  // namespace

float share_of_line(int items) {
  const float gaps = real(items - 1) * ImGui::GetStyle().ItemSpacing.x;
  return std::max(std::floor((free_width() - gaps) / real(items)), 1.0F);
}

void text(std::string_view line, ImU32 colour) {
  Gui::current().fonts().want(line);
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(line.data(), line.data() + line.size());
  ImGui::PopStyleColor();
  Gui::current().note_label(line, last_item());
}

void heading(std::string_view title) {
  if (ImGui::GetCursorPosY() > ems(1)) ImGui::Dummy({0, ems(0.3F)});
  text(title, kAccent);
}

bool fold(const char* title, std::string_view in_use, bool open_at_first) {
  bool& open = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(title), open_at_first);
  if (clickable(title, {free_width(), ImGui::GetFrameHeight()})) open = !open;
  glint_if_hovered();
  draw_labelled(open ? Icon::kDown : Icon::kRight, title, last_item(), open ? kInk : kFaint);
  if (!open)
    draw_text(in_use, {last_item().at(0.55F, 0), {0.42F * last_item().size.x, last_item().size.y}},
              kAccent, 1);
  return open;
}

void tooltip(std::string_view line, std::string_view key) {
  constexpr float kDelaySeconds = 0.3F;
  if (line.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  const bool lies_under_another =
      ImGui::GetItemID() != 0 && context.HoveredId != ImGui::GetItemID();
  // After a click it would hide what the click has brought up.
  const bool was_clicked = context.LastActiveId == context.HoveredId &&
                           context.LastActiveIdTimer < context.HoveredIdTimer;
  if (context.HoveredIdTimer < kDelaySeconds || lies_under_another || was_clicked) return;
  // Near the bottom it would be pushed up over the very thing that it explains.
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 above{ImGui::GetMousePos().x, last_item().corner.y - ems(0.3F)};
  if (above.y > screen.y - ems(5)) ImGui::SetNextWindowPos(above, 0, {above.x / screen.x, 1});
  floating_text(line, key);
}

void text_beside(std::string_view line) {
  ImGui::SetNextWindowPos({ImGui::GetWindowPos().x - ems(0.4F), last_item().corner.y}, 0, {1, 0});
  floating_text(line, {});
}

bool button(Icon icon, std::string_view label, float width, bool lit) {
  const float content = labelled_width(icon, label);
  const bool clicked =
      clickable(label, {width > 0 ? width : content + ems(1.4F), ImGui::GetFrameHeight()});
  const Box box = last_item();
  const float margin = std::max((box.size.x - content) / 2, 0.0F);
  fill_box(box, lit ? kChosen : kWell);
  glint_if_hovered();
  draw_labelled(icon, label, {moved(box.corner, margin, 0), moved(box.size, -margin, 0)}, kInk);
  return clicked;
}

bool icon_button(const char* id, Icon icon, float side, ImU32 colour) {
  const bool clicked = clickable_as(id, {side, side});
  glint_if_hovered();
  const Box box = last_item();
  draw_icon(icon, {box.at(0.1F, 0.1F), {0.8F * side, 0.8F * side}}, colour);
  return clicked;
}

bool menu_item(Icon icon, std::string_view label, std::string_view key, bool lit) {
  const bool clicked = clickable(
      label, {std::min(ems(17), ImGui::GetIO().DisplaySize.x - ems(1)), ems(kMenuItemEms)});
  if (clicked) ImGui::CloseCurrentPopup();
  glint_if_hovered();
  const Box inner{moved(last_item().corner, ems(0.3F), 0), moved(last_item().size, -ems(0.6F), 0)};
  const float key_width = key.empty() ? 0 : 0.8F * text_width(key) + ems(0.3F);
  draw_labelled(icon, label, {inner.corner, moved(inner.size, -key_width, 0)},
                lit ? kAccent : kInk);
  draw_text(key, inner, kFaint, 1, Fonts::Face::kSmall);
  return clicked;
}

bool choice(std::string_view name, std::string_view description, bool chosen) {
  const Box row{moved(ImGui::GetCursorScreenPos(), ems(0.3F), 0),
                {free_width() - ems(0.3F), ems(1)}};
  ImGui::PushID(name.data(), name.data() + name.size());
  const bool clicked = ImGui::Selectable("##choice", chosen);
  ImGui::PopID();
  if (!ImGui::IsItemVisible()) {
    Gui::current().note_label(name, row);
    return clicked;
  }
  const float indent = std::max(ems(6.5F), text_width(name) + ems(0.7F));
  draw_text(name, row, kInk);
  draw_text(description, {moved(row.corner, indent, 0), moved(row.size, -indent, 0)},
            chosen ? kInk : kFaint);
  return clicked;
}

bool switch_button(bool on) {
  const bool clicked = clickable_as("switch", {ems(2.1F), ImGui::GetFrameHeight()});
  const float radius = ems(0.55F);
  const Box track{moved(last_item().at(0, 0.5F), 0, -radius), {ems(2.1F), 2 * radius}};
  fill_box(track, on ? kAccent : kRaised, radius);
  fill_circle(moved(track.at(on ? 1 : 0, 0.5F), on ? -radius : radius, 0), 0.75F * radius,
              on || ImGui::IsItemHovered() ? IM_COL32_WHITE : kFaint);
  return clicked;
}

std::optional<float> slider(const char* id, float place, ImVec2 size, float origin) {
  return slider_with(id, place, size, [origin](const Box& track, float at) {
    fill_box(track, kRaised, 0);
    fill_box(
        {track.at(std::min(at, origin), 0), {std::abs(at - origin) * track.size.x, track.size.y}},
        kAccent, 0);
  });
}

std::optional<float> slider(const char* id, float place, ImVec2 size,
                            std::span<const SliderStretch> stretches) {
  return slider_with(id, place, size, [stretches](const Box& track, float at) {
    const auto fill = [&](float from, float to, ImU32 colour) {
      if (to > from)
        fill_box({track.at(from, -0.25F), {(to - from) * track.size.x, 1.5F * track.size.y}},
                 colour, 0);
    };
    for (const auto& [from, to, colour] : stretches) {
      const float end = to - std::min(2 / track.size.x, (to - from) / 4);
      fill(from, std::min(at, end), colour);
      fill(std::max(at, from), end, dimmed(colour));
    }
  });
}

void mark_slider(float place) {
  const Box track = slider_track();
  fill_box({moved(track.at(place, 0.5F), -ems(0.08F), -ems(0.5F)), {ems(0.16F), ems(1)}}, kCool, 0);
}

std::size_t choice_buttons(std::span<const std::string_view> labels, std::size_t chosen,
                           float width) {
  const float gap = ems(0.2F);
  const float each = (width + gap) / real(labels.size()) - gap;
  std::size_t now = chosen;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    if (button(Icon::kBlank, labels[i], each, i == chosen)) now = i;
  }
  return now;
}

bool begin_picker(std::string_view current, float width) {
  const Box box{ImGui::GetCursorScreenPos(), {width, ImGui::GetFrameHeight()}};
  Gui::current().note_label("list", box);
  fill_box(box, kWell);
  draw_text(current, {moved(box.corner, ems(0.5F), 0), moved(box.size, -ems(2), 0)}, kInk);
  draw_icon(Icon::kDown, {moved(box.at(1, 0), -box.size.y, 0), {box.size.y, box.size.y}}, kFaint);

  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float list_width = std::min(ems(32), screen.x);
  ImGui::SetNextWindowSizeConstraints({list_width, 0},
                                      {list_width, std::min(ems(30), 0.6F * screen.y)});
  ImGui::SetNextItemWidth(width);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, kGlint);
  const bool open = ImGui::BeginCombo("##picker", nullptr, ImGuiComboFlags_NoArrowButton);
  ImGui::PopStyleColor(2);
  return open;
}

bool text_box(const char* hint, std::string& entered, float width) {
  Gui::current().fonts().want(entered);
  ImGui::PushID(hint);
  ImGui::SetNextItemWidth(width);
  const bool done =
      ImGui::InputTextWithHint("##text", hint, &entered, ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::PopID();
  Gui::current().note_label(hint, last_item());
  Gui::current().note_label(entered, last_item());
  return done;
}

bool text_entry(const char* hint, std::string_view label, std::string& entered) {
  bool submitted = text_box(hint, entered, free_width() - text_width(label) - ems(1.9F));
  ImGui::SameLine();
  submitted |= button(Icon::kBlank, label, free_width());
  return submitted && !trimmed(entered).empty();
}

void begin_fixed(const char* id, const Box& box, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(box.corner);
  ImGui::SetNextWindowSize(box.size);
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse);
}

}  // namespace emberscope
