// The picture of compose.cpp, a row at a time, through buffers that stay in the nearest cache. Each
// step is a plain loop over the same rules, which the compiler vectorises for each target.

#include "emberscope/stages/compose.hpp"
#include "stages/bands.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stages/finish/compose_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "stages/finish/channel_rows-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace emberscope::HWY_NAMESPACE {

constexpr int whole_vectors(int count) { return (count + kRun - 1) / kRun * kRun; }

/// Sets `out[x]` to `value_at(x)`, which may read `out` only there.
template <typename ValueAt>
[[gnu::flatten]] HWY_INLINE void set_row(ByteRow& out, int count, ValueAt value_at) {
  Byte* bytes = out.data();
  const int end = whole_vectors(count);
#pragma GCC ivdep
  for (int x = 0; x < end; ++x) bytes[x] = value_at(x);
}

/// Colours the rows of one scene.
class ScenePainter {
 public:
  explicit ScenePainter(const SceneImage& scene)
      : scene_(scene), half_(scene.heat.size().halved()), first_(scene.colours) {
    if (scene.second) second_.emplace(scene.second->colours);
    if (scene.backdrop) behind_.emplace(scene.backdrop->colours);
  }

  void paint(int y, ChannelRows& out) {
    const int width = scene_.heat.width();
    first_.look_up(scene_.heat.row(y), width, out, 2 * scene_.heat.stride());
    if (!scene_.second && !scene_.is_lit()) return;

    const Enlarged& upper = enlarged(y / 2);
    const Enlarged& lower = enlarged(std::min((y + 1) / 2, half_.height - 1));
    if (second_) {
      second_->look_up(scene_.heat.row(y), width, spare_);
      set_row(between_, width,
              [&](int x) { return rules::average(upper.second[x], lower.second[x]); });
      for (std::size_t i = 0; i < out.size(); ++i) {
        set_row(out[i], width,
                [&](int x) { return rules::mixed(out[i][x], spare_[i][x], between_[x]); });
      }
    }
    if (!scene_.is_lit()) return;
    for (std::size_t i = 0; i < out.size(); ++i) {
      const auto added = [&](int x) {
        return rules::average(upper.added[i][x], lower.added[i][x]);
      };
      if (scene_.lamp) {
        set_row(out[i], width, [&](int x) {
          const Byte shade = rules::average(upper.shade[x], lower.shade[x]);
          return rules::screened(rules::shaded(out[i][x], shade), added(x));
        });
      } else {
        set_row(out[i], width, [&](int x) { return rules::screened(out[i][x], added(x)); });
      }
    }
  }

 private:
  /// A half-size row, made twice as wide.
  struct Enlarged {
    int row = -1;
    ByteRow second;
    ByteRow shade;
    ChannelRows added;
  };

  const Enlarged& enlarged(int row) {
    Enlarged& kept = enlarged_[row % 2];
    if (kept.row == row) return kept;
    kept.row = row;
    if (scene_.second) {
      set_row(between_, half_.width, [share = scene_.second->share.row(row)](int x) {
        return rules::dithered(rules::value_at(share, x), 0);
      });
      widen(between_, kept.second);
    }
    if (!scene_.is_lit()) return kept;

    add_backdrop(row);
    if (scene_.glow) add_glow(row);
    if (scene_.lamp) {
      light_surface(row);
      widen(between_, kept.shade);
    }
    for (std::size_t i = 0; i < spare_.size(); ++i) widen(spare_[i], kept.added[i]);
    return kept;
  }

  // These three gather a half-size row's added light in `spare_`.

  void add_backdrop(int row) {
    const Byte* heats = scene_.reduced->half().row(row);
    if (behind_) behind_->look_up(scene_.backdrop->heat.row(row), half_.width, spare_);
    for (ByteRow& light : spare_) {
      if (behind_) {
        set_row(light, half_.width, [&light, heats](int x) {
          return rules::scaled(light[x], rules::clearness(heats[x]));
        });
      } else {
        std::fill_n(light.begin(), half_.width, 0);
      }
    }
  }

  void add_glow(int row) {
    const Byte* heats = scene_.reduced->half().row(row);
    set_row(between_, half_.width,
            [row](int x) { return static_cast<Byte>(rules::dither_noise(x, row)); });
    for (std::size_t i = 0; i < spare_.size(); ++i) {
      set_row(spare_[i], half_.width, [&, heats, map = scene_.glow->channels()[i].row(row)](int x) {
        const Byte glow = rules::dithered(rules::value_at(map, x), between_[x]);
        return rules::screened(spare_[i][x], rules::glow_over(glow, heats[x]));
      });
    }
  }

