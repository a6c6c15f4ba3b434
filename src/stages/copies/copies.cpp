// Each says where a copy reads. The nearer edge of the screen is 1 away, and y points up.

#include "emberscope/stages/copies.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "stages/fetch_early.hpp"

namespace emberscope {

namespace {

/// The source of a copy that is scaled, then turned, then moved to `place`.
Vec2 placed(Vec2 point, float scale, float turns, Vec2 place) {
  return turned(point - place, -turns) * (1 / scale);
}

/// As complex numbers.
Vec2 complex_product(Vec2 a, Vec2 b) { return a * b.x + across(a) * b.y; }

float side_of(int copy) { return copy % 2 == 0 ? 1 : -1; }

Vec2 shell(Vec2 p, int copy, const CopySettings& s) {
  return copy == 0 ? placed(p, 0.9F, 0.105F + s.turn, {})
                   : placed(p, 0.27F * s.size, 0.3F, Vec2{1.25F, 0.1F} * s.spread);
}

Vec2 tree(Vec2 p, int copy, const CopySettings& s) {
  // Each bough is the whole tree, with its foot on the top of the trunk.
  constexpr Vec2 kFoot{0, -0.9F};
  const Vec2 fork = kFoot + Vec2{0, 0.52F * s.spread};
  const float scale = (copy == 0 ? 0.7F : 0.76F) * s.size;
  return placed(p, scale, (copy == 0 ? 0.105F : -0.07F) + s.turn * (copy == 0 ? 1.0F : 0.5F),
                fork) +
         kFoot;
}

Vec2 fern(Vec2 p, int copy, const CopySettings& s) {
  constexpr Vec2 kFoot{-1.35F, -0.55F};
  if (copy == 0)
    return placed(p, 0.88F, 0.012F + s.turn, kFoot + Vec2{0.37F, 0} * s.spread) + kFoot;
  const Vec2 joint = kFoot + Vec2{copy == 1 ? 0.37F : 0.24F, 0} * s.spread;
  const Vec2 leaf = placed(p, 0.3F * s.size, -0.17F * side_of(copy), joint);
  return Vec2{leaf.x, -side_of(copy) * leaf.y} + kFoot;
}

Vec2 garland(Vec2 p, int copy, const CopySettings& s) {
  if (copy == 2) return placed(p, 0.36F * s.size, 0.5F, Vec2{0, -0.55F} * s.spread);
  return placed(p, 0.6F * s.size, side_of(copy) * (0.09F + s.turn),
                Vec2{0.72F * side_of(copy), 0.05F} * s.spread);
}

Vec2 dragon(Vec2 p, int copy, const CopySettings& s) {
  return placed(p, 0.68F * s.size, 0.125F + s.turn, Vec2{0.52F * side_of(copy), 0} * s.spread);
}

template <int kCount>
Vec2 wreath(Vec2 p, int copy, const CopySettings& s) {
  const float round = real(copy) / kCount;
  return placed(p, (0.2F + 0.95F / kCount) * s.size, round + s.turn,
                polar(0.62F * s.spread, round + 0.25F));
}

/// The constant goes round just outside the main body of the Mandelbrot set, where Julia sets curl.
Vec2 squared(Vec2 p, int /*copy*/, const CopySettings& s) {
  const float round = 0.466F + s.turn;
  const float out = 1 + 0.03F * s.spread;
  const Vec2 constant = polar(out / 2, round) - polar(out * out / 4, 2 * round);
  const float scale = 1.12F * s.size;
  return complex_product(p, p) * (1 / scale) + constant * scale;
}

Vec2 cubed(Vec2 p, int /*copy*/, const CopySettings& s) {
  const float round = 0.19F + s.turn;
  const float out = 0.577F * (1 + 0.04F * s.spread);
  const Vec2 constant = polar(out, round) - polar(out * out * out, 3 * round);
  const float scale = 0.95F * s.size;
  return complex_product(complex_product(p, p), p) * (1 / (scale * scale)) + constant * scale;
}

/// Four round mirrors that nearly touch. Each shows all that is outside it.
Sight mirror_balls(Vec2 p, int copy, const CopySettings& s) {
  const Vec2 middle = polar(0.85F * s.spread, 0.25F * real(copy) + s.turn);
  const float radius = 0.6F * s.size * s.spread;
  const Vec2 from = p - middle;
  const float square = dot(from, from) + 1e-4F;
  return {middle + from * (radius * radius / square), square < radius * radius};
}

/// One copy of the loop for each, so that the compiler takes the sines out of it.
template <auto kSource>
[[gnu::flatten]] void map_copy(int copy, CopySettings settings, CopyFrame frame, SourceMap& map) {
  map.fill(Beyond::kCold, [=](Vec2 point) {
    const Vec2 upright = complex_product(point - frame.centre, {frame.right.x, -frame.right.y});
    const Sight source{kSource(upright, copy, settings)};
    return Sight{frame.centre + complex_product(source.at, frame.right), source.seen};
  });
}

constexpr std::array kCopyings{
    Copying{{"none", "No copies"}, 0, nullptr, 0.25F},
    Copying{{"shell", "A spiral of ever smaller spirals"}, 2, map_copy<shell>},
    Copying{{"tree", "Two boughs, each of which is the whole tree"}, 2, map_copy<tree>},
    Copying{{"fern", "A frond whose leaves are fronds"}, 3, map_copy<fern>, 0.03F},
    Copying{{"garland", "One to each side, and a small one below"}, 3, map_copy<garland>},
    Copying{{"dragon", "Two that coil round each other"}, 2, map_copy<dragon>},
    Copying{{"triangle", "Three round the middle"}, 3, map_copy<wreath<3>>},
    Copying{{"wreath", "Five round the middle"}, 5, map_copy<wreath<5>>},
    Copying{{"square", "The plane squared: a Julia set"}, 1, map_copy<squared>},
    Copying{{"cube", "The plane cubed: a Julia set with three arms"}, 1, map_copy<cubed>},
    Copying{{"invert", "Four mirror balls that reflect one another"}, 4, map_copy<mirror_balls>},
};

}  // namespace

std::span<const Copying> copyings() { return kCopyings; }

void fade_edges(Field& field) {
  const auto [width, height] = field.size();
  const int depth = std::min(width, height) / 24;
  for (int step = 0; step < depth; ++step) {
    const auto cool = [most = static_cast<std::uint8_t>(255 * step / depth)](std::uint8_t& heat) {
      heat = std::min(heat, most);
    };
    for (const int y : {step, height - 1 - step}) std::for_each_n(field.row(y), width, cool);
  }
  // The sides go in whole runs, which need no loop for their last few pixels.
  constexpr int kRun = 16;
  const int side = (depth + kRun - 1) / kRun * kRun;
  std::array<std::uint8_t, kLargestField.height / 24 + kRun> rising{};
  for (int step = 0; step < side; ++step)
    rising[step] = static_cast<std::uint8_t>(255 * std::min(step, depth) / depth);
  decltype(rising) falling{};
  std::reverse_copy(rising.begin(), rising.begin() + side, falling.begin());
  for (int y = 0; y < height; ++y) {
    for (const auto& [first, most] : {std::pair{0, &rising}, {width - side, &falling}}) {
      std::uint8_t* heats = field.row(y) + first;
      fetch_early(heats + 8 * field.stride(), side + Field::kWidestVector);
      for (int x = 0; x < side; ++x) heats[x] = std::min(heats[x], (*most)[x]);
    }
  }
}

}  // namespace emberscope
