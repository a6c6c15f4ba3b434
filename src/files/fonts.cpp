#include "emberscope/files/fonts.hpp"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#include "emberscope/base/text.hpp"
#include "files/surface.hpp"

namespace emberscope {
namespace {

using PatternHandle = Handle<FcPattern, FcPatternDestroy>;

const FcChar8* fontconfig_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

void ask_for_letters(FcPattern* pattern, std::string_view text) {
  const Handle<FcCharSet, FcCharSetDestroy> letters{FcCharSetCreate()};
  while (!text.empty()) {
    FcChar32 letter = 0;
    const int length =
        FcUtf8ToUcs4(fontconfig_text(text.data()), &letter, static_cast<int>(text.size()));
    if (letter > ' ') FcCharSetAddChar(letters.get(), letter);
    text.remove_prefix(std::max(length, 1));
  }
  FcPatternAddCharSet(pattern, FC_CHARSET, letters.get());
}

}  // namespace

FontFile find_font(const char* pattern, std::string_view text) {
  const PatternHandle wanted{FcNameParse(fontconfig_text(pattern))};
  FcPatternAddBool(wanted.get(), FC_SCALABLE, FcTrue);
  FcPatternAddBool(wanted.get(), FC_COLOR, FcFalse);
  ask_for_letters(wanted.get(), text);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const PatternHandle found{FcFontMatch(nullptr, wanted.get(), &result)};
  FcChar8* path = nullptr;
  if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &path) != FcResultMatch) return {};
  FontFile font{reinterpret_cast<const char*>(path)};
  FcPatternGetInteger(found.get(), FC_INDEX, 0, &font.index);
  return font;
}

std::shared_ptr<const Stamp> typeset(std::string_view text) {
  constexpr int kPixels = 132;
  if (trimmed(text).empty()) return nullptr;
  if (TTF_WasInit() == 0) TTF_Init();
  const FontFile file = find_font("Inter,sans-serif:bold", text);
  const Handle<TTF_Font, TTF_CloseFont> font{
      TTF_OpenFontIndex(file.path.c_str(), kPixels, file.index)};
  if (!font) throw Error("no font was found for the words; install one, such as fonts-inter");
  TTF_SetFontWrappedAlign(font.get(), TTF_WRAPPED_ALIGN_CENTER);

  // Long messages get longer lines, and so smaller letters, to keep about the screen's shape.
  const std::string words{text};
  const int line = kPixels * std::max(12, round_to_int(1.5F * std::sqrt(real(words.size()))));
  const Field heat = heats_of(
      TTF_RenderUTF8_Blended_Wrapped(font.get(), words.c_str(), {255, 255, 255, 255}, line),
      [](Colour pixel) { return pixel.alpha; });
  const float lines = real(heat.height()) / real(TTF_FontLineSkip(font.get()));
  return std::make_shared<Stamp>(
      make_stamp(words, heat, std::min(0.2F * lines, 0.8F), 2.5F + 0.06F * real(words.size())));
}

void typeset_words(Command& command) {
  Words* words = nullptr;
  if (auto* set = std::get_if<Set>(&command)) words = std::get_if<Words>(&set->value);
  if (auto* track = std::get_if<NewTrack>(&command)) words = &track->title;
  if (words != nullptr) words->stamp = typeset(words->text);
}

}  // namespace emberscope
