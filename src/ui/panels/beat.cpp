#include "ui/panels/panels.hpp"
#include "ui/screen/status_line.hpp"

namespace emberscope {
namespace {

void beat_lights(const AudioFrame& audio) {
  const Rhythm& rhythm = audio.rhythm;
  const float side = ImGui::GetFrameHeight();
  row_label(tempo_text(rhythm) + (rhythm.source == BeatSource::kClock ? ", by MIDI" : ""));
  ImGui::Dummy({4 * side, side});
  const float places = real(std::max(rhythm.beats_in_bar, 4));
  for (int beat = 0; beat < rhythm.beats_in_bar; ++beat) {
    const ImVec2 centre = last_item().at((real(beat) + 0.5F) / places, 0.5F);
    const float radius = (beat == 0 ? 0.38F : 0.28F) * side * 4 / places;
    ImVec4 lit = ImColor{kAccent};
    lit.w = !rhythm.locked || beat == rhythm.beat_in_bar
                ? saturate((rhythm.locked ? 0.3F : 0) + 1.2F * audio.pulse)
                : 0;
    fill_circle(centre, radius, kRaised);
    fill_circle(centre, radius, ImColor{lit});
  }
}

}  // namespace

void beat_rows(const Panel& panel) {
  const Rhythm& rhythm = panel.show.audio.rhythm;
  beat_lights(panel.show.audio);
  if (rhythm.corrected || rhythm.source == BeatSource::kTaps) {
    ImGui::SameLine();
    request_button(panel, Icon::kReset, "Auto", BeatCorrection::kAuto, free_width());
  }
  constexpr std::array<std::pair<std::string_view, BeatCorrection>, 6> kButtons{
      {{"Tap", BeatCorrection::kTap},
       {"Beat 1", BeatCorrection::kOne},
       {"Half", BeatCorrection::kHalf},
       {"Double", BeatCorrection::kDouble},
       {"Earlier", BeatCorrection::kEarlier},
       {"Later", BeatCorrection::kLater}}};
  const float gap = ems(0.2F);
  const float width = (free_width() + gap) / kButtons.size() - gap;
  for (const auto& [label, correction] : kButtons) {
    if (correction != BeatCorrection::kTap) ImGui::SameLine(0, gap);
    // These go by the moment of the press, and a button reports the release.
    button(Icon::kBlank, label, width);
    bind_to(panel, ImGui::IsItemActivated(), correction, {});
  }
  if (panel.now.controllers.clock_runs || panel.settings.midi_clock)
    setting_rows(panel, {{kSetting.midi_clock, "Follow MIDI clock"}});
}

}  // namespace emberscope
