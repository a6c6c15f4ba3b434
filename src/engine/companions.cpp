#include "emberscope/engine/companions.hpp"

#include "emberscope/stages/wave.hpp"

namespace emberscope {

namespace {

template <typename Kind>
Mode mode_of(Kind kind) {
  return {static_cast<std::size_t>(kind)};
}

/// The wave stays where the last one was put, if it is of the same sort.
std::vector<Set> place_for(Mode chosen, const WaveSettings& now, const WaveSettings& members) {
  const Wave& wave = waves()[chosen.index];
  const Wave& last = waves()[now.mode.index];
  if (chosen == kNone ||
      (now.mode != kNone && wave.figure == last.figure && wave.usual == last.usual))
    return {};
  const PenSettings& pen = members.pen;
  const PenSettings& usual = wave.usual;
  return {set(pen.x, usual.x),       set(pen.y, usual.y),       set(pen.size, usual.size),
          set(pen.turn, usual.turn), set(pen.spin, usual.spin), set(pen.table, usual.table)};
}

std::vector<Set> ground_of(GroundKind kind, const Colours& colours) {
  const GroundSettings& ground = kSetting.look.ground;
  return {set(ground.mode, mode_of(kind)), set(ground.level, 1),
          set(ground.palette, {spelled_out(ground_entries()[mode_of(kind).index].name, colours)})};
}

Colours from_dark_to_light(std::initializer_list<Colour> colours) {
  return spread_colours(colours);
}

std::vector<Set> ground_for(MaterialKind material, const Look& look) {
  if (material == MaterialKind::kInk && ground_brightness(look) < 0.4F)
    return ground_of(GroundKind::kPaper,
                     from_dark_to_light({rgb(138, 123, 98), rgb(243, 234, 216)}));
  if (material == MaterialKind::kGlass && look.ground.mode == kNone)
    return {set(kSetting.look.ground.mode, mode_of(GroundKind::kClouds))};
  return {};
}

std::vector<Set> setting_for(ViewKind view, const Look& look) {
  const ViewSettings& members = kSetting.look.view;
  const GroundKind ground = look.ground.kind();
  std::vector<Set> sets;
  if (is_terrain(view) && ground != GroundKind::kSky && ground != GroundKind::kNight) {
    sets =
        ground_of(GroundKind::kSky, from_dark_to_light({rgb(22, 32, 64), rgb(96, 84, 138),
                                                        rgb(238, 158, 122), rgb(255, 246, 222)}));
  } else if (view != ViewKind::kFlat && ground == GroundKind::kBlack) {
    sets = {set(kSetting.look.ground.mode, mode_of(GroundKind::kNight))};
  }
  const float travel = view == ViewKind::kFlat ? 0 : view == ViewKind::kPlanet ? 0.02F : 0.06F;
  sets.insert(sets.end(), {set(members.travel, travel), set(members.zoom, 1), set(members.x, 0),
                           set(members.y, 0), set(members.turn, 0)});
  return sets;
}

std::vector<Set> all_companions(const Set& choice, const Look& look) {
  const Look& members = kSetting.look;
  const Mode* mode = std::get_if<Mode>(&choice.value);
  const auto is = [&](const Mode& member) { return choice.setting == &row_of(member); };
  if (mode == nullptr) return {};
  if (is(members.wave.mode)) return place_for(*mode, look.wave, members.wave);
  if (is(members.wave2.mode)) return place_for(*mode, look.wave2, members.wave2);
  if (is(members.material.mode)) return ground_for(MaterialKind(mode->index), look);
  if (is(members.view.mode)) return setting_for(ViewKind(mode->index), look);
  return {};
}

}  // namespace

std::vector<Set> companions_of(const Set& choice, const Look& look) {
  std::vector<Set> sets = all_companions(choice, look);
  const ShowSettings now{.look = look};
  std::erase_if(sets, [&](const Set& set) { return set.setting->get(now) == set.value; });
  return sets;
}

}  // namespace emberscope
