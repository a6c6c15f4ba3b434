#include <fmt/format.h>

#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

void meter(std::string_view label, float share, const std::string& caption = {}) {
  row_label(label);
  ImGui::PushStyleColor(ImGuiCol_PlotHistogram, ImGui::GetStyleColorVec4(ImGuiCol_SliderGrab));
  ImGui::ProgressBar(share, {-1, 0}, caption.c_str());
  ImGui::PopStyleColor();
}

void beat_lights(const AudioFrame& audio) {
  row_label("beat");
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float side = ImGui::GetFrameHeight();
  for (int beat = 0; beat < 4; ++beat) {
    const ImVec2 centre = moved(corner, side * (real(beat) + 0.5F), side / 2);
    const bool now = !audio.rhythm.locked || beat == audio.rhythm.beat_in_bar;
    ImVec4 lit = ImColor{kAccent};
    lit.w = now ? saturate(1.5F * audio.pulse) : 0;
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, 0.36F * side, kWell);
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, 0.36F * side, ImColor{lit});
  }
  ImGui::Dummy({4 * side, side});
  ImGui::SameLine();
  text(audio.rhythm.locked ? fmt::format("{:.0f} bpm", audio.rhythm.bpm) : "no steady beat");
}

}  // namespace

void sound_panel(const Panel& panel, PanelState& /*state*/) {
  const AudioFrame& audio = panel.engine.audio();
  const SoundStatus& sound = panel.view.sound;
  heading("Source");
  const bool tracks = panel.settings.source == kTracksSource;
  for (const SourceInfo& source : sound.sources) {
    ImGui::PushID(source.name.c_str());
    if (choice(source.description, {}, source.name == panel.settings.source))
      panel.send(set("audio.source", source.name));
    tooltip(source.name);
    ImGui::PopID();
  }
  if (tracks) {
    choice(sound.device, {}, true);
    action_button(panel, "Previous", Action::kPreviousTrack, "previous track");
    ImGui::SameLine();
    action_button(panel, sound.state == SoundState::kPaused ? "Play" : "Pause", Action::kPause,
                  "pause");
    ImGui::SameLine();
    action_button(panel, "Next", Action::kNextTrack, "next track");
  } else {
    text("To play files or folders, drop them on the window.", kFaint);
  }

  heading("What it hears");
  meter("level", 1 + audio.input_db / 70,
        audio.silent ? "silence" : fmt::format("{:.0f} dB", audio.input_db));
  ImGui::SetNextItemWidth(-1);
  ImGui::PlotLines("##wave", audio.waveform.data(), kWavePoints, 0, nullptr, -1, 1, {0, ems(4.5F)});
  ImGui::SetNextItemWidth(-1);
  ImGui::PlotHistogram("##bands", audio.spectrum.data(), kBands, 0, nullptr, 0, 1, {0, ems(4.5F)});
  meter("bass", audio.bass);
  meter("mid", audio.mid);
  meter("treble", audio.treble);
  meter("energy", audio.energy);

  heading("Timing");
  beat_lights(audio);
  row_label("by hand");
  action_button(panel, "Tap the tempo", Action::kTap, "tap");
  setting_row(panel, "audio.delay", "delay (ms)");
}

}  // namespace emberscope
