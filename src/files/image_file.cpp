#include "emberscope/files/image_file.hpp"

#include <SDL_image.h>
#include <stb_image.h>

#include <optional>

#include "files/surface.hpp"

namespace emberscope {
namespace {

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

template <typename HeatOf>
Field read_image(const Path& path, HeatOf heat_of) {
  const std::string bytes = read_file(path, 64 * kMebibyte);
  return blame(path.string(), [&] {
    const auto size = claimed_size(bytes);
    if (!size || std::min(size->width, size->height) < 1 ||
        std::max(size->width, size->height) > kLongestImageSide) {
      throw Error("not a PNG, JPEG, PCX or PGM picture of up to {0} x {0}", kLongestImageSide);
    }
    SDL_RWops* stream = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    return heats_of(IMG_Load_RW(stream, SDL_TRUE), heat_of);
  });
}

/// The weights add up to 256, so a grey keeps its level.
int grey_of(Colour pixel) { return (54 * pixel.red + 183 * pixel.green + 19 * pixel.blue) >> 8; }

}  // namespace

bool is_image_file(const Path& path) {
  const std::string type = extension_of(path);
  return type == ".png" || type == ".jpg" || type == ".jpeg" || type == ".pcx";
}

Field read_field(const Path& path) {
  return read_image(path, [](Colour pixel) { return grey_of(pixel) * pixel.alpha / 255; });
}

Stamp read_logo(const Path& path) {
  std::optional<Colour> corner;
  Field heat = read_image(path, [&](Colour pixel) {
    if (!corner) corner = pixel;
    // On a clear background a black logo must burn too.
    if (corner->alpha < 128) return (150 + grey_of(pixel) * 105 / 255) * pixel.alpha / 255;
    const int contrast =
        std::max({std::abs(pixel.red - corner->red), std::abs(pixel.green - corner->green),
                  std::abs(pixel.blue - corner->blue)});
    return contrast * pixel.alpha / 255;
  });
  // Halving averages every pixel in, where one great step down would skip most.
  while (std::max(heat.width(), heat.height()) > 1400) {
    heat = rescaled(heat, {(heat.width() + 1) / 2, (heat.height() + 1) / 2});
  }
  return make_stamp(path.string(), heat, 0.7F, 5);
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
