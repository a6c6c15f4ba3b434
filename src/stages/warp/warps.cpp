// A warp says how far the picture at point p moves in one tick. The nearer edge of the screen is
// 1 away from the centre, and y points up.

#include <array>

#include "emberscope/stages/warp.hpp"

namespace emberscope {
namespace {

/// A plane wave that moves things along its crests. Such flows neither pile heat up nor thin it,
/// and a few of them together make eddies.
Vec2 shear(Vec2 p, Vec2 wave, float phase) {
  return across(wave) * (sine(dot(p, wave) + phase) / length(wave));
}

Vec2 eddies(Vec2 p, float t) {
  return shear(p, {0.9F, 0.5F}, 0.21F * t) + shear(p, {-0.6F, 1.1F}, -0.17F * t) +
         shear(p, {1.7F, -1.3F}, 0.33F * t) * 0.6F + shear(p, {-2.3F, -1.5F}, 0.41F * t) * 0.45F;
}

/// A whirlpool around the origin, with a speed of 1 at `radius`.
Vec2 whirl(Vec2 p, float radius) {
  return across(p) * (2 * radius / (dot(p, p) + radius * radius));
}

Vec2 outward(Vec2 p) { return p * (1 / std::sqrt(dot(p, p) + 0.004F)); }

Vec2 still(Vec2 /*p*/, Moment /*m*/) { return {}; }

Vec2 blaze(Vec2 p, Moment m) {
  const float height = (p.y + m.corner.y) / (2 * m.corner.y);
  const Vec2 rising{p.x, 0.7F * p.y};
  const Vec2 licks = shear(rising, {1.1F, 0.7F}, -0.53F * m.time) +
                     shear(rising, {-1.9F, 1.5F}, -0.81F * m.time) * 0.8F +
                     shear(rising, {3.1F, 2.1F}, -1.07F * m.time) * 0.6F +
                     shear(rising, {-4.7F, 1.9F}, -0.67F * m.time) * 0.4F;
  return Vec2{0, 0.009F + 0.006F * height} + licks * (0.002F + 0.003F * height);
}

Vec2 haze(Vec2 p, Moment m) {
  const float shimmer = sine(3.1F * p.y - 0.9F * m.time + 0.3F * sine(1.3F * p.x + 0.2F * m.time));
  return {0.003F * shimmer, 0.005F + 0.002F * sine(2.3F * p.x + 0.31F * m.time)};
}

Vec2 bonfire(Vec2 p, Moment m) {
  const float draught = 1 / (1 + 2 * p.x * p.x);
  return blaze(p, m) * 0.8F + Vec2{-0.011F * p.x, 0.006F * draught};
}

Vec2 smoke(Vec2 p, Moment m) { return eddies(p * 0.8F, m.time) * 0.004F + Vec2{0, 0.002F}; }

Vec2 marble(Vec2 p, Moment m) {
  return eddies(p * 0.45F, 0.5F * m.time) * 0.005F + eddies(across(p) * 1.7F, m.time) * 0.001F;
}

Vec2 gale(Vec2 p, Moment m) {
  return Vec2{0.014F, 0.003F} + eddies({0.6F * p.x - 0.5F * m.time, p.y}, m.time) * 0.0035F;
}

Vec2 cascade(Vec2 p, Moment m) {
  const float streams = sine(2.7F * p.x + 0.11F * m.time) + sine(4.3F * p.x - 0.07F * m.time);
  const float fallen = (m.corner.y - p.y) / m.corner.y;
  return {0.001F * sine(p.y + 0.3F * m.time), -(0.005F + 0.005F * fallen) * (1 + 0.25F * streams)};
}

Vec2 fountain(Vec2 p, Moment m) {
  const float jet = 1 / (1 + 5 * p.x * p.x);
  return {0.009F * p.x * (p.y + m.corner.y) * (0.3F + jet), 0.026F * jet * (0.9F - p.y) - 0.009F};
}

Vec2 zoom(Vec2 p, Moment /*m*/) { return p * 0.022F; }
Vec2 shrink(Vec2 p, Moment /*m*/) { return p * -0.018F; }

Vec2 tunnel(Vec2 p, Moment m) {
  const Vec2 q = p - Vec2{0.35F * sine(0.11F * m.time), 0.25F * sine(0.17F * m.time)};
  return q * (0.014F + 0.018F * length(q)) + across(q) * (0.008F * sine(0.05F * m.time));
}

Vec2 corona(Vec2 p, Moment m) {
  return outward(p) * 0.009F + eddies(p * 1.4F, 2 * m.time) * 0.003F;
}

Vec2 spiral(Vec2 p, Moment /*m*/) {
  return p * 0.02F + across(p) * (0.04F / (1 + 1.5F * dot(p, p)));
}

Vec2 twist(Vec2 p, Moment m) {
  return p * 0.016F + across(p) * (0.018F * sine(0.6F * length(p) - 0.2F * m.time));
}

Vec2 hurricane(Vec2 p, Moment m) {
  return whirl(p, 0.45F) * 0.016F - outward(p) * 0.004F + eddies(p, m.time) * 0.0012F;
}

Vec2 twins(Vec2 p, Moment m) {
  const Vec2 eye{0.45F * m.corner.x, 0.15F * sine(0.09F * m.time)};
  return (whirl(p + eye, 0.3F) - whirl(p - eye, 0.3F)) * 0.011F +
         (outward(p + eye) + outward(p - eye)) * 0.002F;
}

Vec2 yin_yang(Vec2 p, Moment m) {
  const Vec2 eye = polar(0.5F, 0.06F * m.time);
  return (whirl(p + eye, 0.2F) + whirl(p - eye, 0.2F)) * 0.011F + p * 0.006F;
}

Vec2 ripple(Vec2 p, Moment m) {
  const float swell = sine(3 * length(p) - 0.8F * m.time);
  return outward(p) * (0.007F + 0.005F * swell);
}

Vec2 black_holes(Vec2 p, Moment m) {
  const auto pull = [&](Vec2 hole) {
    return whirl(p - hole, 0.15F) + across(whirl(p - hole, 0.3F));
  };
  const float t = m.time;
  return (pull({0.6F * m.corner.x * sine(0.031F * t), 0.6F * cosine(0.043F * t)}) +
          pull({0.6F * m.corner.x * sine(0.023F * t + 0.35F), 0.6F * sine(0.037F * t + 0.6F)}) +
          pull({0.6F * m.corner.x * sine(0.027F * t + 0.7F), 0.6F * sine(0.029F * t)})) *
         0.007F;
}

Vec2 cells(Vec2 p, Moment m) {
  const Vec2 q = p * 0.7F + polar(0.2F, 0.04F * m.time);
  return Vec2{sine(q.x) * cosine(q.y), -cosine(q.x) * sine(q.y)} * 0.009F;
}

Vec2 petals(Vec2 p, Moment m) {
  const Vec2 way = outward(turned(p, 0.03F * m.time));
  const float thrice = way.x * (4 * way.x * way.x - 3);  // The cosine of three times the angle.
  return p * (0.008F + 0.024F * thrice * thrice);
}

Vec2 saddle(Vec2 p, Moment m) {
  const float turn = 0.02F * m.time;
  const Vec2 q = turned(p, -turn);
  return turned({0.016F * q.x, -0.016F * q.y}, turn);
}

Vec2 horizon(Vec2 p, Moment m) {
  const float depth = std::abs(p.y);
  return {0.035F * p.x * depth + 0.006F * depth * sine(0.08F * m.time),
          p.y * (0.012F + 0.03F * depth)};
}

Vec2 wings(Vec2 p, Moment m) {
  const float flap = 0.008F * std::abs(p.x) * sine(0.5F * std::abs(p.x) - 0.35F * m.time);
  return {0.012F * p.x / std::sqrt(p.x * p.x + 0.02F), 0.004F * p.y + flap};
}

/// The steady draught under `buoyant`'s fluid, whose own air must come down as much as it goes up.
Vec2 lift(Vec2 /*p*/, Moment /*m*/) { return {0, 0.009F}; }

Vec2 updraught(Vec2 p, Moment m) {
  return Vec2{0, 0.008F} + eddies(p, 2 * m.time) * 0.002F + blaze(p, m) * 0.7F;
}
Vec2 straight_up(Vec2 p, Moment /*m*/) { return {0, 0.011F + 0.004F * sine(2.1F * p.x)}; }
float away_from_zero(float place) { return place / std::sqrt(place * place + 0.03F); }
Vec2 up_and_down(Vec2 p, Moment /*m*/) { return {0, 0.012F * away_from_zero(p.y)}; }
Vec2 sideways(Vec2 p, Moment /*m*/) { return {0.016F * away_from_zero(p.x), 0}; }
Vec2 closing(Vec2 p, Moment m) { return sideways(p, m) * 0.3F - up_and_down(p, m) * 0.6F; }

/// One copy of the loop for each warp, so that the compiler can inline and vectorise it.
template <Vec2 (*kMove)(Vec2, Moment)>
[[gnu::flatten]] void flow(Line points, Moment moment, float gain, std::span<Vec2> moves) {
  for (int i = 0, count = static_cast<int>(moves.size()); i < count; ++i) {
    moves[i] = moves[i] + kMove(points.start + points.step * real(i), moment) * gain;
  }
}

constexpr std::array kWarps{
    Warp{{"none", "No movement but the flame's own"}, flow<still>},
    Warp{{"blaze", "An updraught that tears heat into licking tongues"},
         flow<blaze>,
         WarpKind::kRising},
    Warp{{"bonfire", "A draught that gathers the flames into one peak"},
         flow<bonfire>,
         WarpKind::kRising},
    Warp{{"haze", "The shimmer over a hot road"}, flow<haze>, WarpKind::kRising},
    Warp{{"smoke", "Curling eddies that drift upward"}, flow<smoke>},
    Warp{{"marble", "Slow, broad folds, like oil on water"}, flow<marble>},
    Warp{{"gale", "A gusting wind from the left"}, flow<gale>},
    Warp{{"cascade", "Streams that gather speed as they fall"}, flow<cascade>},
    Warp{{"fountain", "Up the middle, and down at the sides"}, flow<fountain>, WarpKind::kRising},
    Warp{{"zoom", "Flying straight ahead"}, flow<zoom>},
    Warp{{"shrink", "Everything falls away into the distance"}, flow<shrink>},
    Warp{{"tunnel", "Rushing down a winding tube"}, flow<tunnel>},
    Warp{{"corona", "A turbulent wind off the surface of a star"}, flow<corona>},
    Warp{{"spiral", "Outward, and turning fastest at the centre"}, flow<spiral>},
    Warp{{"twist", "Outward, through rings that turn against each other"}, flow<twist>},
    Warp{{"hurricane", "A storm that winds into its eye"}, flow<hurricane>},
    Warp{{"twins", "Two vortices that turn opposite ways"}, flow<twins>},
    Warp{{"yin-yang", "Two vortices that chase each other"}, flow<yin_yang>},
    Warp{{"ripple", "Rings spreading over a pond"}, flow<ripple>},
    Warp{{"black-holes", "Three wandering holes swallow the picture"}, flow<black_holes>},
    Warp{{"cells", "A grid of rolls, as in a simmering pan"}, flow<cells>},
    Warp{{"petals", "Outward along six turning rays"}, flow<petals>},
    Warp{{"saddle", "Stretched one way and squeezed the other"}, flow<saddle>},
    Warp{{"horizon", "Flying low between a floor and a ceiling"}, flow<horizon>},
    Warp{{"wings", "Out to both sides, slowly beating"}, flow<wings>},
    Warp{{"buoyant", "A fluid in which heat rises, and drags the air with it"},
         flow<lift>,
         WarpKind::kBuoyant},
    Warp{{"stirred", "A fluid that the music pushes into rolling vortices"},
         flow<still>,
         WarpKind::kStirred},
    Warp{{"formula", "Your own, typed as warp.dx and warp.dy"}, flow<still>, WarpKind::kFormula},
};

}  // namespace

std::span<const Warp> warps() { return kWarps; }

Flow flow_of(Draught draught) {
  constexpr std::array<Flow, 6> kFlows{flow<still>,       flow<updraught>, flow<straight_up>,
                                       flow<up_and_down>, flow<sideways>,  flow<closing>};
  return kFlows[static_cast<std::size_t>(draught)];
}

}  // namespace emberscope
