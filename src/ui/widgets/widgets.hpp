#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/widgets/drawing.hpp"

// Plain widgets, which know nothing of the show. Those that give a bool say whether they were used.
// Users' text is only ever drawn as it is: never as a format, or as a label, which has a syntax.

namespace emberscope {

constexpr float kMenuItemEms = 1.55F;

/// What is left of the line.
inline float free_width() { return std::max(ImGui::GetContentRegionAvail().x, 1.0F); }
/// The width of each of so many items that share the line.
float share_of_line(int items);

void text(std::string_view line, ImU32 colour = kInk);
void heading(std::string_view title);
/// A heading that opens and closes. Says whether it is open. While closed, it names what is
/// `in_use`.
bool fold(const char* title, std::string_view in_use = {}, bool open_at_first = false);
/// For the last item.
void tooltip(std::string_view line, std::string_view key = {});
/// Floats to the left of the panel, level with the last item.
void text_beside(std::string_view line);

/// A width of 0 fits the label.
bool button(Icon icon, std::string_view label, float width = 0, bool lit = false);
/// Has no face until the mouse is on it.
bool icon_button(const char* id, Icon icon, float side, ImU32 colour = kInk);
bool menu_item(Icon icon, std::string_view label, std::string_view key = {}, bool lit = false);
/// A row of a list.
bool choice(std::string_view name, std::string_view description, bool chosen);
bool switch_button(bool on);

/// Places are shares of its length, and it is filled from `origin`. Gives the place at which it is
/// held, and at last where it was let go.
std::optional<float> slider(const char* id, float place, ImVec2 size, float origin = 0);
struct SliderStretch {
  float from;
  float to;
  ImU32 colour;
};

/// The same, with its track in stretches that are dimmed beyond its place.
std::optional<float> slider(const char* id, float place, ImVec2 size,
                            std::span<const SliderStretch> stretches);
/// Shows a second place on the last slider.
void mark_slider(float place);

/// A row of buttons of which one is lit. Gives the one that is from now on.
std::size_t choice_buttons(std::span<const std::string_view> labels, std::size_t chosen,
                           float width);

/// A box that opens a list. If it says so, add choices and call ImGui::EndCombo.
bool begin_picker(std::string_view current, float width);

/// Says whether Enter was pressed in it.
bool text_box(const char* hint, std::string& entered, float width);
/// A text box and a button. Says whether some text was submitted.
bool text_entry(const char* hint, std::string_view label, std::string& entered);

/// Opens a window that the user can neither move nor size.
void begin_fixed(const char* id, const Box& box, ImGuiWindowFlags flags = 0);

}  // namespace emberscope
