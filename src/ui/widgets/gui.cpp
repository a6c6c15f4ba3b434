#include "ui/widgets/gui.hpp"

#include <imgui_internal.h>

#include "ui/widgets/theme.hpp"

namespace emberscope {
namespace {

/// X11 tells little of a screen's density, so a large window stands in for a dense one.
float scale_for(Size window) {
  const float side = real(std::min(window.width, window.height));
  return side < 600 ? 0.85F : std::max(std::floor(side / 215) / 4, 1.0F);
}

}  // namespace

Gui::Gui(const Window& window, std::span<const FontData> fonts) : window_(window), fonts_(fonts) {
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  call_with_renderer(ImGui_ImplSDL2_InitForSDLRenderer, window.handle(), window.renderer());
  EMBERSCOPE_RENDERER_BACKEND(Init)(window.renderer());
}

Gui::~Gui() {
  EMBERSCOPE_RENDERER_BACKEND(Shutdown)();
  ImGui_ImplSDL2_Shutdown();
}

void Gui::handle(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
  mouse_.note(event, window_.id());
}

void Gui::begin_frame() {
  const Size size = window_.size();
  const float scale = scale_for(size);
  const float density = nearest(4 * real(window_.pixels().width) / real(size.width)) / 4;
  if (std::exchange(scale_, scale) != scale) apply_theme(scale);
  ImGui::GetIO().FontGlobalScale = 1 / density;
  if (fonts_.update(17 * scale * density)) note_new_atlas();
  EMBERSCOPE_RENDERER_BACKEND(NewFrame)();
  ImGui_ImplSDL2_NewFrame();
  mouse_.feed();
  ImGui::NewFrame();
}

void Gui::end_frame() {
  ImGui::Render();
  call_with_renderer(EMBERSCOPE_RENDERER_BACKEND(RenderDrawData), ImGui::GetDrawData(),
                     window_.renderer());
  std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

ImTextureID Gui::texture(const std::shared_ptr<const Picture>& picture) {
  TextureHandle& texture = textures_[picture];
  if (!texture) {
    const auto [width, height] = picture->size;
    texture.reset(SDL_CreateTexture(window_.renderer(), SDL_PIXELFORMAT_XRGB8888,
                                    SDL_TEXTUREACCESS_STATIC, width, height));
    SDL_UpdateTexture(texture.get(), nullptr, picture->pixels.data(), 4 * width);
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
  }
  return texture_id(texture.get());
}

bool has_popup() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

void close_popup() {
  ImGui::ClosePopupToLevel(ImGui::GetCurrentContext()->OpenPopupStack.Size - 1, true);
}

}  // namespace emberscope
