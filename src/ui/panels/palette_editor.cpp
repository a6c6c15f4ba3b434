#include "ui/panels/palette_editor.hpp"

#include <fmt/format.h>

#include "emberscope/base/error.hpp"
#include "emberscope/stages/colour_list.hpp"
#include "emberscope/stages/light.hpp"

namespace emberscope {
namespace {

constexpr std::string_view kEditedLabel = "own";
constexpr float kHandleEms = 0.55F;

int heat_under_mouse(const Box& strip) {
  return round_to_int(255 * saturate((ImGui::GetMousePos().x - strip.corner.x) / strip.size.x));
}

void pick_colour(Colour& colour, float width) {
  std::array channels{real(colour.red) / 255, real(colour.green) / 255, real(colour.blue) / 255};
  ImGui::SetNextItemWidth(width);
  if (!ImGui::ColorPicker3("##colour", channels.data(),
                           ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                               ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_DisplayHex))
    return;
  const auto byte = [&](std::size_t index) { return round_to_int(255 * channels[index]); };
  colour = rgb(byte(0), byte(1), byte(2));
}

void second_palette_row(const Panel& panel) {
  const std::string_view second = second_palette_in_use(panel.settings);
  if (second.empty()) return;
  ImGui::Spacing();
  text(fmt::format("Parts of this scene have a second palette, {}.", second), kFaint);
  if (button(Icon::kBlank, "Use this one everywhere", free_width()))
    panel.send(set(kSetting.look.palette.spread, 0.0F));
}

}  // namespace

std::string_view second_palette_in_use(const Settings& settings) {
  const PaletteSettings& palette = settings.look.palette;
  const bool shows = settings.finish_on && palette.second.palette && palette.spread > 0;
  return shows ? palette.second.palette->label() : std::string_view{};
}

bool PaletteEditor::draw(const Panel& panel) {
  follow(panel.settings.look.palette.name);
  const Gradient before = stops_;
  text("From cold to hot. Drag a stop, or click the strip to add one.", kFaint);
  strip();
  pick_colour(stops_[chosen_].colour, share_of_line(2) + ems(1));
  ImGui::SameLine();
  ImGui::BeginGroup();
  stop_controls();
  sources(panel);
  ImGui::EndGroup();
  chosen_ = std::min(chosen_, stops_.size() - 1);
  if (!problem_.empty()) text(problem_, kAlarm);
  if (stops_ != before) {
    problem_.clear();
    sent_.push_back(spelled_out(kEditedLabel, blended(stops_)));
    panel.send(set(kSetting.look.palette.name, sent_.back()));
  }
  const bool goes_on = last_row(panel);
  second_palette_row(panel);
  return goes_on;
}

/// A palette from elsewhere, such as a picture's or an undo's, gets stops of its own.
void PaletteEditor::follow(const PaletteRef& showing) {
  if (std::exchange(seen_, showing) == showing) return;
  const auto sent = std::ranges::find(sent_, showing);
  if (sent != sent_.end()) {
    sent_.erase(sent_.begin(), sent + 1);
  } else {
    stops_ = stops_of(showing->colours);
    chosen_ = stops_.size() / 2;
    problem_.clear();
  }
}

void PaletteEditor::strip() {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Box strip{moved(corner, ems(kHandleEms), 0),
                  {free_width() - 2 * ems(kHandleEms), ems(2.4F)}};
  const Colours colours = blended(stops_);
  draw_strip(colours, strip);
  for (std::size_t index = 0; index < stops_.size(); ++index) handle(index, strip);
  ImGui::SetCursorScreenPos(strip.corner);
  if (ImGui::InvisibleButton("strip", strip.size)) {
    chosen_ = stops_.size();
    stops_.push_back({heat_under_mouse(strip), colours[heat_under_mouse(strip)]});
  }
  ImGui::Dummy({0, ems(1.4F)});
}

void PaletteEditor::handle(std::size_t index, const Box& strip) {
  ColourStop& stop = stops_[index];
  const float radius = ems(kHandleEms);
  const ImVec2 foot = strip.at(real(stop.heat) / 255, 1);
  ImGui::SetCursorScreenPos(moved(foot, -radius, 0));
  ImGui::PushID(static_cast<int>(index));
  ImGui::InvisibleButton("stop", {2 * radius, 3 * radius});
  ImGui::PopID();
  Gui::current().note_label("stop", last_item());
  if (ImGui::IsItemActive()) chosen_ = index;
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2))
    stop.heat = heat_under_mouse(strip);
  const ImU32 rim = index == chosen_ ? kAccent : ImGui::IsItemHovered() ? kInk : kFaint;
  fill_box({moved(foot, -1, 0), {2, radius}}, rim, 0);
  fill_circle(moved(foot, 0, 1.6F * radius), radius, rim);
  fill_circle(moved(foot, 0, 1.6F * radius), 0.75F * radius, screen_colour(stop.colour));
}

void PaletteEditor::stop_controls() {
  if (button(Icon::kDelete, "Remove stop", free_width()) && stops_.size() > 2)
    stops_.erase(stops_.begin() + static_cast<std::ptrdiff_t>(chosen_));
  if (button(Icon::kSwap, "Reverse", free_width())) {
    for (ColourStop& stop : stops_) stop.heat = 255 - stop.heat;
  }
}

void PaletteEditor::sources(const Panel& panel) {
  heading("Take colours from");
  if (button(Icon::kImage, "A picture…", free_width())) panel.send(FileChoice::kColours);
  const auto cover = panel.music.player ? panel.pictures.cover(panel.music.player->cover) : nullptr;
  if (button(Icon::kNote, "The cover", free_width())) {
    problem_ = cover ? "" : "What is playing has no cover.";
    if (cover) stops_ = stops_from(*cover);
  }
  if (button(Icon::kPaste, "The clipboard", free_width())) paste(panel);
  tooltip("Hex codes, rgb(), a style sheet, or a link from a palette site");
}

void PaletteEditor::paste(const Panel& panel) {
  constexpr std::size_t kLongestList = 100'000;
  constexpr std::size_t kMostColourStops = 24;
  try {
    const char* pasted = ImGui::GetClipboardText();
    const std::string_view list = pasted != nullptr ? pasted : "";
    if (list.size() > kLongestList) throw Error("The clipboard holds more than a list of colours.");
    std::vector<Colour> colours = listed_colours(list);
    if (colours.size() < 2) throw Error("Copy two colours or more, like #100030 #ff8800.");
    // Most of a picture is cold, and a palette site's first colour would flood it.
    if (luma(colours.front()) > 0.04F) colours.insert(colours.begin(), Colour{});
    if (colours.size() > kMostColourStops)
      return panel.send(
          set(kSetting.look.palette.name, spelled_out(kEditedLabel, spread_colours(colours))));
    stops_.clear();
    for (const Colour colour : colours)
      stops_.push_back({static_cast<int>(255 * stops_.size() / (colours.size() - 1)), colour});
  } catch (const Error& error) {
    problem_ = error.what();
  }
}

bool PaletteEditor::last_row(const Panel& panel) {
  ImGui::Spacing();
  if (text_entry("A name, to use it in other scenes", "Save", name_)) {
    panel.send(SavePalette{name_});
    return false;
  }
  return !button(Icon::kBlank, "Done", free_width(), true);
}

}  // namespace emberscope
