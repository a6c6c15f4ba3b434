#include "ui/windows/window_gui.hpp"

namespace emberscope {

WindowGui::WindowGui(const Window& window, std::span<const FontData> fonts)
    : window_(window), gui_(fonts, std::bind_front(&WindowGui::texture, this)) {
  call_with_renderer(ImGui_ImplSDL2_InitForSDLRenderer, window.handle(), window.renderer());
  EMBERSCOPE_RENDERER_BACKEND(Init)(window.renderer());
}

WindowGui::~WindowGui() {
  EMBERSCOPE_RENDERER_BACKEND(Shutdown)();
  ImGui_ImplSDL2_Shutdown();
}

void WindowGui::handle(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
  mouse_.note(event, window_.id());
}

void WindowGui::begin_frame() {
  const Size size = window_.size();
  const float density = nearest(4 * real(window_.pixels().width) / real(size.width)) / 4;
  if (gui_.prepare(size, density)) note_new_atlas();
  EMBERSCOPE_RENDERER_BACKEND(NewFrame)();
  ImGui_ImplSDL2_NewFrame();
  mouse_.feed();
  ImGui::NewFrame();
}

void WindowGui::end_frame() {
  ImGui::Render();
  call_with_renderer(EMBERSCOPE_RENDERER_BACKEND(RenderDrawData), ImGui::GetDrawData(),
                     window_.renderer());
  std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });
}

ImTextureID WindowGui::texture(const std::shared_ptr<const Picture>& picture) {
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

}  // namespace emberscope
