#include "emberscope/files/typeset.hpp"

#include <pango/pangocairo.h>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/stages/light.hpp"

namespace emberscope {
namespace {

using LayoutHandle = Handle<PangoLayout, g_object_unref>;

/// Valid UTF-8, without blank lines, and with spaces for the breaks past a screenful.
std::string with_few_lines(std::string_view text) {
  constexpr int kMostBreaks = 8;
  std::string words;
  int breaks = 0;
  for_each_line(cut_to(text, Words::kLongest), [&](int, std::string_view line) {
    if (!words.empty()) words += breaks++ < kMostBreaks ? '\n' : ' ';
    words += line;
  });
  return Handle<char, g_free>{g_utf8_make_valid(words.data(), std::ssize(words))}.get();
}

/// Centred lines of at least `shortest_line_ems`, in whichever fonts have the letters.
LayoutHandle lay_out(const std::string& words, int shortest_line_ems, int largest_em_pixels) {
  // Long texts get longer lines, and so smaller letters, to keep about the screen's shape.
  const int line_ems =
      std::max(shortest_line_ems, round_to_int(1.5F * std::sqrt(real(words.size()))));
  const int em = PANGO_SCALE * (largest_em_pixels * shortest_line_ems / line_ems);
  const Handle<PangoFontDescription, pango_font_description_free> font{
      pango_font_description_from_string("Inter,sans-serif Bold")};
  pango_font_description_set_absolute_size(font.get(), em);

  const Handle<PangoContext, g_object_unref> context{
      pango_font_map_create_context(pango_cairo_font_map_get_default())};
  if (!Handle<PangoFont, g_object_unref>{pango_context_load_font(context.get(), font.get())}) {
    throw Error("no font was found for the words; install one, such as fonts-inter");
  }
  // A desktop's subpixel smoothing would leave coloured fringes once the words are scaled.
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options{
      cairo_font_options_create()};
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context.get(), options.get());
  LayoutHandle layout{pango_layout_new(context.get())};
  pango_layout_set_font_description(layout.get(), font.get());
  pango_layout_set_width(layout.get(), line_ems * em);
  pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment(layout.get(), PANGO_ALIGN_CENTER);
  pango_layout_set_text(layout.get(), words.c_str(), -1);
  return layout;
}

/// White letters and coloured emoji, multiplied by their alpha.
Picture drawn(PangoLayout* layout) {
  PangoRectangle ink{};
  PangoRectangle lines{};
  pango_layout_get_pixel_extents(layout, &ink, &lines);
  // Ink may stand out from its lines, but a tower of accents is cut off.
  const int margin =
      std::clamp(std::max({lines.x - ink.x, ink.x + ink.width - lines.x - lines.width,
                           lines.y - ink.y, ink.y + ink.height - lines.y - lines.height}),
                 1, 32);
  const Size whole{lines.width + 2 * margin, lines.height + 2 * margin};
  // Unicode has more ways to make a tall text than line breaks.
  constexpr float kMostPixels = 2.5e6F;
  const float scale =
      std::min(1.0F, std::sqrt(kMostPixels / (real(whole.width) * real(whole.height))));

  Picture picture{whole.scaled(scale)};
  std::ranges::fill(picture.pixels, kClear);
  const Handle<cairo_surface_t, cairo_surface_destroy> surface{cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(picture.pixels.data()), CAIRO_FORMAT_ARGB32,
      picture.size.width, picture.size.height, 4 * picture.size.width)};
  const Handle<cairo_t, cairo_destroy> pen{cairo_create(surface.get())};
  cairo_scale(pen.get(), scale, scale);
  cairo_translate(pen.get(), margin - lines.x, margin - lines.y);
  cairo_set_source_rgb(pen.get(), 1, 1, 1);
  pango_cairo_show_layout(pen.get(), layout);
  cairo_surface_flush(surface.get());
  return picture;
}

/// An emoji keeps its drawing, and even its black parts burn.
int heat_of_ink(Colour pixel) {
  return round_to_int(mix(real(pixel.alpha), 255 * luma(pixel), 0.7F));
}

}  // namespace

StampRef typeset(std::string_view text) {
  const std::string words = with_few_lines(text);
  if (words.empty()) return nullptr;
  const LayoutHandle layout = lay_out(words, 12, 132);
  const float lines = real(pango_layout_get_line_count(layout.get()));
  return std::make_shared<Stamp>(make_stamp(words, heats_of(drawn(layout.get()), heat_of_ink),
                                            std::min(0.2F * lines, 0.8F),
                                            2.5F + 0.06F * real(words.size())));
}

Caption typeset_caption(std::string text) {
  const std::string words = with_few_lines(text);
  if (words.empty()) return {std::move(text)};
  const LayoutHandle layout = lay_out(words, 24, 112);
  return {std::move(text), std::make_shared<Artwork>(words, with_dark_rim(drawn(layout.get()))),
          pango_layout_get_line_count(layout.get())};
}

Words* words_in(Command& command) {
  if (auto* set = std::get_if<Set>(&command)) return std::get_if<Words>(&set->value);
  auto* track = std::get_if<NewTrack>(&command);
  return track != nullptr ? &track->title : nullptr;
}

Caption* caption_in(Command& command) {
  auto* set = std::get_if<Set>(&command);
  return set != nullptr ? std::get_if<Caption>(&set->value) : nullptr;
}

void typeset_words(Command& command) {
  if (Words* words = words_in(command)) words->stamp = typeset(words->text);
  if (Caption* caption = caption_in(command)) *caption = typeset_caption(caption->text);
}

}  // namespace emberscope
