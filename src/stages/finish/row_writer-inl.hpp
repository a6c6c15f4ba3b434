// How vectors of pixels reach a picture's memory. Highway includes this for each target.

#if defined(EMBERSCOPE_ROW_WRITER) == defined(HWY_TARGET_TOGGLE)
#ifdef EMBERSCOPE_ROW_WRITER
#undef EMBERSCOPE_ROW_WRITER
#else
#define EMBERSCOPE_ROW_WRITER
#endif

#include <bit>

#include "stages/fetch_early.hpp"
#include "stages/finish/channel_tables-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

/// A vector's worth of whole pixels. Each block of 16 bytes holds a quarter of 16 neighbours.
template <typename Tag = Bytes>
struct Quarters {
  hn::Vec<Tag> first;
  hn::Vec<Tag> second;
  hn::Vec<Tag> third;
  hn::Vec<Tag> fourth;
};

HWY_INLINE Quarters<> interleaved(const Channels& pixels) {
  const V alpha = hn::Set(Bytes{}, 255);
  const U low_front = as_unsigned(hn::InterleaveLower(Bytes{}, pixels.blue, pixels.green));
  const U low_back = as_unsigned(hn::InterleaveLower(Bytes{}, pixels.red, alpha));
  const U high_front = as_unsigned(hn::InterleaveUpper(Bytes{}, pixels.blue, pixels.green));
  const U high_back = as_unsigned(hn::InterleaveUpper(Bytes{}, pixels.red, alpha));
  return {hn::BitCast(Bytes{}, hn::InterleaveLower(Unsigned{}, low_front, low_back)),
          hn::BitCast(Bytes{}, hn::InterleaveUpper(Unsigned{}, low_front, low_back)),
          hn::BitCast(Bytes{}, hn::InterleaveLower(Unsigned{}, high_front, high_back)),
          hn::BitCast(Bytes{}, hn::InterleaveUpper(Unsigned{}, high_front, high_back))};
}

HWY_INLINE Quarters<> filled_with(Colour colour) {
  colour.alpha = 255;
  const hn::Repartition<std::uint32_t, Bytes> words;
  const V pixels = hn::BitCast(Bytes{}, hn::Set(words, std::bit_cast<std::uint32_t>(colour)));
  return {pixels, pixels, pixels, pixels};
}

/// Calls `put(pixels, tag, place)` for each piece, from left to right. A piece is aligned if `out`
/// is on a block. It is two blocks where it can be, since a streamed store costs the same.
template <typename Tag, typename Put>
HWY_INLINE void for_each_piece(const Quarters<Tag>& pixels, Colour* out, Put put) {
  const auto& [first, second, third, fourth] = pixels;
  const auto block = [out](std::ptrdiff_t i) { return reinterpret_cast<Byte*>(out + 4 * i); };
  const Tag tag;
  using Half = hn::Half<Tag>;
  [[maybe_unused]] const Half half;
  if constexpr (hn::MaxLanes(tag) == 16) {
    put(first, tag, block(0));
    put(second, tag, block(1));
    put(third, tag, block(2));
    put(fourth, tag, block(3));
  } else if constexpr (hn::MaxLanes(tag) == 64) {
    for_each_piece<Half>({hn::LowerHalf(half, first), hn::LowerHalf(half, second),
                          hn::LowerHalf(half, third), hn::LowerHalf(half, fourth)},
                         out, put);
    for_each_piece<Half>({hn::UpperHalf(half, first), hn::UpperHalf(half, second),
                          hn::UpperHalf(half, third), hn::UpperHalf(half, fourth)},
                         out + hn::MaxLanes(half), put);
  } else if (std::bit_cast<std::uintptr_t>(out) % 32 == 0) {
    put(hn::ConcatLowerLower(tag, second, first), tag, block(0));
    put(hn::ConcatLowerLower(tag, fourth, third), tag, block(2));
    put(hn::ConcatUpperUpper(tag, second, first), tag, block(4));
    put(hn::ConcatUpperUpper(tag, fourth, third), tag, block(6));
  } else {
    put(hn::LowerHalf(half, first), half, block(0));
    put(hn::ConcatLowerLower(tag, third, second), tag, block(1));
    put(hn::ConcatUpperLower(tag, first, fourth), tag, block(3));
    put(hn::ConcatUpperUpper(tag, third, second), tag, block(5));
    put(hn::UpperHalf(half, fourth), half, block(7));
  }
}

/// A large picture would push the fields out of the cache, and an ordinary store first reads what
/// it replaces. Stores that bypass the cache do neither, but need rows that start on a block.
inline bool suits_streaming(PictureView picture, Size size) {
  constexpr int kLargestCached = 1'000'000;  // Pixels.
  return size.area() > kLargestCached && picture.stride % 4 == 0 &&
         std::bit_cast<std::uintptr_t>(picture.pixels) % 16 == 0;
}

/// Some of a row of the picture.
struct OutputRow {
  Colour* pixels;  ///< The whole row's.
  int first;       ///< A multiple of kRun.
  int end;
  bool streamed;  ///< If so, hwy::FlushStream must follow before another thread reads it.
};

/// Writes `pixels_at(x)` for each vector of the row.
template <typename PixelsAt>
[[gnu::flatten, gnu::noinline]] void write_row(OutputRow row, PixelsAt pixels_at) {
  constexpr int kAhead = 2048;  // Pixels, like the next.
  constexpr int kHalfPage = 512;
  const auto stream = [](auto piece, auto tag, Byte* at) HWY_ATTR { hn::Stream(piece, tag, at); };
  const auto store = [](auto piece, auto tag, Byte* at) HWY_ATTR { hn::StoreU(piece, tag, at); };
  std::array<Colour, kRun> last;
  for (int x = row.first; x < row.end; x += kRun) {
    const Quarters<> pixels = pixels_at(x);
    const bool fits = x + kRun <= row.end;
    if (row.streamed && fits) {
      // A streamed store to a page that the processor must first look up holds up all the others.
      if (x % kHalfPage == 0) __builtin_prefetch(row.pixels + x + kAhead, 0, 0);
      for_each_piece(pixels, row.pixels + x, stream);
    } else {
      fetch_early(row.pixels + x + kAhead, kRun);
      for_each_piece(pixels, fits ? row.pixels + x : last.data(), store);
    }
  }
  std::copy_n(last.begin(), row.end % kRun, row.pixels + row.end - row.end % kRun);
}

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
