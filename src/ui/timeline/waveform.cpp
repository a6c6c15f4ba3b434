#include "ui/timeline/timeline.hpp"
#include "ui/widgets/section_colours.hpp"

namespace emberscope {
namespace {

float mean_level(const SongMap& song, TimeRange range) {
  const auto place = [&](double seconds) {
    return std::min(static_cast<std::size_t>(seconds * SongMap::kLevelsASecond),
                    song.levels.size() - 1);
  };
  const std::span levels =
      std::span{song.levels}.subspan(place(range.start), place(range.end) - place(range.start) + 1);
  float sum = 0;
  for (const std::uint8_t level : levels) sum += real(level);
  return sum / (255 * real(levels.size()));
}

void draw_levels(const SongMap& song, const TimeAxis& axis, std::optional<TimeRange> marked) {
  const float step = std::max(nearest(ems(0.17F)), 2.0F);
  for (int column = 0; column < static_cast<int>(axis.box.size.x / step); ++column) {
    const float x = axis.box.corner.x + step * real(column);
    const TimeRange range{axis.seconds_at(x), axis.seconds_at(x + step)};
    const float height = std::max(nearest(mean_level(song, range) * axis.box.size.y), 1.0F);
    const ImU32 colour = section_colour(song.sections[song.section_at(range.end)]);
    const bool is_left_out = marked && (range.end < marked->start || range.start > marked->end);
    fill_box({{x, axis.box.at(0, 0.5F).y - height / 2}, {step - 1, height}},
             is_left_out ? dimmed(colour) : colour, 0);
  }
}

void draw_times(const TimeAxis& axis) {
  constexpr std::array kSteps{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600};
  const auto is_roomy = [&](int step) { return axis.x_of(step) - axis.x_of(0) > ems(4.5F); };
  const int step = *std::find_if(kSteps.begin(), kSteps.end() - 1, is_roomy);
  for (int seconds = step * static_cast<int>(std::ceil(axis.shown.start / step));
       axis.x_of(seconds) < axis.box.end().x - ems(2.5F); seconds += step) {
    const ImVec2 corner{nearest(axis.x_of(seconds)), axis.box.end().y};
    fill_box({corner, {1, ems(0.9F)}}, kRaised, 0);
    draw_text(clock_time(seconds), {moved(corner, ems(0.25F), 0), {ems(4), ems(1.1F)}}, kFaint, 0,
              Fonts::Face::kSmall);
  }
}

/// On a bar line, if that is near.
double snapped(const SongMap& song, const TimeAxis& axis, float x) {
  const double line = song.nearest_bar(axis.seconds_at(x));
  return std::abs(axis.x_of(line) - x) < ems(0.6F) ? line : axis.seconds_at(x);
}

/// A drag takes hold of the marked range by an end or by its inside, or else marks a new one.
TimeRange dragged_range(const SongMap& song, const TimeAxis& axis, std::optional<TimeRange> held,
                        float from_x, float to_x) {
  const auto between = [](double one, double other) {
    return TimeRange{std::min(one, other), std::max(one, other)};
  };
  const auto is_at = [&](double seconds) {
    return std::abs(axis.x_of(seconds) - from_x) < ems(0.5F);
  };
  const double to = snapped(song, axis, to_x);
  if (held && is_at(held->start)) return between(to, held->end);
  if (held && is_at(held->end)) return between(held->start, to);
  if (held && from_x > axis.x_of(held->start) && from_x < axis.x_of(held->end)) {
    const double start = std::min(snapped(song, axis, axis.x_of(held->start) + to_x - from_x),
                                  std::max(song.seconds() - held->length(), 0.0));
    return {start, start + held->length()};
  }
  return between(snapped(song, axis, from_x), to);
}

}  // namespace

void draw_waveform(const Panel& panel, VideoForm& form, const ClipMusic& music,
                   const TimeAxis& axis) {
  const SongMap& song = *music.planned.plan->song;
  const ImGuiIO& io = ImGui::GetIO();
  ImGui::SetCursorScreenPos(axis.box.corner);
  ImGui::InvisibleButton("waveform", moved(axis.box.size, 0, ems(1.1F)));
  Gui::current().note_label("waveform", axis.box);
  if (ImGui::IsItemActivated()) form.held = form.range_in(music);
  const bool drags = std::abs(ImGui::GetMouseDragDelta().x) > ems(0.4F);
  if (ImGui::IsItemActive() && drags) {
    const TimeRange range =
        dragged_range(song, axis, form.held, io.MouseClickedPos[0].x, io.MousePos.x);
    if (range.length() > 0) {
      if (form.part != VideoForm::Part::kLoop) form.part = VideoForm::Part::kDragged;
      form.dragged = range;
      form.dragged_in = music.path;
    }
  } else if (ImGui::IsItemDeactivated() && !drags) {
    play_from(panel, music, axis.seconds_at_mouse());
  } else {
    tooltip("Click to play from here. Drag to mark a clip, to move it or to trim it");
  }

  const std::optional<TimeRange> marked = form.range_in(music);
  if (marked) fill_box(axis.box_of(*marked), kGlint, 0);
  draw_levels(song, axis, marked);
  if (marked) draw_frame(axis.box_of(*marked), true);
  draw_times(axis);
}

}  // namespace emberscope
