#include "emberscope/files/pictures/image_file.hpp"

#include <SDL_image.h>
#include <libexif/exif-data.h>
#include <stb_image.h>

#include <optional>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"

namespace emberscope {
namespace {

using SurfaceHandle = Handle<SDL_Surface, SDL_FreeSurface>;

constexpr int kLongestImageSide = 8192;

/// The size that a file claims, read before any memory is spent on it.
std::optional<Size> claimed_size(std::string_view bytes) {
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  if (bytes.size() > 128 && data[0] == 10) {  // PCX, which stb does not know.
    const auto word = [&](int at) { return data[at] + 256 * data[at + 1]; };
    return Size{word(8) - word(4) + 1, word(10) - word(6) + 1};
  }
  Size size;
  const int known = stbi_info_from_memory(data, static_cast<int>(bytes.size()), &size.width,
                                          &size.height, nullptr);
  return known != 0 ? std::optional{size} : std::nullopt;
}

/// EXIF's number, from 1 to 8, for the way the camera was held.
int orientation_of(std::string_view bytes) {
  const Handle<ExifData, exif_data_unref> exif{exif_data_new_from_data(
      reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<unsigned>(bytes.size()))};
  const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry == nullptr || entry->size < 2) return 1;
  const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
  return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

/// `surface` is BGRA.
Picture upright(const SDL_Surface& surface, int orientation) {
  const bool on_its_side = orientation > 4;
  const bool from_right = orientation % 4 >= 2;
  const bool from_bottom = orientation % 4 == 0 || orientation % 4 == 3;
  Picture picture{on_its_side ? Size{surface.h, surface.w} : Size{surface.w, surface.h}};
  const auto [width, height] = picture.size;
  for (int y = 0; y < surface.h; ++y) {
    const auto* row = static_cast<const Colour*>(surface.pixels) + y * (surface.pitch / 4);
    for (int x = 0; x < surface.w; ++x) {
      const int across = on_its_side ? y : x;
      const int down = on_its_side ? x : y;
      picture.row(from_bottom ? height - 1 - down
                              : down)[from_right ? width - 1 - across : across] = row[x];
    }
  }
  return picture;
}

Picture decode_image(std::string_view bytes) {
  const auto size = claimed_size(bytes);
  if (!size || std::min(size->width, size->height) < 1 ||
      std::max(size->width, size->height) > kLongestImageSide) {
    throw Error("not a PNG, JPEG, PCX or PGM picture of up to {0} x {0}", kLongestImageSide);
  }
  SurfaceHandle surface{
      IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_TRUE)};
  if (surface) surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_BGRA32, 0));
  if (!surface || surface->w == 0 || surface->h == 0) throw Error("{}", SDL_GetError());
  return upright(*surface, orientation_of(bytes));
}

Picture read_image(const Path& path) {
  const std::string bytes = read_file(path, 64 * kMebibyte);
  return blame(path.string(), [&] { return decode_image(bytes); });
}

/// The weights add up to 256, so a grey keeps its level.
int grey_of(Colour pixel) { return (54 * pixel.red + 183 * pixel.green + 19 * pixel.blue) >> 8; }

}  // namespace

std::vector<std::string> image_extensions() { return {".png", ".jpg", ".jpeg", ".pcx"}; }

bool is_image_file(const Path& path) {
  return std::ranges::count(image_extensions(), extension_of(path)) > 0;
}

Field read_field(const Path& path) {
  return heats_of(read_image(path),
                  [](Colour pixel) { return grey_of(pixel) * pixel.alpha / 255; });
}

Stamp read_stamp(const Path& path) {
  const Picture picture = read_image(path);
  Field heat = heats_of(picture, [corner = picture.pixels.front()](Colour pixel) {
    // On a clear background a black logo must burn too.
    if (corner.alpha < 128) return (150 + grey_of(pixel) * 105 / 255) * pixel.alpha / 255;
    const int contrast =
        std::max({std::abs(pixel.red - corner.red), std::abs(pixel.green - corner.green),
                  std::abs(pixel.blue - corner.blue)});
    return contrast * pixel.alpha / 255;
  });
  // Halving averages every pixel in, where one great step down would skip most.
  while (std::max(heat.width(), heat.height()) > 1400) {
    heat = rescaled(heat, {(heat.width() + 1) / 2, (heat.height() + 1) / 2});
  }
  return make_stamp(path.string(), heat, 0.7F, 5);
}

ArtworkRef read_artwork(const Path& path) {
  return std::make_shared<Artwork>(path.string(), premultiplied(read_image(path)));
}

ArtworkRef decode_artwork(std::string name, std::string_view bytes) {
  return std::make_shared<Artwork>(std::move(name), premultiplied(decode_image(bytes)));
}

std::string png_bytes(const Picture& picture) {
  const auto [width, height] = picture.size;
  // SDL takes the pixels as writable, but saving only reads them.
  const SurfaceHandle surface{
      SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Colour*>(picture.pixels.data()), width, height,
                                         32, 4 * width, SDL_PIXELFORMAT_BGRA32)};
  // SDL_image overlooks failed writes, so it is given memory that is sure to be enough.
  std::string bytes(5 * picture.pixels.size() + 4096, '\0');
  const Handle<SDL_RWops, SDL_RWclose> stream{
      SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size()))};
  if (!surface || IMG_SavePNG_RW(surface.get(), stream.get(), SDL_FALSE) != 0) {
    throw Error("no PNG could be made: {}", SDL_GetError());
  }
  bytes.resize(SDL_RWtell(stream.get()));
  return bytes;
}

std::string pgm_bytes(const Field& field) {
  std::string bytes = fmt::format("P5\n{} {}\n255\n", field.width(), field.height());
  for (int y = 0; y < field.height(); ++y) bytes.append(field.row(y), field.row(y) + field.width());
  return bytes;
}

}  // namespace emberscope
