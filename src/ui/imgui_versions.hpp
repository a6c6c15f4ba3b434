#pragma once

// All that differs between Debian 12's Dear ImGui 1.86 and the newer one of Debian 13.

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

/// 1.86 asks SDL for the desktop's mouse position, which goes stale when the pointer jumps.
inline void correct_mouse_position([[maybe_unused]] SDL_Window* window) {
#if IMGUI_VERSION_NUM < 18700
  SDL_Point mouse{};
  SDL_GetMouseState(&mouse.x, &mouse.y);
  if (SDL_GetMouseFocus() == window) {
    ImGui::GetIO().MousePos = {static_cast<float>(mouse.x), static_cast<float>(mouse.y)};
  }
#endif
}

/// A texture's id was a pointer, and has become an integer.
inline ImTextureID texture_id(SDL_Texture* texture) {
  return reinterpret_cast<ImTextureID>(texture);
}

}  // namespace emberscope
