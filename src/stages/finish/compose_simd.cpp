// The picture of compose.cpp in one pass: each vector of heats becomes finished pixels in
// registers.

#include <algorithm>
#include <cstring>

#include "emberscope/stages/compose.hpp"
#include "stages/bands.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/finish/compose_simd.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
#include "stages/finish/arrival-inl.hpp"
#include "stages/finish/row_writer-inl.hpp"
#include "stages/finish/scene_painter-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

void compose_listed(const Composition& composition, std::span<const int> rows,
                    PictureView picture) {
  for (const int y : rows) {
    compose_row_scalar(composition, y, picture.pixels);
    picture.pixels += picture.stride;
  }
}

void compose_band(const Composition& composition, Rows rows, PictureView picture) {
  for (int y = rows.first; y < rows.end; ++y)
    compose_listed(composition, {&y, 1}, {picture.pixels + y * picture.stride, picture.stride});
}

#else

HWY_INLINE Channels scaled(const Channels& pixels, const Shares& share) {
  return by_channel([&](int channel) HWY_ATTR { return share.of(pixels.wide(channel)); });
}

/// One row of the scene that is leaving.
struct DepartingRow {
  const Departure& departure;
  ScenePainter::Row scene;
  const Byte* arrived;

  HWY_INLINE Channels mix_with(const ScenePainter::Row& arriving, int x) const {
    const V shares = hn::Load(Bytes{}, arrived + x);
    if (are_all(shares, 0)) return scene.colours_at(x);
    if (are_all(shares, 255)) return arriving.colours_at(x);

    const Channels from = scene.colours_at(x);
    const Channels to = arriving.colours_at(x);
    const Shares share{shares};
    const Channels mixed = by_channel(
        [&](int channel) HWY_ATTR { return share.between(from.wide(channel), to.wide(channel)); });
    if (departure.seam == 0) return mixed;

    const auto bump = [](S past) HWY_ATTR { return hn::ShiftRight<6>(past * (splat(255) - past)); };
    const auto [front, back] = unpacked(shares);
    const V seam = packed(Shares{all_bytes(departure.seam)}.of({bump(front), bump(back)}));
    return mixed + scaled(arriving.first->colours_of(seam), Shares{seam});
  }
};

/// The vector of pixels from (x, y), with what the overlay has there laid over it.
HWY_INLINE Channels covered(const Channels& under, const Overlay& overlay, int x, int y) {
  const Rect& place = overlay.place;
  const int first = std::max(x, place.left);
  const int end = std::min(x + kRun, place.right());
  if (first >= end || !place.contains(first, y)) return under;
  std::array<Byte, std::size_t{4} * kRun> bytes{};
  std::memcpy(&bytes[sizeof(Colour) * (first - x)],
              overlay.picture->row(y - place.top) + (first - place.left),
              sizeof(Colour) * (end - first));
  const V zero = hn::Zero(Bytes{});
  Channels over{zero, zero, zero};
  V alpha = zero;
  hn::LoadInterleaved4(Bytes{}, bytes.data(), over.blue, over.green, over.red, alpha);
  const Shares opacity{all_bytes(overlay.opacity)};
  return scaled(under, Shares{hn::Not(packed(opacity.of(unpacked(alpha))))}) +
         scaled(over, opacity);
}

HWY_INLINE Channels dimmed(const Channels& pixels, std::uint16_t in_256ths) {
  const auto dim = [gain = hn::Set(Unsigned{}, in_256ths)](S levels) HWY_ATTR {
    return hn::BitCast(Shorts{}, hn::ShiftRight<8>(as_unsigned(levels) * gain));
  };
  return by_channel([&](int channel) HWY_ATTR {
    const auto [front, back] = pixels.wide(channel);
    return Wide{dim(front), dim(back)};
  });
}

/// On the target that most laptops have, each kind of scene gets a loop of its own.
constexpr std::size_t kOwnLoops = HWY_TARGET == HWY_AVX2 ? Parts::kKinds : 0;

template <std::size_t kKind>
void write_kind(const ScenePainter::Row& row, OutputRow out) {
  write_row(out, [row](int x) HWY_ATTR {
    constexpr Parts kParts = Parts::of_kind(kKind);
    return interleaved(row.colours_at<kParts.lines>(x, kParts));
  });
}

template <std::size_t... kKind>
constexpr auto own_loops(std::index_sequence<kKind...> /*all*/) {
  return std::array<void (*)(const ScenePainter::Row&, OutputRow), sizeof...(kKind)>{
      write_kind<kKind>...};
}

