#include "ui/cards.hpp"

#include <fmt/format.h>

#include <numeric>

namespace emberscope {
namespace {

struct Status {
  std::string what;
  std::string advice;
};

Status sound_status(const Panel& panel) {
  const SoundStatus& sound = panel.view.sound;
  const Engine& engine = panel.engine;
  // A gap between two songs is not worth a word, but a first launch in silence is.
  const bool quiet = engine.audio().silent_seconds > (engine.heard_ticks() == 0 ? 1.5F : 6.0F);
  switch (sound.state) {
    case SoundState::kNoServer:
      return {"No sound server was found, so this is the built-in demo music, unheard.",
              "Start PulseAudio or PipeWire, or drop music on the window."};
    case SoundState::kSourceGone:
      return {fmt::format("The input '{}' is not there.", panel.settings.source),
              "Plug it in, or choose another under Sound in the panels."};
    case SoundState::kStalled:
      return {"The sound has stopped arriving.", "Waiting for the sound server."};
    case SoundState::kNoOutput:
      return {"There is no working sound output.", "The music runs on, unheard, until there is."};
    case SoundState::kPaused: return {"Paused: " + sound.device, {}};
    case SoundState::kListening:
      if (!quiet) return {};
      return {fmt::format("Nothing is heard on {}.", sound.device),
              "Play music in any program, drop a song here, or choose a source under Sound in the "
              "panels."};
    default: return {};
  }
}

}  // namespace

void draw_notices(Notices& notices, ImVec2 room) {
  if (notices.current().empty()) return;
  begin_card("notices", {ems(1), room.y - ems(1)}, {0, 1});
  for (const Notices::Notice& notice : notices.current()) {
    text(notice.text, notice.kind == Notices::Kind::kProblem ? kAlarm : kInk);
  }
  end_card();
}

void draw_status(const Panel& panel, ImVec2 room) {
  const std::string& learning = panel.view.controllers.learning;
  Status status = sound_status(panel);
  if (panel.settings.paused && !panel.settings.window.panels && !panel.settings.window.desk) {
    status = {"The fire is paused.", "Resume it under Lab in the panels."};
  }
  if (!learning.empty()) {
    status = {fmt::format("Turn a knob or hit a pad for '{}'.", learning),
              "Click anywhere to give up."};
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) panel.requests.learn = "";
  }
  if (status.what.empty()) return;
  begin_card("status", {room.x / 2, ems(1)}, {0.5F, 0});
  text(status.what);
  if (!status.advice.empty()) text(status.advice, kFaint);
  end_card();
}

void draw_help(const Panel& panel) {
  const std::vector<ControlHelp>& keys = panel.view.controllers.keys;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  begin_card("help", {screen.x / 2, screen.y / 2}, {0.5F, 0.5F});
  const std::size_t rows = (keys.size() + 1) / 2;
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t i = row; i < keys.size(); i += rows) {
      const float left = i == row ? 0 : ems(21);
      if (i != row) ImGui::SameLine(left);
      ImGui::PushStyleColor(ImGuiCol_Text, kAccent);
      ImGui::TextUnformatted(keys[i].control.c_str());
      ImGui::PopStyleColor();
      ImGui::SameLine(left + ems(8));
      ImGui::TextUnformatted(keys[i].effect.c_str());
    }
  }
  ImGui::Separator();
  text("Double-click for full screen. Drop music, palettes, scenes or logos on the window.",
       kFaint);
  end_card();
}

void draw_overlay(const Panel& panel, ImVec2 room) {
  const Timings& timings = panel.view.timings;
  const auto row = [](std::string_view name, float ms, ImU32 colour) {
    text(name, kFaint);
    ImGui::SameLine(ems(5));
    text(fmt::format("{:.2f} ms", ms), colour);
  };
  begin_card("overlay", {room.x - ems(1), room.y - ems(1)}, {1, 1});
  text(fmt::format("{:.0f} frames, {:.0f} ticks", timings.frames_a_second, timings.ticks_a_second),
       kAccent);
  text(fmt::format("{} × {}", panel.engine.field().width(), panel.engine.field().height()), kFaint);
  for (std::size_t stage = 0; stage < kTickStageNames.size(); ++stage)
    row(kTickStageNames[stage], timings.stage_ms[stage], kInk);
  row("paint", timings.paint_ms, kInk);
  row("all", std::accumulate(timings.stage_ms.begin(), timings.stage_ms.end(), timings.paint_ms),
      kAccent);
  end_card();
}

}  // namespace emberscope
