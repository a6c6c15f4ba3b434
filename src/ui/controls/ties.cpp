#include "ui/controls/ties.hpp"

#include <fmt/format.h>

#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

constexpr float kSignalNameEms = 5.6F;
constexpr float kTraceEms = 4.5F;

bool is_tied(const Panel& panel, const Setting& setting) {
  return std::ranges::count(panel.settings.look.ties, &setting, &Tie::setting) > 0;
}

/// As far as a tie's slider goes, either way.
float reach_of(const Setting& setting) {
  return std::min(setting.range.most - setting.range.least, 8.0F);
}

void draw_trace(const Panel& panel, const Tie& tie, const Box& box, ImU32 colour) {
  std::array<float, RecentSound::kPoints> levels{};
  for (int i = 0; i < std::ssize(levels); ++i) levels[i] = panel.recent_sound.level(tie, i);
  const float least = std::ranges::min(levels) < 0 ? -1 : 0;
  std::array<ImVec2, levels.size()> points{};
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] =
        box.at(real(i) / (points.size() - 1), mix(0.9F, 0.1F, (levels[i] - least) / (1 - least)));
  fill_box(box, IM_COL32(0, 0, 0, 90), ems(0.15F));
  ImGui::GetWindowDrawList()->AddPolyline(points.data(), points.size(), colour, 0, ems(0.08F));
}

/// The signal's name and its trace, from the left of the last item.
void draw_signal(const Panel& panel, const Tie& tie, ImU32 colour) {
  const Box row = last_item();
  draw_text(signals()[tie.signal.index].entry.name, {row.corner, {ems(kSignalNameEms), row.size.y}},
            kInk);
  draw_trace(
      panel, tie,
      {moved(row.corner, ems(kSignalNameEms), ems(0.1F)), {ems(kTraceEms), row.size.y - ems(0.2F)}},
      colour);
}

void tie_row(const Panel& panel, const Tie& tie) {
  const float height = ImGui::GetFrameHeight();
  ImGui::PushID(&signals()[tie.signal.index]);
  ImGui::InvisibleButton("signal", {ems(kSignalNameEms + kTraceEms), height});
  draw_signal(panel, tie, kCool);
  tooltip(signals()[tie.signal.index].entry.description);
  ImGui::SameLine();

  // Small amounts are the usual ones, and get most of the slider.
  const float reach = reach_of(*tie.setting);
  const float place = std::copysign(std::sqrt(std::abs(tie.amount) / reach), tie.amount);
  const ImVec2 size{free_width() - ems(3) - height, height};
  if (const auto held = slider("amount", (place + 1) / 2, size, 0.5F)) {
    const float off = 2 * *held - 1;
    const float amount = nearest(100 * reach * off * std::abs(off)) / 100;
    if (amount != tie.amount) panel.send(SetTie{{tie.setting, tie.signal, amount}});
  }
  tooltip("How far the signal moves it, and which way");
  draw_text(fmt::format("{:+.2f}", tie.amount), {last_item().at(1, 0), {ems(3), height}}, kFaint,
            1);
  ImGui::SameLine(0, ems(3));
  if (icon_button("untie", Icon::kClose, height, kFaint)) panel.send(SetTie{tie, true});
  tooltip("Untie");
  ImGui::PopID();
}

void offer_signal(const Panel& panel, const Tie& tie) {
  const Entry& signal = signals()[tie.signal.index].entry;
  if (ImGui::Selectable(fmt::format("##{}", signal.name).c_str(), false,
                        ImGuiSelectableFlags_DontClosePopups, {0, ems(1.1F)}))
    panel.send(SetTie{tie});
  draw_signal(panel, tie, kFaint);
  const float indent = ems(kSignalNameEms + kTraceEms + 0.6F);
  draw_text(signal.description,
            {moved(last_item().corner, indent, 0), moved(last_item().size, -indent, 0)}, kFaint, 0,
            Fonts::Face::kSmall);
}

void tie_list(const Panel& panel, const Setting& setting) {
  const Ties& ties = panel.settings.look.ties;
  if (is_tied(panel, setting)) heading(fmt::format("The {} moves with", setting.title()));
  for (const Tie& tie : ties) {
    if (tie.setting == &setting) tie_row(panel, tie);
  }
  if (ties.full()) return text(fmt::format("A scene holds {} ties at most.", Ties::kMost), kFaint);
  heading(is_tied(panel, setting) ? "Add another" : fmt::format("Tie the {} to", setting.title()));
  const bool at_its_top = as_number(setting.get(panel.settings)) >= setting.range.most;
  const float amount = (at_its_top ? -0.1F : 0.1F) * nearest(10 * reach_of(setting)) / 10;
  for (std::size_t index = 0; index < signals().size(); ++index) {
    const auto is_it = [&](const Tie& tie) {
      return tie.setting == &setting && tie.signal.index == index;
    };
    if (std::ranges::none_of(ties, is_it))
      offer_signal(panel, {&setting, {index}, nearest(100 * amount) / 100});
  }
}

}  // namespace

void tie_button(const Panel& panel, const Setting& setting, ImVec2 size) {
  if (ImGui::InvisibleButton("tie", size)) ImGui::OpenPopup("ties");
  Gui::current().note_label("tie", last_item());
  const bool tied = is_tied(panel, setting);
  draw_icon(Icon::kTie, {last_item().at(0.15F, 0), {0.85F * size.x, size.y}},
            ImGui::IsItemHovered() ? kInk
            : tied                 ? kCool
                                   : IM_COL32(110, 102, 100, 255));
  tooltip(tied ? "It moves with the music. Click to change how" : "Tie it to the music");
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(ems(32), screen.x);
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::min(ems(20), screen.y / 2)});
  // Clear of the row, whose mark shows what the ties do.
  const bool above = last_item().corner.y > screen.y / 2;
  ImGui::SetNextWindowPos({screen.x - ems(0.2F), last_item().at(0, above ? 0 : 1).y}, 0,
                          {1, above ? 1.0F : 0.0F});
  if (!ImGui::BeginPopup("ties")) return;
  tie_list(panel, setting);
  ImGui::EndPopup();
}

void tie_rows(const Panel& panel) {
  const Setting* last = nullptr;
  for (const Tie& tie : panel.settings.look.ties) {
    if (std::exchange(last, tie.setting) != tie.setting)
      text(fmt::format("The {} moves with", tie.setting->title()), kFaint);
    ImGui::PushID(tie.setting);
    tie_row(panel, tie);
    ImGui::PopID();
  }
}

std::optional<float> tied_value(const Panel& panel, const Setting& setting) {
  if (!is_tied(panel, setting)) return std::nullopt;
  return as_number(setting.get(
      ShowSettings{.look = with_ties(panel.settings.look, panel.show.signal_source())}));
}

}  // namespace emberscope
