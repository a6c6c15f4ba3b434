#include "ui/widgets/drawing.hpp"

#include <fmt/format.h>

#include "emberscope/base/text.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace emberscope {
namespace {

float height_of(const ImFont& font) {
  return nominal_height(font) * ImGui::GetIO().FontGlobalScale;
}

float width_in(ImFont& font, std::string_view line) {
  return font.CalcTextSizeA(height_of(font), FLT_MAX, 0, line.data(), line.data() + line.size()).x;
}

std::string shortened(ImFont& font, std::string_view line, float width) {
  if (width_in(font, line) <= width + 1) return std::string{line};
  const char* end = line.data();
  font.CalcTextSizeA(height_of(font), width - width_in(font, "…"), 0, line.data(),
                     line.data() + line.size(), &end);
  return end == line.data() ? "" : std::string{trimmed({line.data(), end})} + "…";
}

}  // namespace

void fill_box(const Box& box, ImU32 colour, float rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(box.corner, box.end(), ImGui::GetColorU32(colour),
                                            rounding);
}

void fill_circle(ImVec2 centre, float radius, ImU32 colour) {
  ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius, ImGui::GetColorU32(colour), 20);
}

void draw_frame(const Box& box, bool chosen) {
  if (!chosen && !ImGui::IsItemHovered()) return;
  ImGui::GetWindowDrawList()->AddRect(box.corner, box.end(), chosen ? kAccent : kInk, 0, 0,
                                      ems(0.12F));
}

float text_width(std::string_view line) { return width_in(*ImGui::GetFont(), line); }

void draw_text(std::string_view line, const Box& box, ImU32 colour, float align, Fonts::Face face) {
  line = line.substr(0, line.find('\n'));
  if (line.empty()) return;
  Gui::current().fonts().want(line);
  ImFont* font = Fonts::face(face);
  const std::string shown = shortened(*font, line, box.size.x);
  const ImVec2 place = moved(box.corner, align * (box.size.x - width_in(*font, shown)),
                             (box.size.y - height_of(*font)) / 2);
  Gui::current().note_label(line, {place, {width_in(*font, shown), height_of(*font)}});
  ImGui::GetWindowDrawList()->AddText(font, height_of(*font), place, ImGui::GetColorU32(colour),
                                      shown.c_str());
}

void draw_icon(Icon icon, const Box& box, ImU32 colour) {
  if (icon == Icon::kBlank) return;
  Gui::current().fonts().want(icon);
  ImFont* font = Fonts::face(Fonts::Face::kIcons);
  const auto letter = static_cast<ImWchar>(icon);
  if (!has_glyph(*font, letter)) return;
  const float side = std::min({height_of(*font), box.size.x, box.size.y});
  font->RenderChar(ImGui::GetWindowDrawList(), side,
                   moved(box.at(0.5F, 0.5F), -side / 2, -0.48F * side), ImGui::GetColorU32(colour),
                   letter);
}

ImU32 screen_colour(Colour colour) { return IM_COL32(colour.red, colour.green, colour.blue, 255); }

void draw_strip(const Colours& colours, const Box& box) {
  constexpr int kPieces = 17;  // Of 15 heats each.
  for (int i = 0; i < kPieces; ++i) {
    const ImU32 left = screen_colour(colours[15 * i]);
    const ImU32 right = screen_colour(colours[15 * i + 15]);
    ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
        box.at(real(i) / kPieces, 0), box.at(real(i + 1) / kPieces, 1), left, right, right, left);
  }
}

}  // namespace emberscope
