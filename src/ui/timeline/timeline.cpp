#include "ui/timeline/timeline.hpp"

namespace emberscope {
namespace {

constexpr float kBlocksEms = 4.6F;
constexpr float kWaveformEms = 2.6F;
constexpr float kTimelineEms = 11.9F;

void explain_absence(const Panel& panel, const ClipMusic& music) {
  if (music.path.empty()) {
    text("Open a song, and its scenes are laid out here for you to change.", kFaint);
    if (button(Icon::kFolder, "Open a song…", 0, true)) panel.send(FileChoice::kFiles);
  } else if (!panel.settings.director.ahead) {
    text("Songs are not listened through before they play, so this one has no plan.", kFaint);
    if (button(Icon::kListen, "Listen through", 0, true))
      panel.send(set(kSetting.director.ahead, true));
  } else if (music.planned.pending) {
    text("Listening through " + music.title + "…", kFaint);
  } else {
    text(music.title + " has no plan: it is silent, unreadable or over eight hours long.", kFaint);
  }
}

/// Says whether it was clicked.
bool tool_button(Icon icon, std::string_view label, std::string_view help, bool lit = false) {
  const bool clicked = button(icon, label, 0, lit);
  tooltip(help);
  ImGui::SameLine();
  return clicked;
}

}  // namespace

void play_from(const Panel& panel, const ClipMusic& music, double seconds) {
  panel.send(PlayFrom{music.path, seconds});
  if (!panel.settings.director.on) panel.send(set(kSetting.director.on, true));
  panel.send(Action::kJoinPlan);
}

float Timeline::height() {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  return window.x > ems(40) && window.y > ems(2 * kTimelineEms) ? nearest(ems(kTimelineEms)) : 0;
}

void Timeline::draw(const Panel& panel, VideoForm& form, const Box& box) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ems(0.7F), ems(0.5F)});
  begin_fixed("timeline", box,
              ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing |
                  ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(2);
  fill_box({box.corner, {box.size.x, 1}}, kWell, 0);
  const ClipMusic music = clip_music(panel);
  music.planned.plan ? draw_song(panel, form, music) : explain_absence(panel, music);
  ImGui::End();
}

void Timeline::draw_song(const Panel& panel, VideoForm& form, const ClipMusic& music) {
  const Plan& plan = *music.planned.plan;
  const double length = plan.song->seconds();
  if (std::exchange(track_, music.path) != music.path || shown_.end > length) {
    shown_ = {0, length};
    chosen_.reset();
  }
  if (chosen_ >= plan.blocks.size()) chosen_.reset();
  if (!ImGui::IsPopupOpen("scenes") || block_ >= plan.blocks.size())
    block_ = chosen_.value_or(plan.block_at(tick_at(music.seconds.value_or(0))));
  draw_tools(panel, music);

  const TimeAxis blocks{{ImGui::GetCursorScreenPos(), {free_width(), nearest(ems(kBlocksEms))}},
                        shown_};
  const TimeAxis waveform{{moved(blocks.box.at(0, 1), 0, nearest(ems(0.3F))),
                           {blocks.box.size.x, nearest(ems(kWaveformEms))}},
                          shown_};
  draw_blocks(panel, music, blocks);
  draw_waveform(panel, form, music, waveform);
  if (music.seconds && *music.seconds >= shown_.start && *music.seconds <= shown_.end) {
    fill_box({{blocks.x_of(*music.seconds) - 1, blocks.box.corner.y},
              {2, waveform.box.end().y - blocks.box.corner.y}},
             kInk, 0);
  }
  follow_wheel(blocks, length);
  draw_scene_picker(panel, music);
}

void Timeline::draw_tools(const Panel& panel, const ClipMusic& music) {
  const auto edit = [&](PlanEdit asked) { panel.send(EditPlan{music.path, std::move(asked)}); };
  const bool locked = music.planned.plan->blocks[block_].locked;
  const float right = ImGui::GetCursorPosX() + free_width();
  wants_picker_ |= tool_button(Icon::kSwap, "Swap…", "Choose the scene of the framed block");
  if (tool_button(Icon::kDice, "Roll again", "Let the director pick another for the framed block"))
    edit(RollScene{block_});
  if (tool_button(locked ? Icon::kLock : Icon::kLockOpen, "Lock",
                  "A locked block keeps its scene through another take", locked))
    edit(LockScene{block_, !locked});
  if (music.planned.edited &&
      tool_button(Icon::kReset, "Start over", "Forget the edits of this song"))
    edit(ForgetEdits{});

  const float side = ImGui::GetFrameHeight();
  ImGui::SetCursorPosX(right - ems(9.5F) - 2 * side);
  const auto retrace = [&](const char* word, Icon icon, ProgramAction action,
                           const std::string& step) {
    bind_to(panel, icon_button(word, icon, side, step.empty() ? kRaised : kInk), action,
            word + (' ' + step));
    ImGui::SameLine(0, 0);
  };
  retrace("Undo", Icon::kUndo, ProgramAction::kUndo, panel.now.history.undo);
  retrace("Redo", Icon::kRedo, ProgramAction::kRedo, panel.now.history.redo);
  ImGui::SameLine();
  if (button(Icon::kMutate, "Another take", free_width())) edit(AnotherTake{});
  tooltip("New scenes for all that is not locked");
}

void Timeline::follow_wheel(const TimeAxis& axis, double song_seconds) {
  constexpr double kShortest = 20;
  const ImGuiIO& io = ImGui::GetIO();
  if (!ImGui::IsWindowHovered()) return;
  const float zoom = io.KeyShift ? 0 : io.MouseWheel;
  const float sideways = io.MouseWheelH + (io.KeyShift ? io.MouseWheel : 0);
  if (zoom == 0 && sideways == 0) return;
  const double length =
      std::min(std::max(shown_.length() * std::pow(0.8, zoom), kShortest), song_seconds);
  const double anchor = axis.seconds_at_mouse();
  const double start =
      anchor - (anchor - shown_.start) * length / shown_.length() - 0.1 * length * sideways;
  shown_.start = std::clamp(start, 0.0, song_seconds - length);
  shown_.end = std::min(shown_.start + length, song_seconds);
}

}  // namespace emberscope
