// The composed scenes are the rule book. One gives the movement, the view and the material. Others
// of its kind give the figure and the colours, which so belong together.

#include "emberscope/model/scene/recombine.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "emberscope/model/scene/draw_scene.hpp"
#include "emberscope/model/scene/look_parts.hpp"
#include "emberscope/model/settings/settings.hpp"
#include "emberscope/model/settings/values.hpp"
#include "emberscope/stages/mirror.hpp"
#include "emberscope/stages/wave.hpp"

namespace emberscope {
namespace {

Figure figure_of(const Look& look) { return waves()[look.wave.mode.index].figure; }
WarpKind warp_kind_of(const Look& look) { return warps()[look.warp.mode.built_in.index].kind; }

/// Whether they draw the same kind of figure in the same part of the screen.
bool laid_out_alike(const Look& a, const Look& b) {
  if (figure_of(a) == Figure::kUnknown) return a.wave == b.wave;
  return figure_of(a) == figure_of(b) && std::abs(a.wave.pen.y - b.wave.pen.y) < 0.4F &&
         std::abs(a.wave.pen.turn - b.wave.pen.turn) < 0.1F;
}

/// A figure that is meant to be carried off by a fluid is lost without one. Copies and terrains
/// need the very figure that they were made with.
bool suits_movement(const Look& figure, const Look& movement) {
  const auto kind = [](const Look& look) {
    // A figure is placed for the part of the field that its mirror shows. Kaleidoscopes share one.
    const std::string_view mirror = mirrors()[look.mirror.index].entry.name;
    return std::tuple{look.copies.mode, look.reaction.mode != kNone, is_terrain(look.view.kind()),
                      mirror.starts_with("kaleido") ? "kaleido" : mirror, look.material.mode};
  };
  return laid_out_alike(figure, movement) && kind(figure) == kind(movement) &&
         (warp_kind_of(figure) == WarpKind::kStirred) ==
             (warp_kind_of(movement) == WarpKind::kStirred);
}

/// A palette is made for its material and its ground. And shapes that are mirrored like a body look
/// like one in a skin's colours, so those take only colours that are used on such shapes.
bool suits_surface(const Look& colours, const Look& surface) {
  const auto kind = [](const Look& look) {
    const bool like_a_body = mirrors()[look.mirror.index].entry.name == "left-right";
    return std::tuple{look.material.mode,
                      look.dye.on,
                      has_lit_ground(look),
                      is_terrain(look.view.kind()),
                      look.view.kind() == ViewKind::kPlanet,
                      like_a_body};
  };
  return kind(colours) == kind(surface) && !colours.dye.picture;
}

/// A mirror shows only a part of the field, which a wandering centre could leave empty.
void hold_centre(Look& look) {
  look.centre = {};
  for (const Tie& tie : std::exchange(look.ties, {})) {
    if (tie.setting->group() != "centre") look.ties.add(tie);
  }
}

Look with_numbers_shaken(const Look& look, Random& random) {
  ShowSettings settings{.look = look};
  const Look& members = kSetting.look;
  for (const float* member : {&members.warp.strength, &members.warp.speed, &members.wave.pen.size,
                              &members.wave.pen.width, &members.finish.glow}) {
    const Setting& setting = row_of(*member);
    const float number = as_number(setting.get(settings)) * std::exp2(random.between(-0.6F, 0.6F));
    setting.set(settings, clamped_value(setting, nearest(100 * number) / 100));
  }
  return settings.look;
}

/// Each scene draws a lot by its own name, so one that is added changes few of the outcomes.
const Scene& donor_for(std::span<const SceneRef> scenes, std::uint64_t draw,
                       const Scene* other_than, const std::function<bool(const Look&)>& suits) {
  return *std::ranges::max(scenes, {}, [&](const SceneRef& scene) {
            const bool usable = scene->role == Role::kShow && scene->look.wave.mode != kNone;
            const float lot = Random{seed_with(draw, scene->name), Stream::kRecombination}.unit();
            return std::tuple{usable && suits(scene->look), scene.get() != other_than, lot};
          }).get();
}

Scene recombine(std::span<const SceneRef> scenes, int number) {
  Random draws{static_cast<std::uint64_t>(number), Stream::kRecombination};
  const Scene& movement =
      donor_for(scenes, draws.bits(), nullptr, [](const Look& look) { return !look.dye.picture; });
  Look look = movement.look;
  const Scene& figure = donor_for(scenes, draws.bits(), &movement,
                                  [&](const Look& other) { return suits_movement(other, look); });
  const Scene& colours = donor_for(scenes, draws.bits(), &movement,
                                   [&](const Look& other) { return suits_surface(other, look); });
  look = with_parts(look, figure.look, {.wave = true});
  look = with_parts(look, colours.look, {.palette = true});
  // A ground goes with its colours, as far as the view allows.
  if (colours.look.view.mode == look.view.mode)
    look = with_parts(look, colours.look, {.finish = true});
  // The figure decides how much heat goes in, and the movement how fast it is carried off.
  look.flame.cooling = std::sqrt(look.flame.cooling * figure.look.flame.cooling);
  look.auto_exposure |= !lights_the_room(look);
  return {.name = fmt::format("{}-{}", kRandomName, number),
          .description = fmt::format("The movement of {}, the figure of {} and the colours of {}",
                                     movement.name, figure.name, colours.name),
          .look = look,
          .parent = movement.name};
}

}  // namespace

SceneRef Recombinations::scene(int number) const {
  const std::scoped_lock lock{mutex_};
  if (const auto known = made_.find(number); known != made_.end()) return known->second;
  if (std::ssize(made_) > 2L * kMeasured)
    std::erase_if(made_, [](const auto& made) { return made.second.use_count() == 1; });
  const auto scene = std::make_shared<const Scene>(recombine(built_in_, number));
  if (const auto found = measured_.find(scene->name); found != measured_.end())
    scene->activity.set(found->second);
  return made_[number] = scene;
}

Scene mutate(const Scene& scene, int kind, const Library& library, Random& random) {
  const Look& look = scene.look;
  const auto with_donor = [&](const Locks& parts, auto suits) {
    const SceneRef donor = draw_scene(library.scenes, random, [&](const Scene& other) {
      if (other.role != Role::kShow || other.name == scene.name) return 0.0F;
      return suits(other.look) ? 1.0F : 1e-4F;
    });
    return donor ? with_parts(look, donor->look, parts) : look;
  };
  Scene result = scene;
  if (kind == 0) {
    result.look = with_donor({.palette = true}, [&](const Look& other) {
      return other.palette.name != look.palette.name && suits_surface(other, look);
    });
  } else if (kind == 1) {
    // Cooling is set to suit how fast the heat is carried off, so the flame comes with the warp.
    result.look = with_donor({.flame = true, .warp = true}, [&](const Look& other) {
      return other.warp.mode != look.warp.mode && suits_movement(look, other);
    });
  } else if (kind == 2) {
    result.look = with_donor({.wave = true}, [&](const Look& other) {
      return other.wave.mode != look.wave.mode && suits_movement(other, look);
    });
  } else {
    result.look = with_donor({.mirror = true}, [&](const Look& other) {
      return other.mirror != look.mirror && other.view.mode == look.view.mode;
    });
    hold_centre(result.look);
    result.look = with_numbers_shaken(result.look, random);
  }
  return result;
}

}  // namespace emberscope
