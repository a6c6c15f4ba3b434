#pragma once

#include <string>
#include <string_view>

#include "emberscope/base/text.hpp"
#include "emberscope/stages/colour.hpp"
#include "ui/widgets/gui.hpp"

// Paints in the current window, takes no room in its layout, and fades with it.

namespace emberscope {

void fill_box(const Box& box, ImU32 colour, float rounding = ImGui::GetStyle().FrameRounding);
void fill_circle(ImVec2 centre, float radius, ImU32 colour);
/// Round a tile that is chosen, or is the last item and has the mouse on it.
void draw_frame(const Box& box, bool chosen);

float text_width(std::string_view line);
/// Midway down `box`, and cut short with "…" to fit it. `align` is from 0, left, to 1, right.
void draw_text(std::string_view line, const Box& box, ImU32 colour, float align = 0,
               Fonts::Face face = Fonts::Face::kText);
/// In the middle of `box`, and smaller if that is too small.
void draw_icon(Icon icon, const Box& box, ImU32 colour);

ImU32 screen_colour(Colour colour);
void draw_strip(const Colours& colours, const Box& box);

}  // namespace emberscope
