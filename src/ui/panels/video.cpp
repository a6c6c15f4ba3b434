#include <fmt/format.h>

#include "emberscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

struct VideoLength {
  std::string_view label;
  std::optional<std::int64_t> ticks;
  std::optional<int> loop_bars;
};

constexpr std::array kVideoLengths{VideoLength{"4 seconds", ticks_in(4)},
                                   VideoLength{"15 seconds", ticks_in(15)},
                                   VideoLength{"30 seconds", ticks_in(30)},
                                   VideoLength{"A minute", ticks_in(60)},
                                   VideoLength{"To the end"},
                                   VideoLength{"A loop of 2 bars", {}, 2},
                                   VideoLength{"A loop of 4 bars", {}, 4},
                                   VideoLength{"A loop of 8 bars", {}, 8}};

/// The one that is chosen, or else the queue's track, or else the demo music.
struct ClipMusic {
  Path path;
  std::string title = "Built-in music";
  std::string artist;
  std::optional<double> seconds;  ///< Where the queue is in it.
};

ClipMusic clip_music(const Panel& panel) {
  const Path& chosen = panel.now.capture.clip_music;
  if (!chosen.empty()) return {chosen, chosen.stem().string()};
  const MusicStatus& music = panel.music;
  if (music.queue->empty()) return {};
  const QueuedTrack& track = (*music.queue)[music.queue_track];
  const bool is_ours = music.player && music.player->program.empty();
  return {track.path, track.title, track.artist, is_ours ? music.player->seconds : 0};
}

void music_row(const Panel& panel, const ClipMusic& music) {
  const bool is_chosen = !panel.now.capture.clip_music.empty();
  const float side = ImGui::GetFrameHeight();
  row_label("Music");
  if (button(Icon::kNote, music.title, free_width() - (is_chosen ? side : 0)))
    panel.send(FileChoice::kClipMusic);
  tooltip("Choose other music for the clip. What is playing plays on");
  if (!is_chosen) return;
  ImGui::SameLine(0, 0);
  if (icon_button("reset", Icon::kReset, side, kFaint)) panel.send(SetClipMusic{});
  tooltip("Back to the queue's track");
}

template <typename Choice>
void choice_row(std::string_view label, std::initializer_list<std::string_view> labels,
                Choice& chosen) {
  row_label(label);
  chosen = Choice(choice_buttons(labels, static_cast<std::size_t>(chosen), free_width()));
}

void switch_row(const char* label, bool& on) {
  row_label(label);
  ImGui::PushID(label);
  if (switch_button(on)) on = !on;
  ImGui::PopID();
}

void length_row(std::size_t& length) {
  row_label("Length");
  if (!begin_picker(kVideoLengths[length].label, free_width())) return;
  for (std::size_t i = 0; i < kVideoLengths.size(); ++i) {
    if (choice(kVideoLengths[i].label, {}, i == length)) length = i;
  }
  ImGui::EndCombo();
}

MakeClip clip_for(const VideoForm& form, const ClipMusic& music) {
  const VideoLength& length = kVideoLengths[form.length];
  return {
      .music = music.path,
      .options = {.start = form.from_here && music.seconds ? std::max(*music.seconds - 1, 0.0) : 0,
                  .ticks = length.ticks,
                  .loop_bars = length.loop_bars,
                  .fade = form.fades && !length.loop_bars ? 1.0 : 0.0,
                  .title = form.title,
                  .quality = form.quality},
      .shape = form.shape,
      .type = form.type,
      .holds_scene = !form.directed,
      .limits_flashes = form.limits_flashes};
}

void progress_row(const Panel& panel, float progress) {
  ImGui::Dummy({free_width() - ems(6), ImGui::GetFrameHeight()});
  const Box bar = last_item();
  fill_box(bar, kWell);
  fill_box({bar.corner, {progress * bar.size.x, bar.size.y}}, kChosen);
  draw_text(fmt::format("{:.0f}%", 100 * progress), bar, kInk, 0.5F);
  ImGui::SameLine();
  if (button(Icon::kBlank, "Cancel", free_width())) panel.send(ProgramAction::kCancelClip);
}

}  // namespace

void video_panel(const Panel& panel, PanelState& state) {
  VideoForm& form = state.video;
  const CaptureStatus& capture = panel.now.capture;
  const ClipMusic music = clip_music(panel);
  const bool has_track = !music.path.empty();

  heading("A clip to post");
  music_row(panel, music);
  if (music.seconds)
    choice_row("Start at", {"The beginning", "Here (" + clock_time(*music.seconds) + ')'},
               form.from_here);
  length_row(form.length);
  choice_row("Scenes", {"This one", "Changing"}, form.directed);
  choice_row("Shape", {"Wide", "Square", "Upright"}, form.shape);
  const VideoType earlier_type = form.type;
  choice_row("File", {"MP4", "WebM", "GIF"}, form.type);
  if (form.type != earlier_type)
    form.quality = form.type == VideoType::kGif ? Quality::kSmall : Quality::kGood;
  choice_row("Quality", {"Small", "Good", "Best"}, form.quality);
  if (!kVideoLengths[form.length].loop_bars) switch_row("Fade in and out", form.fades);
  switch_row("Flash limiter", form.limits_flashes);
  row_label("Title, burnt in");
  text_box("None", form.title, free_width() - (has_track ? ImGui::GetFrameHeight() : 0));
  if (has_track) {
    ImGui::SameLine(0, 0);
    if (icon_button("track's", Icon::kNote, ImGui::GetFrameHeight(), kFaint))
      form.title = track_title(music.artist, music.title);
    tooltip("The track's");
  }
  ImGui::Spacing();
  if (capture.clip_progress) {
    progress_row(panel, *capture.clip_progress);
  } else if (button(Icon::kVideo, "Make the clip", free_width(), true)) {
    panel.send(clip_for(form, music));
    form.limits_flashes = true;
  }
  if (!capture.last_clip.empty()) {
    text("Saved as " + capture.last_clip.string(), kFaint);
    folder_button(panel, capture.last_clip);
  }

  heading("The show as it is now");
  const float half = share_of_line(2);
  request_button(panel, Icon::kCamera, "Screenshot", ProgramAction::kScreenshot, half);
  ImGui::SameLine();
  request_button(panel, Icon::kRecord, capture.recording ? "Stop recording" : "Record",
                 ProgramAction::kRecord, half, capture.recording);
}

}  // namespace emberscope
