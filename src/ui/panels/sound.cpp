#include <fmt/format.h>

#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

void meter(std::string_view label, float share) {
  const float width = row_label(label);
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  const Box track{last_item().at(0, 0.35F), {width, 0.3F * last_item().size.y}};
  fill_box(track, kWell, 0);
  fill_box({track.corner, {width * saturate(share), track.size.y}}, kAccent, 0);
}

}  // namespace

void sound_rows(const Panel& panel) {
  const AudioFrame& audio = panel.show.audio;
  meter(audio.silent ? "Silence" : fmt::format("Level, {:.0f} dB", audio.input_db),
        1 + audio.input_db / 70);
  setting_rows(panel, {{kSetting.audio_delay, "Picture delay", " ms"}});
  if (!fold("What it hears")) return;
  const ImVec2 plot{free_width(), ems(4)};
  ImGui::PlotLines("##wave", audio.waveform.data(), kWavePoints, 0, nullptr, -1, 1, plot);
  ImGui::PlotHistogram("##bands", audio.spectrum.data(), kBands, 0, nullptr, 0, 1, plot);
  meter("Bass", audio.bass);
  meter("Middle", audio.mid);
  meter("Treble", audio.treble);
  meter("Energy", audio.energy);
}

}  // namespace emberscope
