#include "emberscope/files/typeset.hpp"

#include <SDL_ttf.h>

#include "emberscope/base/text.hpp"
#include "emberscope/platform/fonts.hpp"
#include "files/surface.hpp"

namespace emberscope {
namespace {

using FontHandle = Handle<TTF_Font, TTF_CloseFont>;

/// Without blank lines, and with spaces for the breaks past a screenful.
std::string with_few_lines(std::string_view text) {
  constexpr int kMostBreaks = 8;
  std::string words;
  int breaks = 0;
  for_each_line(text, [&](int, std::string_view line) {
    if (!words.empty()) words += breaks++ < kMostBreaks ? '\n' : ' ';
    words += line;
  });
  return words;
}

FontHandle open_font(const platform::FontFile& file, int pixels) {
  if (TTF_WasInit() == 0) TTF_Init();
  FontHandle font{
      TTF_OpenFontIndex(file.path.string().c_str(), pixels, file.instance << 16 | file.face)};
  if (!font) throw Error("no font was found for the words; install one, such as fonts-inter");
  TTF_SetFontWrappedAlign(font.get(), TTF_WRAPPED_ALIGN_CENTER);
  return font;
}

}  // namespace

StampRef typeset(std::string_view text) {
  const std::string words = with_few_lines(text);
  if (words.empty()) return nullptr;
  // Long messages get longer lines, and so smaller letters, to keep about the screen's shape.
  constexpr int kShortestLineEms = 12;
  const int line_ems =
      std::max(kShortestLineEms, round_to_int(1.5F * std::sqrt(real(words.size()))));
  // Smaller letters need fewer pixels, which bounds what any message costs.
  const int em_pixels = 132 * kShortestLineEms / line_ems;
  const FontHandle font =
      open_font(platform::find_font(platform::FontWeight::kBold, words), em_pixels);
  const Field heat =
      heats_of(TTF_RenderUTF8_Blended_Wrapped(font.get(), words.c_str(), {255, 255, 255, 255},
                                              line_ems * em_pixels),
               [](Colour pixel) { return pixel.alpha; });
  const float lines = real(heat.height()) / real(TTF_FontLineSkip(font.get()));
  return std::make_shared<Stamp>(
      make_stamp(words, heat, std::min(0.2F * lines, 0.8F), 2.5F + 0.06F * real(words.size())));
}

Words* words_in(Command& command) {
  if (auto* set = std::get_if<Set>(&command)) return std::get_if<Words>(&set->value);
  auto* track = std::get_if<NewTrack>(&command);
  return track != nullptr ? &track->title : nullptr;
}

void typeset_words(Command& command) {
  if (Words* words = words_in(command)) words->stamp = typeset(words->text);
}

}  // namespace emberscope
