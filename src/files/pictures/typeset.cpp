#include "emberscope/files/pictures/typeset.hpp"

#include "emberscope/base/text.hpp"
#include "emberscope/platform/encoding.hpp"
#include "emberscope/stages/light.hpp"
#include "files/pictures/letters.hpp"

namespace emberscope {
namespace {

/// Valid UTF-8, without blank lines, and with spaces for the breaks past a screenful.
std::string with_few_lines(std::string_view text) {
  constexpr int kMostBreaks = 8;
  std::string words;
  int breaks = 0;
  for_each_line(cut_to(text, Words::kLongest), [&](int, std::string_view line) {
    if (!words.empty()) words += breaks++ < kMostBreaks ? '\n' : ' ';
    words += line;
  });
  return platform::as_utf8(words);
}

Letters drawn(const std::string& words, Mode font, int shortest_line_ems, int largest_em_pixels) {
  // Long texts get longer lines, and so smaller letters, to keep about the screen's shape.
  const int line_ems =
      std::max(shortest_line_ems, round_to_int(1.5F * std::sqrt(real(words.size()))));
  return draw_letters(words, font, line_ems, largest_em_pixels * shortest_line_ems / line_ems);
}

ArtworkRef lettering_of(const std::string& words, const Letters& letters, const WordStyle& style) {
  return std::make_shared<Artwork>(words,
                                   finished_letters(letters.picture, letters.lines, style.finish(),
                                                    word_colour(style.colour.index)));
}

/// An emoji keeps its drawing, and even its black parts burn.
int heat_of_ink(Colour pixel) {
  return round_to_int(mix(real(pixel.alpha), 255 * luma(pixel), 0.7F));
}

}  // namespace

StampRef typeset(std::string_view text, const WordStyle& style) {
  const std::string words = with_few_lines(text);
  if (words.empty()) return nullptr;
  const Letters letters = drawn(words, style.font, 12, 132);
  Stamp stamp =
      make_stamp(words, heats_of(letters.picture, heat_of_ink),
                 std::min(0.2F * real(letters.lines), 0.8F), 2.5F + 0.06F * real(words.size()));
  stamp.lettering = lettering_of(words, letters, style);
  stamp.smoulders = style.finish() == WordFinish::kFire;
  stamp.is_of_fire = stamp.smoulders && !word_colour(style.colour.index);
  return std::make_shared<Stamp>(std::move(stamp));
}

Caption typeset_caption(std::string text, const WordStyle& style) {
  const std::string words = with_few_lines(text);
  if (words.empty()) return {std::move(text)};
  const Letters letters = drawn(words, style.font, 24, 112);
  const ArtworkRef lettering = lettering_of(words, letters, style);
  // A glow or a shadow makes the letters no smaller.
  const float margin = style.finish() == WordFinish::kPlain
                           ? 1
                           : std::max(real(lettering->size().height) /
                                          real(letters.picture.size.height + 2 * kOutlineMargin),
                                      1.0F);
  return {std::move(text), lettering, margin * real(letters.lines)};
}

void typeset_words(Command& command, const ShowSettings& settings) {
  const auto draw = [&](Words& words) {
    words.stamp = typeset(words.text, settings.message.style);
  };
  if (auto* track = std::get_if<NewTrack>(&command)) draw(track->title);
  auto* set = std::get_if<Set>(&command);
  if (set == nullptr) return;
  if (auto* words = std::get_if<Words>(&set->value)) draw(*words);
  if (auto* list = std::get_if<MessageList>(&set->value))
    std::ranges::for_each(list->messages, draw);
  if (auto* caption = std::get_if<Caption>(&set->value))
    *caption = typeset_caption(caption->text, settings.caption.style);
}

std::vector<Set> words_styled_by(const Setting& setting, const ShowSettings& settings) {
  const auto is_of = [&](const WordStyle& style) {
    return &setting == &row_of(style.mode) || &setting == &row_of(style.font) ||
           &setting == &row_of(style.colour);
  };
  const MessageSettings& message = settings.message;
  std::vector<Set> words;
  if (is_of(kSetting.caption.style) && !settings.caption.text.text.empty())
    words.push_back(set(kSetting.caption.text, settings.caption.text));
  if (!is_of(kSetting.message.style)) return words;
  if (!message.text.text.empty()) words.push_back(set(kSetting.message.text, message.text));
  if (!message.list.messages.empty()) words.push_back(set(kSetting.message.list, message.list));
  return words;
}

}  // namespace emberscope
