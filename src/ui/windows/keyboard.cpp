#include "ui/windows/keyboard.hpp"

#include <cctype>

namespace emberscope {
namespace {

std::string key_name(const SDL_Keysym& key) {
  const auto between = [&](SDL_Scancode first, SDL_Scancode last) {
    return key.scancode >= first && key.scancode <= last;
  };
  // A modifier is no key by itself, and the panels need to see it for Ctrl+click.
  if (between(SDL_SCANCODE_LCTRL, SDL_SCANCODE_RGUI)) return {};
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) return SDL_GetKeyName(key.sym);
  if (between(SDL_SCANCODE_1, SDL_SCANCODE_0)) return SDL_GetScancodeName(key.scancode);
  if (between(SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_0))
    return {std::string{SDL_GetScancodeName(key.scancode)}.back()};
  if (key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) return "Enter";
  if (key.sym > SDLK_DELETE && between(SDL_SCANCODE_A, SDL_SCANCODE_Z))
    return SDL_GetScancodeName(key.scancode);
  const std::string name = SDL_GetKeyName(key.sym);
  return name.size() > 1 ? name : "";
}

}  // namespace

std::optional<KeyPress> key_press(const SDL_Event& event) {
  if (event.type == SDL_TEXTINPUT) {
    const std::string typed = event.text.text;
    const bool sign = typed.size() == 1 && std::ispunct(static_cast<unsigned char>(typed[0])) != 0;
    return sign ? std::optional{KeyPress{{typed}}} : std::nullopt;
  }
  if (event.type != SDL_KEYDOWN) return std::nullopt;
  const SDL_Keysym& key = event.key.keysym;
  const auto held = [&](int modifier) { return (key.mod & modifier) != 0; };
  const std::string name = key_name(key);
  if (name.empty() || held(KMOD_GUI)) return std::nullopt;
  return KeyPress{{name, held(KMOD_CTRL), held(KMOD_ALT), held(KMOD_SHIFT)}, event.key.repeat != 0};
}

}  // namespace emberscope
