#pragma once

#include <string_view>

#include "emberscope/analysis/song_map.hpp"
#include "emberscope/base/random.hpp"

namespace emberscope {

/// The map of a song in four. `form` has a letter for each four bars: Intro, Verse, build-Up,
/// Chorus, Quiet break or Ending. A chorus after a build-up is a drop.
inline SongMapRef song_of(std::string_view form, double bpm = 120) {
  constexpr std::string_view kLetters = "IVUCQE";
  constexpr std::array kFullness{0.15F, 0.55F, 0.4F, 0.95F, 0.1F, 0.2F};
  using enum SectionKind;
  constexpr std::array kKinds{kPlain, kPlain, kBuildUp, kPlain, kBreak, kEnding};
  const auto time_of = [bpm](std::size_t beat) { return 60 * static_cast<double>(beat) / bpm; };
  SongMap song;
  for (std::size_t place = 0; place < form.size(); ++place) {
    const std::size_t music = kLetters.find(form[place]);
    const char before = place == 0 ? ' ' : form[place - 1];
    if (before != form[place]) {
      const bool drops = before == 'U' && form[place] == 'C';
      song.sections.push_back({time_of(16 * place), 0, static_cast<int>(music), kFullness[music],
                               drops ? kDrop : kKinds[music]});
    }
    song.sections.back().end = time_of(16 * (place + 1));
    for (std::size_t beat = 16 * place; beat < 16 * (place + 1); ++beat) {
      song.beats.push_back({time_of(beat), {static_cast<int>(beat % 4), 4}});
      if (beat % 4 == 0) song.bars.push_back({time_of(beat), kFullness[music]});
    }
  }
  song.levels.assign(static_cast<std::size_t>(song.sections.back().end * SongMap::kLevelsASecond),
                     99);
  song.dies_away_from = song.sections.back().end - 4;
  return std::make_shared<SongMap>(song);
}

/// Of any form and tempo.
inline SongMapRef any_song(Random& random) {
  std::string form;
  for (int sections = 1 + random.below(12); sections > 0; --sections)
    form.append(1 + random.below(5), random.pick(std::string_view{"IVVUCCQ"}));
  return song_of(form + (random.chance(0.5F) ? "E" : ""), random.between(70, 180));
}

}  // namespace emberscope
