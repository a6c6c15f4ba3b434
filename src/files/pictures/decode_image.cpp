#include "files/pictures/decode_image.hpp"

#include <SDL_image.h>
#include <libexif/exif-data.h>
#include <spng.h>
#include <stb_image.h>
#include <turbojpeg.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"
#include "files/pictures/shrinker.hpp"

namespace emberscope {
namespace {

constexpr int kLongestImageSide = 16'384;
constexpr int kLongestUnscaledSide = 8192;  // Of the kinds that can only be decoded whole.

struct DecodedImage {
  Picture picture;
  std::string exif;  ///< A whole JPEG will do.
};

const unsigned char* data_of(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* bytes_of(Picture& picture) { return &picture.pixels.front().blue; }

std::string as_exif(std::string_view tiff) {
  const std::string header{"Exif\0\0", 6};
  return (tiff.starts_with(header) ? "" : header) + std::string{tiff};
}

/// Before any memory is spent on it.
Size within_limit(Size size, int limit = kLongestImageSide) {
  if (std::min(size.width, size.height) < 1) throw Error("is damaged, and holds no picture");
  if (std::max(size.width, size.height) > limit)
    throw Error("is {} x {} pixels, and the limit is {} a side", size.width, size.height, limit);
  return size;
}

DecodedImage decode_jpeg(std::string_view bytes, int longest_side) {
  const Handle<void, tjDestroy> decoder{tjInitDecompress()};
  // Cameras leave stray bytes that get a warning. Only a picture that ends early looks wrong.
  const auto require = [&](int status) {
    if (status == 0) return;
    const bool is_fatal = tjGetErrorCode(decoder.get()) == TJERR_FATAL;
    const std::string_view cause = tjGetErrorStr2(decoder.get());
    if (is_fatal || cause.find("remature end") != std::string_view::npos)
      throw Error("a damaged JPEG: {}", cause);
  };
  Size size;
  const auto length = static_cast<unsigned long>(bytes.size());
  int subsampling = 0;
  int colours = 0;
  require(tjDecompressHeader3(decoder.get(), data_of(bytes), length, &size.width, &size.height,
                              &subsampling, &colours));
  within_limit(size);
  for (int halvings = 0; halvings < 3 && std::max(size.width, size.height) > longest_side;
       ++halvings)
    size = size.halved();
  const bool is_ink = colours == TJCS_CMYK || colours == TJCS_YCCK;
  Picture picture{size};
  require(tjDecompress2(decoder.get(), data_of(bytes), length, bytes_of(picture), size.width, 0,
                        size.height, is_ink ? TJPF_CMYK : TJPF_BGRA, TJFLAG_LIMITSCANS));
  for (Colour& pixel : is_ink ? std::span{picture.pixels} : std::span<Colour>{}) {
    // Each ink is stored as the share of the light that it lets through.
    const auto [cyan, magenta, yellow, black] = pixel;
    pixel = rgb(cyan * black / 255, magenta * black / 255, yellow * black / 255);
  }
  return {std::move(picture), std::string{bytes.substr(0, 1 << 18)}};
}

DecodedImage decode_png(std::string_view bytes, int longest_side) {
  const Handle<spng_ctx, spng_ctx_free> decoder{spng_ctx_new(0)};
  const auto require = [](int status) {
    if (status != 0 && status != SPNG_EOI) throw Error("a damaged PNG: {}", spng_strerror(status));
    return status == 0;
  };
  spng_set_png_buffer(decoder.get(), bytes.data(), bytes.size());
  spng_set_chunk_limits(decoder.get(), 1 << 26, 1 << 27);
  spng_ihdr header{};
  require(spng_get_ihdr(decoder.get(), &header));
  const Size size = within_limit({static_cast<int>(header.width), static_cast<int>(header.height)});
  require(spng_decode_image(decoder.get(), nullptr, 0, SPNG_FMT_RGBA8,
                            SPNG_DECODE_PROGRESSIVE | SPNG_DECODE_TRNS));
  Shrinker shrinker{size, longest_side};
  std::vector<Colour> row;
  for (bool more = true; more;) {
    spng_row_info place{};
    require(spng_get_row_info(decoder.get(), &place));
    row.assign(size.width, kClear);  // A pass of an interlaced picture fills only some.
    more = require(spng_decode_row(decoder.get(), row.data(), sizeof(Colour) * row.size()));
    for (Colour& pixel : row) std::swap(pixel.red, pixel.blue);
    shrinker.add_row(static_cast<int>(place.row_num), row);
  }
  spng_exif exif{};
  const bool has_exif = spng_get_exif(decoder.get(), &exif) == 0;
  return {shrinker.picture(), has_exif ? as_exif({exif.data, exif.length}) : ""};
}

/// An animation gives its first picture.
DecodedImage decode_webp(std::string_view bytes, int longest_side) {
  const WebPData data{data_of(bytes), bytes.size()};
  const Handle<WebPDemuxer, WebPDemuxDelete> file{WebPDemux(&data)};
  WebPIterator frame{};
  if (!file || WebPDemuxGetFrame(file.get(), 1, &frame) == 0) throw Error("a damaged WebP");
  const Size full = within_limit({frame.width, frame.height});
  Picture picture{
      full.scaled(std::min(real(longest_side) / real(std::max(full.width, full.height)), 1.0F))};
  WebPDecoderConfig config{};
  WebPInitDecoderConfig(&config);
  config.options.use_scaling = picture.size == full ? 0 : 1;
  config.options.scaled_width = picture.size.width;
  config.options.scaled_height = picture.size.height;
  config.output.colorspace = MODE_bgrA;
  config.output.is_external_memory = 1;
  config.output.u.RGBA = {bytes_of(picture), 4 * picture.size.width,
                          sizeof(Colour) * picture.pixels.size()};
  if (WebPDecode(frame.fragment.bytes, frame.fragment.size, &config) != VP8_STATUS_OK)
    throw Error("a damaged WebP");
  WebPChunkIterator exif{};
  const bool has_exif = WebPDemuxGetChunk(file.get(), "EXIF", 1, &exif) != 0;
  return {
      std::move(picture),
      has_exif ? as_exif({reinterpret_cast<const char*>(exif.chunk.bytes), exif.chunk.size}) : ""};
}

Size claimed_size(std::string_view bytes) {
  const unsigned char* data = data_of(bytes);
  if (bytes.size() > 128 && data[0] == 10) {  // PCX, which stb does not know.
    const auto word = [&](int at) { return data[at] + 256 * data[at + 1]; };
    return {word(8) - word(4) + 1, word(10) - word(6) + 1};
  }
  Size size;
  if (stbi_info_from_memory(data, static_cast<int>(bytes.size()), &size.width, &size.height,
                            nullptr) == 0)
    throw Error("not a PNG, JPEG, WebP, PCX or PGM picture");
  return size;
}

DecodedImage decode_whole(std::string_view bytes, int longest_side) {
  within_limit(claimed_size(bytes), kLongestUnscaledSide);
  Handle<SDL_Surface, SDL_FreeSurface> surface{
      IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_TRUE)};
  if (surface) surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_BGRA32, 0));
  if (!surface || surface->w == 0 || surface->h == 0) throw Error("{}", SDL_GetError());
  Shrinker shrinker{{surface->w, surface->h}, longest_side};
  for (int y = 0; y < surface->h; ++y)
    shrinker.add_row(y, {static_cast<const Colour*>(surface->pixels) + y * (surface->pitch / 4),
                         static_cast<std::size_t>(surface->w)});
  return {shrinker.picture(), ""};
}

