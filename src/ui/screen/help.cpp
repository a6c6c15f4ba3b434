#include "ui/screen/help.hpp"

#include <array>

namespace emberscope {
namespace {

constexpr float kNarrowestColumnEms = 18;
constexpr float kHelpColumnEms = 21;
constexpr float kHelpRowEms = 1.3F;

struct HelpGroup {
  std::string_view title;
  std::vector<ControlHelp> lines;

  /// With the title and a gap.
  int rows() const { return static_cast<int>(lines.size()) + 2; }
};

std::vector<HelpGroup> help_groups(const std::vector<ControlHelp>& keys) {
  std::vector<HelpGroup> groups{{"The mouse",
                                 {{"Move it", "Show the bar"},
                                  {"Right-click", "Menu"},
                                  {"Double-click", "Full screen"},
                                  {"Drop a file", "Music or a palette"}}}};
  constexpr std::array kTitles{"Play music",    "Choose scenes",    "Change the look",
                               "Run the party", "Correct the beat", "The window"};
  for (std::size_t topic = 0; topic < kTitles.size(); ++topic) {
    HelpGroup group{kTitles[topic]};
    std::ranges::copy_if(keys, std::back_inserter(group.lines),
                         [&](const ControlHelp& key) { return key.topic == KeyTopic(topic); });
    if (!group.lines.empty()) groups.push_back(std::move(group));
  }
  return groups;
}

/// Calls `place` with each group, its column and its first row, in columns of `rows` at most. Says
/// how many columns that takes.
template <typename Place>
int flow(const std::vector<HelpGroup>& groups, int rows, Place place) {
  int column = 0;
  int row = 0;
  for (const HelpGroup& group : groups) {
    if (row + group.rows() > rows) {
      ++column;
      row = 0;
    }
    place(group, column, row);
    row += group.rows();
  }
  return column + 1;
}

int fewest_rows(const std::vector<HelpGroup>& groups, int columns) {
  int rows = std::ranges::max(groups, {}, &HelpGroup::rows).rows();
  while (flow(groups, rows, [](const HelpGroup&, int, int) {}) > columns) ++rows;
  return rows;
}

void draw_group(const HelpGroup& group, Box row) {
  draw_text(group.title, row, kAccent);
  for (const ControlHelp& line : group.lines) {
    row.corner.y += row.size.y;
    const float key_width = text_width(line.control) + ems(0.5F);
    draw_text(line.effect, {row.corner, moved(row.size, -key_width, 0)}, kFaint);
    draw_text(line.control, row, kInk, 1);
  }
}

}  // namespace

void draw_help(const Panel& panel) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 room = moved(screen, -ems(1), -ems(1));
  const std::vector<HelpGroup> groups = help_groups(panel.now.controllers.keys);
  const int columns = std::clamp(static_cast<int>(room.x / ems(kNarrowestColumnEms)), 1, 3);
  const float height = ems(kHelpRowEms) * real(fewest_rows(groups, columns) - 1);
  const ImVec2 size{std::min(room.x, ems(kHelpColumnEms * real(columns) + 1)),
                    std::min(room.y, height + ems(3.8F))};

  if (!has_popup()) ImGui::SetNextWindowFocus();
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  begin_fixed("help", {{(screen.x - size.x) / 2, (screen.y - size.y) / 2}, size});
  ImGui::PopStyleVar();
  ImGui::AlignTextToFramePadding();
  text("Help");
  ImGui::SameLine(size.x - ems(2.2F));
  if (icon_button("close", Icon::kClose, ImGui::GetFrameHeight()))
    panel.send(set(kSetting.window.help, false));
  ImGui::BeginChild("groups");
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float gap = ems(1.5F);
  const float pitch = (free_width() - ems(0.4F) + gap) / real(columns);
  flow(groups, fewest_rows(groups, columns), [&](const HelpGroup& group, int column, int row) {
    draw_group(group, {moved(corner, pitch * real(column), ems(kHelpRowEms) * real(row)),
                       {pitch - gap, ems(kHelpRowEms)}});
  });
  ImGui::Dummy({0, height});
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace emberscope
