#include "emberscope/files/pictures/typeset.hpp"

#include <bit>

#include "emberscope/base/text.hpp"
#include "emberscope/platform/encoding.hpp"
#include "emberscope/platform/lettering.hpp"
#include "emberscope/stages/light.hpp"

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

struct DrawnWords {
  Picture picture;  ///< White letters and coloured emoji, multiplied by their alpha.
  int lines;
};

DrawnWords drawn(const std::string& words, int shortest_line_ems, int largest_em_pixels) {
  // Long texts get longer lines, and so smaller letters, to keep about the screen's shape.
  const int line_ems =
      std::max(shortest_line_ems, round_to_int(1.5F * std::sqrt(real(words.size()))));
  const auto [width, height, lines, pixels] =
      platform::draw_lettering(words, line_ems, largest_em_pixels * shortest_line_ems / line_ems);
  Picture picture{{width, height}};
  std::ranges::transform(pixels, picture.pixels.begin(),
                         [](std::uint32_t pixel) { return std::bit_cast<Colour>(pixel); });
  return {std::move(picture), lines};
}

/// An emoji keeps its drawing, and even its black parts burn.
int heat_of_ink(Colour pixel) {
  return round_to_int(mix(real(pixel.alpha), 255 * luma(pixel), 0.7F));
}

}  // namespace

StampRef typeset(std::string_view text) {
  const std::string words = with_few_lines(text);
  if (words.empty()) return nullptr;
  const auto [picture, lines] = drawn(words, 12, 132);
  return std::make_shared<Stamp>(make_stamp(words, heats_of(picture, heat_of_ink),
                                            std::min(0.2F * real(lines), 0.8F),
                                            2.5F + 0.06F * real(words.size())));
}

Caption typeset_caption(std::string text) {
  const std::string words = with_few_lines(text);
  if (words.empty()) return {std::move(text)};
  const auto [picture, lines] = drawn(words, 24, 112);
  return {std::move(text), std::make_shared<Artwork>(words, with_dark_rim(picture)), lines};
}

void typeset_words(Command& command) {
  if (auto* track = std::get_if<NewTrack>(&command))
    track->title.stamp = typeset(track->title.text);
  auto* set = std::get_if<Set>(&command);
  if (set == nullptr) return;
  if (auto* words = std::get_if<Words>(&set->value)) words->stamp = typeset(words->text);
  if (auto* caption = std::get_if<Caption>(&set->value)) *caption = typeset_caption(caption->text);
}

}  // namespace emberscope
