#include <fmt/format.h>

#include "emberscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace emberscope {
namespace {

/// These rows need more room for their buttons than others do.
void short_label(std::string_view label) {
  ImGui::Dummy({ems(3.6F), ImGui::GetFrameHeight()});
  draw_text(label, last_item(), kInk);
  ImGui::SameLine();
}

void music_row(const Panel& panel, const ClipMusic& music) {
  const bool is_chosen = !panel.now.capture.clip_music.empty();
  const float side = ImGui::GetFrameHeight();
  short_label("Music");
  if (button(Icon::kNote, music.title, free_width() - (is_chosen ? side : 0)))
    panel.send(FileChoice::kClipMusic);
  tooltip("Choose other music for the video. What is playing plays on");
  if (!is_chosen) return;
  ImGui::SameLine(0, 0);
  if (icon_button("reset", Icon::kReset, side, kFaint)) panel.send(SetClipMusic{});
  tooltip("Back to the queue's track");
}

template <typename Choice>
void choice_row(std::string_view label, std::initializer_list<std::string_view> labels,
                Choice& chosen) {
  short_label(label);
  chosen = Choice(choice_buttons(labels, static_cast<std::size_t>(chosen), free_width()));
}

void switch_row(const char* label, bool& on) {
  row_label(label);
  ImGui::PushID(label);
  if (switch_button(on)) on = !on;
  ImGui::PopID();
}

void part_rows(VideoForm& form) {
  choice_row("Part", {"Whole", "Best 15 s", "Best 30 s", "Loop"}, form.part);
  if (form.part == VideoForm::Part::kLoop) choice_row("Bars", {"2", "4", "8"}, form.loop);
}

void card_row(VideoForm& form, const ClipMusic& music) {
  short_label("Add");
  const float gap = ems(0.2F);
  const float width = (free_width() - 3 * gap) / 4;
  const auto offer = [&](const char* label, bool& on, bool possible, std::string_view help) {
    ImGui::BeginDisabled(!possible);
    if (button(Icon::kBlank, label, width, on && possible)) on = !on;
    ImGui::EndDisabled();
    tooltip(help);
  };
  const bool has_ends = form.part != VideoForm::Part::kLoop;
  offer("Title card", form.title_card, has_ends, "Open on the cover, the title and the artist");
  ImGui::SameLine(0, gap);
  offer("Cover", form.cover, music.planned.has_cover,
        "Keep the cover in the middle, where it swells with the kick");
  ImGui::SameLine(0, gap);
  offer("End card", form.end_card, has_ends, "End on the cover, the title and the artist");
  ImGui::SameLine(0, gap);
  offer("Lyrics", form.lyrics, music.has_lyrics, "Show the track's lyrics");
}

void finer_rows(VideoForm& form, const ClipMusic& music) {
  const VideoType earlier_type = form.type;
  choice_row("File", {"MP4", "WebM", "GIF"}, form.type);
  if (form.type != earlier_type)
    form.quality = form.type == VideoType::kGif ? Quality::kSmall : Quality::kGood;
  choice_row("Quality", {"Small", "Good", "Best"}, form.quality);
  switch_row("Fade a clip in and out", form.fades);
  switch_row("Flash limiter", form.limits_flashes);
  const bool has_track = !music.path.empty();
  row_label("Title, burnt in");
  text_box("None", form.title, free_width() - (has_track ? ImGui::GetFrameHeight() : 0));
  if (!has_track) return;
  ImGui::SameLine(0, 0);
  if (icon_button("track's", Icon::kNote, ImGui::GetFrameHeight(), kFaint))
    form.title = track_title(music.artist, music.title);
  tooltip("The track's");
}

void progress_row(const Panel& panel, float progress) {
  ImGui::Dummy({free_width() - ems(6), ImGui::GetFrameHeight()});
  const Box bar = last_item();
  fill_box(bar, kWell);
  fill_box({bar.corner, {progress * bar.size.x, bar.size.y}}, kChosen);
  const std::optional<double>& left = panel.now.capture.clip_seconds_left;
  draw_text(progress == 0 ? "Starting…"
                          : fmt::format("{:.0f}%{}", 100 * progress,
                                        left ? ", " + clock_time(*left + 1) + " left" : ""),
            bar, kInk, 0.5F);
  ImGui::SameLine();
  if (button(Icon::kBlank, "Cancel", free_width())) panel.send(ProgramAction::kCancelClip);
}

void make_button(const Panel& panel, VideoForm& form, const ClipMusic& music) {
  const std::optional<TimeRange> range = form.range_in(music);
  const std::string label = range && range->length() > 0
                                ? fmt::format("Make the video, {} to {}", clock_time(range->start),
                                              clock_time(range->end))
                                : "Make the video";
  if (!button(Icon::kVideo, label, free_width(), true)) return;
  panel.send(form.request_for(music));
  form.limits_flashes = true;
}

}  // namespace

void video_panel(const Panel& panel, PanelState& state) {
  VideoForm& form = state.video;
  const CaptureStatus& capture = panel.now.capture;
  const ClipMusic music = clip_music(panel);

  heading("A video to post");
  music_row(panel, music);
  part_rows(form);
  choice_row("Scenes", {music.planned.plan ? "As planned" : "Changing", "This one"},
             form.holds_scene);
  choice_row("Shape", {"Wide", "Square", "Upright"}, form.shape);
  card_row(form, music);
  if (fold("More", form.limits_flashes ? "" : "no flash limiter")) finer_rows(form, music);
  ImGui::Spacing();
  capture.clip_progress ? progress_row(panel, *capture.clip_progress)
                        : make_button(panel, form, music);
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