  /// Leaves the shade in `between_`.
  void light_surface(int row) {
    const ReducedHeat& reduced = *scene_.reduced;
    const Lamp lamp = *scene_.lamp;
    const Byte* heats = reduced.half().row(row);
    const std::int16_t* heights = reduced.heights().row(row);
    const std::ptrdiff_t step = reduced.step();
    const std::ptrdiff_t rows = step * reduced.heights().stride();
    set_row(between_, half_.width, [=, this](int x) {
      const auto [shade, shine] = rules::surface(
          rules::narrow(heights[x + step] - heights[x - step]),
          rules::narrow(heights[x + rows] - heights[x - rows]), lamp.x, lamp.y, heats[x]);
      shine_[x] = shine;
      return shade;
    });
    for (std::size_t i = 0; i < spare_.size(); ++i) {
      set_row(spare_[i], half_.width, [&, colour = lamp.shine.*rules::kChannels[i]](int x) {
        return rules::screened(spare_[i][x], rules::scaled(shine_[x], colour));
      });
    }
  }

  void widen(ByteRow& half, ByteRow& wide) const {
    half[half_.width] = half[half_.width - 1];
    for (int x = 0, end = half_.width; x < end; x += kRun) {
      const V even = hn::Load(Bytes{}, &half[x]);
      const V odd = hn::AverageRound(even, hn::LoadU(Bytes{}, &half[x + 1]));
      hn::StoreInterleaved2(even, odd, Bytes{}, &wide[std::size_t{2} * x]);
    }
  }

  const SceneImage& scene_;
  Size half_;
  ChannelTables first_;
  std::optional<ChannelTables> second_;
  std::optional<ChannelTables> behind_;
  std::array<Enlarged, 2> enlarged_;  ///< An even row and an odd one.
  ChannelRows spare_;
  ByteRow between_;
  ByteRow shine_;
};

class PicturePainter {
 public:
  explicit PicturePainter(const Composition& composition)
      : composition_(composition),
        width_(composition.scene.heat.width()),
        scene_(composition.scene),
        seam_colours_(composition.scene.colours) {
    if (composition.departure) leaving_.emplace(composition.departure->scene);
  }

  void paint(int y, Colour* out) {
    scene_.paint(y, pixels_);
    if (leaving_) mix_in_leaving(y);
    for (const Overlay& overlay : composition_.overlays) lay_over(overlay, y);
    if (composition_.dimming != Dimming{}) dim();
    interleave(pixels_, width_, out);
  }

 private:
  void mix_in_leaving(int y) {
    const Departure& departure = *composition_.departure;
    leaving_->paint(y, other_);
    set_row(
        shares_, width_,
        [order = departure.order.row(y), heats = departure.scene.heat.row(y),
         front = departure.front, lead = departure.lead, sharpness = departure.sharpness](int x) {
          return rules::arrival(rules::value_at(order, x), heats[x], front, lead, sharpness);
        });
    for (std::size_t i = 0; i < pixels_.size(); ++i) {
      set_row(pixels_[i], width_,
              [&](int x) { return rules::mixed(other_[i][x], pixels_[i][x], shares_[x]); });
    }
    if (departure.seam == 0) return;
    set_row(shares_, width_,
            [&, hottest = departure.seam](int x) { return rules::seam_heat(shares_[x], hottest); });
    seam_colours_.look_up(shares_.data(), width_, other_);
    for (std::size_t i = 0; i < pixels_.size(); ++i) {
      set_row(pixels_[i], width_, [&](int x) {
        return rules::screened(pixels_[i][x], rules::scaled(other_[i][x], shares_[x]));
      });
    }
  }

  [[gnu::flatten]] void lay_over(const Overlay& overlay, int y) {
    const auto [picture, place, opacity] = overlay;
    if (y < place.top || y >= place.bottom()) return;
    const Colour* row = picture->row(y - place.top);
    const int end = std::min(place.right(), width_);
#pragma GCC ivdep
    for (int x = std::max(place.left, 0); x < end; ++x) {
      const Colour& over = row[x - place.left];
      pixels_[0][x] = rules::covered(pixels_[0][x], over.blue, over.alpha, opacity);
      pixels_[1][x] = rules::covered(pixels_[1][x], over.green, over.alpha, opacity);
      pixels_[2][x] = rules::covered(pixels_[2][x], over.red, over.alpha, opacity);
    }
  }

  void dim() {
    // Red comes last, and its own floor does not raise it.
    for (ByteRow& channel : pixels_) {
      set_row(channel, width_, [&, dimming = composition_.dimming](int x) {
        return rules::dimmed(rules::floored(channel[x], pixels_[2][x], dimming.floor),
                             dimming.gain);
      });
    }
  }

  const Composition& composition_;
  int width_;
  ScenePainter scene_;
  std::optional<ScenePainter> leaving_;
  ChannelTables seam_colours_;
  ChannelRows pixels_;
  ChannelRows other_;
  ByteRow shares_;
};

void compose_band(const Composition& composition, Rows rows, PictureView picture) {
  PicturePainter painter{composition};
  for (int y = rows.first; y < rows.end; ++y) painter.paint(y, picture.pixels + y * picture.stride);
}

void compose_listed(const Composition& composition, std::span<const int> rows,
                    PictureView picture) {
  PicturePainter painter{composition};
  for (const int y : rows) {
    painter.paint(y, picture.pixels);
    picture.pixels += picture.stride;
  }
}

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
  HWY_DYNAMIC_DISPATCH(compose_listed)(composition, rows, picture);
}

}  // namespace emberscope
#endif
