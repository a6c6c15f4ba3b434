#include <array>

#include "ui/panels/panels.hpp"

namespace emberscope {

float sidebar_width() { return std::min(ems(27), ImGui::GetIO().DisplaySize.x); }

void draw_sidebar(const Panel& panel, PanelState& state, const SDL_FRect& picture) {
  struct Tab {
    const char* title;
    void (*draw)(const Panel&, PanelState&);
  };
  constexpr std::array kTabs{Tab{"Scenes", scenes_panel}, Tab{"Effects", effects_panel},
                             Tab{"Colour", colour_panel}, Tab{"Sound", sound_panel},
                             Tab{"Party", party_panel},   Tab{"Rig", setup_panel},
                             Tab{"Lab", lab_panel}};

  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x - sidebar_width(), 0});
  ImGui::SetNextWindowSize({sidebar_width(), screen.y});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin("sidebar", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  if (ImGui::BeginTabBar("tabs")) {
    for (const Tab& tab : kTabs) {
      if (!ImGui::BeginTabItem(tab.title)) continue;
      state.lab_open = tab.draw == lab_panel;
      ImGui::BeginChild(tab.title);
      ImGui::PushTextWrapPos();
      tab.draw(panel, state);
      ImGui::PopTextWrapPos();
      ImGui::EndChild();
      ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
  }
  ImGui::End();
  if (state.lab_open) lab_bench(panel, state, picture);
}

}  // namespace emberscope
