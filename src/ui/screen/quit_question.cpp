#include "ui/screen/quit_question.hpp"

#include <fmt/format.h>

namespace emberscope {

void draw_quit_question(const Panel& panel) {
  const bool waits = panel.now.quitting == Quitting::kAfterClip;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(ems(17), screen.x - ems(2));
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowFocus();
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin(
      "quit", nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
  text(waits ? "Quitting when the clip is done." : "A clip is still being made.");
  text(fmt::format("{:.0f}% of it is ready.", 100 * panel.now.capture.clip_progress.value_or(1)),
       kFaint);
  ImGui::PopTextWrapPos();
  if (!waits && button(Icon::kBlank, "Finish it, then quit", width, true))
    panel.send(ProgramAction::kQuitAfterClip);
  if (button(Icon::kBlank, "Quit now, without it", width)) panel.send(ProgramAction::kQuitNow);
  if (button(Icon::kBlank, "Do not quit", width)) panel.send(ProgramAction::kStay);
  ImGui::End();
}

}  // namespace emberscope
