#include "ui/screen/cards.hpp"

#include <fmt/format.h>

#include <numeric>

namespace emberscope {
namespace {

/// Opens a small window, so many shares across and down `room`.
void begin_card(const char* id, const Box& room, ImVec2 place, bool takes_clicks = false) {
  const Box inner{moved(room.corner, ems(0.5F), ems(0.5F)), moved(room.size, -ems(1), -ems(1))};
  ImGui::SetNextWindowPos(inner.at(place.x, place.y), ImGuiCond_Always, place);
  ImGui::SetNextWindowBgAlpha(0.88F);
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                   (takes_clicks ? ImGuiWindowFlags_NoMove : ImGuiWindowFlags_NoInputs) |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PushTextWrapPos(std::clamp(inner.size.x - ems(1), ems(4), ems(44)));
}

void end_card() {
  ImGui::PopTextWrapPos();
  ImGui::End();
}

struct Status {
  std::string what;
  std::string advice;
};

Status sound_status(const Panel& panel) {
  const SoundStatus& sound = panel.music.sound;
  const std::optional<PlayerStatus>& player = panel.music.player;
  // A gap between two songs is not worth a word, but a first launch in silence is.
  const bool quiet = panel.show.audio.silent_seconds > (panel.show.heard_ticks == 0 ? 1.5F : 6.0F);
  switch (sound.state) {
    case SoundState::kNoServer:
      return {"No sound server was found, so this is the built-in demo music, unheard.",
              "Start PulseAudio or PipeWire, or drop music on the window."};
    case SoundState::kSourceGone:
      if (panel.settings.source == kTracksSource)
        return {"None of the queue can be played.", "Plug its disk in, or open other music."};
      return {fmt::format("The input '{}' is not there.", panel.settings.source),
              "Plug it in, or choose another under Music in the panels."};
    case SoundState::kStalled:
      return {"The sound has stopped arriving.", "Waiting for the sound server."};
    case SoundState::kNoOutput:
      return {"There is no working sound output.", "The music runs on, unheard, until there is."};
    case SoundState::kPaused: return {"Paused", {}};
    case SoundState::kListening:
      if (!quiet) return {};
      if (panel.music.is_paused()) return {"Paused", {}};
      return {fmt::format("Nothing is heard on {}.", sound.device),
              player ? "Move the mouse and press Play, or play music in any program."
                     : "Play music in any program, or right-click to open your own."};
    default: return {};
  }
}

}  // namespace

void draw_notices(const Panel& panel, const Box& room) {
  if (panel.now.notices.empty()) return;
  panel.send(ProgramAction::kNoticesSeen);
  const auto has_file = [](const Notice& notice) { return !notice.file.empty(); };
  begin_card("notices", room, {0, 1}, std::ranges::any_of(panel.now.notices, has_file));
  for (const Notice& notice : panel.now.notices) {
    text(notice.text, notice.kind == Notice::Kind::kProblem ? kAlarm : kInk);
    if (has_file(notice)) folder_button(panel, notice.file);
  }
  end_card();
}

void draw_status(const Panel& panel, const Box& room) {
  const std::string& learning = panel.now.controllers.learning;
  Status status = sound_status(panel);
  if (panel.settings.paused && !panel.settings.window.panels && !panel.settings.window.desk) {
    status = {"The fire is paused.", "Resume it under Lab in the panels."};
  }
  if (!learning.empty()) {
    status = {fmt::format("Turn a knob to the right, or hit a pad, for '{}'.", learning),
              "Click anywhere to give up."};
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) panel.send(LearnMidi{});
  }
  if (status.what.empty()) return;
  begin_card("status", room, {0.5F, 0});
  text(status.what);
  if (!status.advice.empty()) text(status.advice, kFaint);
  end_card();
}

void draw_overlay(const Panel& panel, const Box& room) {
  const Timings& timings = panel.now.timings;
  const auto row = [](std::string_view name, float ms, ImU32 colour) {
    text(name, kFaint);
    ImGui::SameLine(ems(5));
    text(fmt::format("{:.2f} ms", ms), colour);
  };
  begin_card("overlay", room, {1, 1});
  text(fmt::format("{:.0f} frames, {:.0f} ticks", timings.frames_a_second, timings.ticks_a_second),
       kAccent);
  text(fmt::format("{} × {}", panel.show.size.width, panel.show.size.height), kFaint);
  for (std::size_t stage = 0; stage < kTickStageNames.size(); ++stage)
    row(kTickStageNames[stage], timings.stage_ms[stage], kInk);
  row("paint", timings.paint_ms, kInk);
  row("all", std::accumulate(timings.stage_ms.begin(), timings.stage_ms.end(), timings.paint_ms),
      kAccent);
  end_card();
}

}  // namespace emberscope
