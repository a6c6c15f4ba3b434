#include "emberscope/platform/lettering.hpp"

#include <pango/pangocairo.h>

#include <array>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"
#include "emberscope/base/math.hpp"

namespace emberscope::platform {
namespace {

constexpr std::array kFonts{"Inter,sans-serif Bold", "DejaVu Serif,serif Bold",
                            "Comfortaa,Quicksand,Inter,sans-serif Bold",
                            "Lobster Two,Lobster,Z003,cursive", "DejaVu Sans Mono,monospace Bold"};

using LayoutHandle = Handle<PangoLayout, g_object_unref>;

LayoutHandle lay_out(const std::string& words, Typeface typeface, int line_ems, int em) {
  const Handle<PangoFontDescription, pango_font_description_free> font{
      pango_font_description_from_string(kFonts.at(static_cast<std::size_t>(typeface)))};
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

Lettering drawn(PangoLayout* layout) {
  PangoRectangle ink{};
  PangoRectangle lines{};
  pango_layout_get_pixel_extents(layout, &ink, &lines);
  // Ink may stand out from its lines, but a tower of accents is cut off.
  const int margin =
      std::clamp(std::max({lines.x - ink.x, ink.x + ink.width - lines.x - lines.width,
                           lines.y - ink.y, ink.y + ink.height - lines.y - lines.height}),
                 1, 32);
  const Vec2 whole{real(lines.width + 2 * margin), real(lines.height + 2 * margin)};
  // Unicode has more ways to make a tall text than line breaks.
  constexpr float kMostPixels = 2.5e6F;
  const float scale = std::min(1.0F, std::sqrt(kMostPixels / (whole.x * whole.y)));

  Lettering picture{std::max(round_to_int(scale * whole.x), 1),
                    std::max(round_to_int(scale * whole.y), 1),
                    pango_layout_get_line_count(layout)};
  picture.pixels.resize(picture.width * picture.height);
  const Handle<cairo_surface_t, cairo_surface_destroy> surface{cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(picture.pixels.data()), CAIRO_FORMAT_ARGB32, picture.width,
      picture.height, 4 * picture.width)};
  const Handle<cairo_t, cairo_destroy> pen{cairo_create(surface.get())};
  cairo_scale(pen.get(), scale, scale);
  cairo_translate(pen.get(), margin - lines.x, margin - lines.y);
  cairo_set_source_rgb(pen.get(), 1, 1, 1);
  pango_cairo_show_layout(pen.get(), layout);
  cairo_surface_flush(surface.get());
  return picture;
}

}  // namespace

Lettering draw_lettering(const std::string& words, Typeface typeface, int line_ems, int em_pixels) {
  return drawn(lay_out(words, typeface, line_ems, PANGO_SCALE * em_pixels).get());
}

}  // namespace emberscope::platform
