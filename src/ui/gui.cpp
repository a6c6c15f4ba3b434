#include "ui/gui.hpp"

#include <stb_truetype.h>

#include <array>

#include "ui/theme.hpp"

namespace emberscope {
namespace {

/// Dear ImGui aborts on a font that stb_truetype, with which it draws, cannot open.
bool has_usable_font(const Appearance& appearance) {
  constexpr std::size_t kHeaderBytes = 12;
  if (appearance.font.size() < kHeaderBytes) return false;
  const auto* bytes = reinterpret_cast<const unsigned char*>(appearance.font.data());
  const int start = stbtt_GetFontOffsetForIndex(bytes, appearance.font_face);
  stbtt_fontinfo font{};
  return start >= 0 && stbtt_InitFont(&font, bytes, start) != 0;
}

}  // namespace

Gui::Gui(const Window& window, Appearance appearance)
    : window_(window), appearance_(std::move(appearance)) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  call_with_renderer(ImGui_ImplSDL2_InitForSDLRenderer, window.handle(), window.renderer());
  EMBERSCOPE_RENDERER_BACKEND(Init)(window.renderer());
}

Gui::~Gui() {
  EMBERSCOPE_RENDERER_BACKEND(Shutdown)();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void Gui::begin_frame() {
  // X11 tells little of a screen's density, so a large window stands in for a dense one.
  const Size size = window_.size();
  const float scale = std::max(std::floor(real(std::min(size.width, size.height)) / 215) / 4, 1.0F);
  const float density = nearest(4 * real(window_.pixels().width) / real(size.width)) / 4;
  if (scale != scale_ || density != density_) rescale(scale, density);
  EMBERSCOPE_RENDERER_BACKEND(NewFrame)();
  ImGui_ImplSDL2_NewFrame();
  correct_mouse_position(window_.handle());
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

void Gui::rescale(float scale, float density) {
  // Latin, Greek and Cyrillic, dashes and quotes, and the star.
  static constexpr std::array<ImWchar, 9> kLetters{0x20,   0x17F,  0x370,  0x45F, 0x2010,
                                                   0x2026, 0x2605, 0x2606, 0};
  scale_ = scale;
  density_ = density;
  apply_theme(scale);

  ImGuiIO& io = ImGui::GetIO();
  io.Fonts->Clear();
  io.FontGlobalScale = 1 / density;
  ImFontConfig font;
  font.SizePixels = nearest(17 * scale * density);
  font.OversampleH = 1;
  font.PixelSnapH = true;
  if (has_usable_font(appearance_)) {
    font.FontNo = appearance_.font_face;
    font.FontDataOwnedByAtlas = false;
    io.Fonts->AddFontFromMemoryTTF(appearance_.font.data(),
                                   static_cast<int>(appearance_.font.size()), font.SizePixels,
                                   &font, kLetters.data());
  } else {
    io.Fonts->AddFontDefault(&font);
  }
  EMBERSCOPE_RENDERER_BACKEND(DestroyFontsTexture)();
}

}  // namespace emberscope