/// EXIF's number, from 1 to 8, for the way the camera was held.
int orientation_of(std::string_view bytes) {
  const Handle<ExifData, exif_data_unref> exif{
      exif_data_new_from_data(data_of(bytes), static_cast<unsigned>(bytes.size()))};
  const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry == nullptr || entry->size < 2) return 1;
  const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
  return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

Picture upright(Picture stored, int orientation) {
  if (orientation == 1) return stored;
  const bool on_its_side = orientation > 4;
  const bool from_right = orientation % 4 >= 2;
  const bool from_bottom = orientation % 4 == 0 || orientation % 4 == 3;
  Picture picture{on_its_side ? Size{stored.size.height, stored.size.width} : stored.size};
  const auto [width, height] = picture.size;
  for (int y = 0; y < stored.size.height; ++y) {
    for (int x = 0; x < stored.size.width; ++x) {
      const int across = on_its_side ? y : x;
      const int down = on_its_side ? x : y;
      picture.row(from_bottom ? height - 1 - down
                              : down)[from_right ? width - 1 - across : across] = stored.row(y)[x];
    }
  }
  return picture;
}

}  // namespace

Picture decode_image(std::string_view bytes, int longest_side) {
  const auto has = [&](std::size_t at, std::string_view mark) {
    return bytes.size() >= at && bytes.substr(at).starts_with(mark);
  };
  if (has(4, "ftyp"))
    throw Error("{} pictures cannot be read; save it as JPEG", has(8, "avi") ? "AVIF" : "HEIC");
  const auto decode = has(0, "\xFF\xD8")  ? decode_jpeg
                      : has(0, "\x89PNG") ? decode_png
                      : has(8, "WEBP")    ? decode_webp
                                          : decode_whole;
  DecodedImage image = decode(bytes, longest_side);
  return upright(std::move(image.picture), orientation_of(image.exif));
}

}  // namespace emberscope