class PicturePainter {
 public:
  explicit PicturePainter(const Composition& composition)
      : composition_(composition), scene_(composition.scene) {
    if (composition.departure) leaving_.emplace(composition.departure->scene);
  }

  void paint(int y, OutputRow out) {
    if (!leaving_) return write_scene(scene_.row(y), y, out);
    const Departure& departure = *composition_.departure;
    const CoatRow coat = leaving_->coat(y);
    arrival_.find(departure, coat.tone, y);
    const DepartingRow leaving{
        departure, arrival_.in_row().leaving ? leaving_->row(y, coat) : ScenePainter::Row{},
        arrival_.shares()};
    const auto arriving = arrival_.in_row().arriving ? scene_.row(y) : ScenePainter::Row{};
    for (const auto& [first, end, shown] : arrival_.stretches()) {
      const OutputRow part{out.pixels, first, end, out.streamed};
      if (shown.leaving && shown.arriving) {
        write(y, part,
              [arriving, leaving](int x) HWY_ATTR { return leaving.mix_with(arriving, x); });
      } else {
        write_scene(shown.leaving ? leaving.scene : arriving, y, part);
      }
    }
  }

 private:
  /// Whether nothing dims this row or lies over it.
  bool is_bare(int y) const {
    const auto crosses = [y](const Overlay& over) {
      return over.place.contains(over.place.left, y);
    };
    return composition_.gain == kFullGain && composition_.scene_gain == kFullGain &&
           std::ranges::none_of(composition_.overlays, crosses);
  }

  void write_scene(const ScenePainter::Row& row, int y, OutputRow out) const {
    if (is_bare(y)) {
      if (row.parts.is_plain()) return write_plain(row, out);
      if constexpr (kOwnLoops > 0) {
        static constexpr std::array kLoops = own_loops(std::make_index_sequence<kOwnLoops>{});
        return kLoops[row.parts.kind()](row, out);
      }
    }
    write(y, out, [row](int x) HWY_ATTR { return row.colours_at(x); });
  }

  /// Much of such a picture is cold, and there it needs no look-up.
  static void write_plain(const ScenePainter::Row& row, OutputRow out) {
    write_row(out, [row, cold = row.first->coldest()](int x) HWY_ATTR {
      const V heat = row.heat_at(x);
      if (are_all(heat, 0)) return filled_with(cold);
      return interleaved(row.first->colours_of(heat));
    });
  }

  template <typename ColoursAt>
  void write(int y, OutputRow out, ColoursAt colours_at) const {
    const std::uint16_t gain = composition_.gain;
    const std::uint16_t scene_gain = composition_.scene_gain;
    const std::span overlays = composition_.overlays;
    write_row(out, [=](int x) HWY_ATTR {
      Channels pixels = colours_at(x);
      if (scene_gain != kFullGain) pixels = dimmed(pixels, scene_gain);
      for (const Overlay& overlay : overlays) pixels = covered(pixels, overlay, x, y);
      return interleaved(gain == kFullGain ? pixels : dimmed(pixels, gain));
    });
  }

  const Composition& composition_;
  ScenePainter scene_;
  std::optional<ScenePainter> leaving_;
  Arrival arrival_;
};

void compose_band(const Composition& composition, Rows rows, PictureView picture) {
  const Size size = composition.scene.heat.size();
  const bool streamed = suits_streaming(picture, size);
  PicturePainter painter{composition};
  for (int y = rows.first; y < rows.end; ++y)
    painter.paint(y, {picture.pixels + y * picture.stride, 0, size.width, streamed});
  hwy::FlushStream();
}

void compose_listed(const Composition& composition, std::span<const int> rows,
                    PictureView picture) {
  PicturePainter painter{composition};
  for (const int y : rows) {
    painter.paint(y, {picture.pixels, 0, composition.scene.heat.width(), false});
    picture.pixels += picture.stride;
  }
}

#endif

}  // namespace emberscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emberscope {

HWY_EXPORT(compose_band);
HWY_EXPORT(compose_listed);

void compose(const Composition& composition, PictureView picture) {
  in_bands(composition.scene.heat.size(), [&](Rows rows) {
    HWY_DYNAMIC_DISPATCH(compose_band)(composition, rows, picture);
  });
}

void compose_rows(const Composition& composition, std::span<const int> rows, PictureView picture) {
  in_bands({composition.scene.heat.width(), static_cast<int>(rows.size())}, [&](Rows band) {
    HWY_DYNAMIC_DISPATCH(compose_listed)
    (composition, rows.subspan(band.first, band.end - band.first),
     {picture.pixels + band.first * picture.stride, picture.stride});
  });
}

}  // namespace emberscope
#endif
