#include "emberscope/files/pictures/image_file.hpp"

#include <SDL_image.h>
#include <turbojpeg.h>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"
#include "files/pictures/decode_image.hpp"

namespace emberscope {
namespace {

using SurfaceHandle = Handle<SDL_Surface, SDL_FreeSurface>;

/// Multiplied by its alpha.
Picture read_image(const Path& path, int longest_side) {
  const std::string bytes = read_file(path, 128 * kMebibyte);
  return blame(path.string(), [&] { return decode_image(bytes, longest_side); });
}

/// The weights add up to 256, so a grey keeps its level.
int grey_of(Colour pixel) { return (54 * pixel.red + 183 * pixel.green + 19 * pixel.blue) >> 8; }

}  // namespace

std::vector<std::string> image_extensions() { return {".png", ".jpg", ".jpeg", ".webp", ".pcx"}; }

bool is_image_file(const Path& path) {
  const std::string type = extension_of(path);
  return std::ranges::count(image_extensions(), type) > 0 || type == ".heic" || type == ".heif" ||
         type == ".avif";
}

Field read_field(const Path& path) { return heats_of(read_image(path, 8192), grey_of); }

Stamp read_stamp(const Path& path) {
  const Picture picture = read_image(path, 2800);
  Field heat = heats_of(picture, [corner = picture.pixels.front()](Colour pixel) {
    // On a clear background a black logo must burn too.
    if (corner.alpha < 128) return (150 * pixel.alpha + 105 * grey_of(pixel)) / 255;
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
  return std::make_shared<Artwork>(path.string(), read_image(path, Artwork::kLongestSide));
}

ArtworkRef decode_artwork(std::string name, std::string_view bytes) {
  return std::make_shared<Artwork>(std::move(name), decode_image(bytes, Artwork::kLongestSide));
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

std::string jpeg_bytes(const Picture& picture) {
  constexpr int kQuality = 80;
  const auto [width, height] = picture.size;
  const Handle<void, tjDestroy> encoder{tjInitCompress()};
  std::string bytes(tjBufSize(width, height, TJSAMP_444), '\0');
  auto* start = reinterpret_cast<unsigned char*>(bytes.data());
  auto length = static_cast<unsigned long>(bytes.size());
  if (tjCompress2(encoder.get(), reinterpret_cast<const unsigned char*>(picture.pixels.data()),
                  width, 0, height, TJPF_BGRX, &start, &length, TJSAMP_444, kQuality,
                  TJFLAG_NOREALLOC) != 0)
    throw Error("no JPEG could be made: {}", tjGetErrorStr2(encoder.get()));
  bytes.resize(length);
  return bytes;
}

std::string pgm_bytes(const Field& field) {
  std::string bytes = fmt::format("P5\n{} {}\n255\n", field.width(), field.height());
  for (int y = 0; y < field.height(); ++y) bytes.append(field.row(y), field.row(y) + field.width());
  return bytes;
}

}  // namespace emberscope
