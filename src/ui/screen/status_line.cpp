#include "ui/screen/status_line.hpp"

#include <fmt/format.h>

#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

std::string heard_text(const Panel& panel) {
  const std::optional<PlayerStatus>& player = panel.music.player;
  if (panel.show.audio.silent_seconds > 1) return panel.music.is_paused() ? "Paused" : "Silence";
  if (player && player->playing && !player->muted && !player->title.empty())
    return track_title(player->artist, player->title);
  return panel.music.sound.device;
}

}  // namespace

std::string tempo_text(const Rhythm& rhythm) {
  return rhythm.locked ? fmt::format("{:.0f} bpm", rhythm.bpm) : "No beat";
}

std::string director_text(const Snapshot& now) {
  const ShowStatus& show = now.show;
  if (show.coming) return "Next: " + show.coming->title();
  if (!now.settings.director.on || now.settings.paused) return "Held";
  if (show.director == Director::State::kIdle) return "Waits for music";
  return show.seconds_to_change < 1 ? "Changes soon"
                                    : "Changes in " + clock_time(show.seconds_to_change);
}

float draw_status_line(const Panel& panel, const Box& room) {
  const Box line{room.corner, {room.size.x, ems(2.3F)}};
  const bool held = !panel.settings.director.on;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  begin_fixed("status line", line, ImGuiWindowFlags_NoInputs);
  ImGui::PopStyleVar();

  // From the right, in cells of fixed widths, so that nothing shifts as the numbers run.
  float right = line.end().x - ems(0.5F);
  const auto cell = [&](Icon icon, std::string_view words, float width, ImU32 colour) {
    right -= width;
    draw_icon(icon, {{right, line.corner.y}, {ems(1.15F), line.size.y}}, colour);
    draw_text(words, {{right + ems(1.5F), line.corner.y}, {width - ems(2), line.size.y}},
              colour == kFaint ? kInk : colour);
  };
  if (panel.now.capture.recording) cell(Icon::kRecord, "Recording", ems(6.5F), kAlarm);
  const bool coming = panel.show.coming != nullptr;
  cell(held && !coming ? Icon::kHold : Icon::kTimer, director_text(panel.now), ems(11),
       held || coming ? kAccent : kFaint);
  cell(Icon::kScenes, panel.show.scene->title(), ems(8.5F), kFaint);
  cell(Icon::kNote, tempo_text(panel.show.audio.rhythm), ems(6), kFaint);
  cell(Icon::kListen, heard_text(panel), right - line.corner.x - ems(0.8F), kFaint);
  ImGui::End();
  return line.size.y;
}

}  // namespace emberscope
