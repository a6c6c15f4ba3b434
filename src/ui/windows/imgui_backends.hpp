#pragma once

// All that differs between the SDL backends of Dear ImGui from 1.86 to 1.92.

#include <SDL.h>
#include <imgui.h>

#if __has_include(<backends/imgui_impl_sdlrenderer2.h>)
#include <backends/imgui_impl_sdl2.h>
#include <backends/imgui_impl_sdlrenderer2.h>
#define EMBERSCOPE_RENDERER_BACKEND(function) ImGui_ImplSDLRenderer2_##function
#else
#include <backends/imgui_impl_sdl.h>
#include <backends/imgui_impl_sdlrenderer.h>
#define EMBERSCOPE_RENDERER_BACKEND(function) ImGui_ImplSDLRenderer_##function
#endif

namespace emberscope {

/// Two backend functions have gained the renderer as a last argument.
template <typename First, typename Function>
void call_with_renderer(Function function, First first, SDL_Renderer* renderer) {
  if constexpr (requires { function(first, renderer); }) {
    function(first, renderer);
  } else {
    function(first);
  }
}

/// 1.86 asks SDL where the mouse is now, which on a busy machine is not where it clicked. Later
/// versions follow the events, as this does.
class MouseFeed {
 public:
  void note(const SDL_Event& event, Uint32 window) {
    const bool click = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    if (event.type == SDL_MOUSEMOTION && event.motion.windowID == window) {
      place_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
    } else if (click && event.button.windowID == window) {
      place_ = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
      if (event.button.button == SDL_BUTTON_LEFT) left_ = event.button.state == SDL_PRESSED;
      if (event.button.button == SDL_BUTTON_RIGHT) right_ = event.button.state == SDL_PRESSED;
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) {
      if (!left_) place_ = nowhere();
    }
  }

  void feed() const {
    if (IMGUI_VERSION_NUM >= 18700) return;
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = place_;
    io.MouseDown[ImGuiMouseButton_Left] = left_;
    io.MouseDown[ImGuiMouseButton_Right] = right_;
  }

 private:
  static ImVec2 nowhere() { return {-FLT_MAX, -FLT_MAX}; }

  ImVec2 place_ = nowhere();
  bool left_ = false;
  bool right_ = false;
};

// From 1.92 the atlas grows as letters are drawn, and the backend follows it by itself.
#ifdef IMGUI_HAS_TEXTURES
inline void note_new_atlas() {
  ImGui::GetStyle().FontSizeBase = ImGui::GetIO().Fonts->Fonts[0]->LegacySize;
}
#else
inline void note_new_atlas() { EMBERSCOPE_RENDERER_BACKEND(DestroyFontsTexture)(); }
#endif

/// A texture's id was a pointer, and has become an integer.
inline ImTextureID texture_id(SDL_Texture* texture) {
  return reinterpret_cast<ImTextureID>(texture);
}

}  // namespace emberscope
