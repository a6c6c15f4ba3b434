#include "audio/demo/score.hpp"

#include <string_view>

#include "emberscope/base/math.hpp"

namespace emberscope::demo {
namespace {

constexpr int kBar = 16;
constexpr int kBarsInSection = 8;
constexpr int kSection = kBarsInSection * kBar;

struct Chord {
  int root;
  std::array<int, 4> notes;
};

constexpr Chord kAMinor{33, {57, 60, 64, 69}};
constexpr Chord kFMajor{29, {53, 60, 65, 69}};
constexpr Chord kCMajor{36, {55, 60, 64, 67}};
constexpr Chord kGMajor{31, {55, 59, 62, 67}};
constexpr Chord kDMinor{38, {57, 62, 65, 69}};
constexpr Chord kEMinor{40, {55, 59, 64, 67}};
constexpr std::array kChords{kAMinor, kFMajor, kCMajor, kGMajor,
                             kAMinor, kFMajor, kDMinor, kEMinor};

/// One character a sixteenth. Capitals rise from the A above middle C; small letters go on above.
using Tune = std::array<std::string_view, kBarsInSection>;

constexpr Tune kNoTune{};
constexpr Tune kVerse{"E..E..C...A.C.D.", "C..C..A.......A.", "E..E..C...G.E.D.",
                      "D..D..B.....C.D.", "E..E..C...A.C.E.", "F..E..C.....A.C.",
                      "D..F..E...D.C.A.", "B.....E.....B..."};
constexpr Tune kChorus{"a..E..a..b..c.b.", "a..F..a..c..a.F.", "G..E..G..c..b.G.",
                       "b..G..D..G..a.b.", "c..a..E..a..c.e.", "c..a..F..a..c.a.",
                       "d..a..F..a..d.c.", "b..G..E..G..b.G."};

enum class Feel { kGroove, kBreakdown, kBuildUp, kDrop };

struct Section {
  Feel feel;
  Tune tune;
  float brightness_from;
  float brightness_to;
};

// It opens and closes on the same groove, so short renders have a beat and the loop has no seam.
constexpr std::array<Section, kSixteenthsInPiece / kSection> kSections{{
    {Feel::kGroove, kVerse, 0.45F, 0.6F},
    {Feel::kGroove, kNoTune, 0.35F, 0.8F},
    {Feel::kDrop, kVerse, 0.7F, 0.8F},
    {Feel::kBreakdown, kChorus, 0.2F, 0.4F},
    {Feel::kBuildUp, kVerse, 0.3F, 1.0F},
    {Feel::kDrop, kChorus, 0.9F, 1.0F},
    {Feel::kDrop, kChorus, 1.0F, 0.8F},
    {Feel::kGroove, kNoTune, 0.8F, 0.45F},
}};

int note_in(std::string_view bar, int at) {
  constexpr std::array kScale{69, 71, 72, 74, 76, 77, 79};
  const char letter = bar.empty() ? '.' : bar[at];
  if (letter == '.') return 0;
  return letter >= 'a' ? kScale[letter - 'a'] + 12 : kScale[letter - 'A'];
}

/// A drum pattern gives each hit's level in ninths.
float level_in(std::string_view pattern, int at) {
  return pattern[at] == '.' ? 0 : real(pattern[at] - '0') / 9;
}

void add_groove(Row& row, int bar, int at) {
  const bool fill = bar == kBarsInSection - 1;
  row.kick = at % 4 == 0;
  row.clap = level_in(fill ? "....9.......9.57" : "....9.......9...", at);
  row.closed_hat = level_in("3.9.3.943.9.3.94", at);
  if (at % 4 == 2) row.bass = kChords[bar].root + (at == 14 ? 12 : 0);
}

/// The groove, with open hats and a bass that rolls between the kicks.
void add_drop(Row& row, int bar, int at) {
  add_groove(row, bar, at);
  row.closed_hat = level_in("45.645.645.645.7", at);
  row.open_hat = level_in("..9...9...9...9.", at);
  if (at % 4 == 3) row.bass = kChords[bar].root + 12;
  if (at == 0 && bar % 4 == 0) row.crash = bar == 0 ? 1 : 0.5F;
  row.chord_level = 1;
}

/// A roll that doubles its pace twice, and then a beat's breath before the drop.
void add_build_up(Row& row, int bar, int at) {
  const int sixteenth = bar * kBar + at;
  if (sixteenth >= kSection - 4) {
    row = {.chord = row.chord, .brightness = 1};
    return;
  }
  const float progress = real(sixteenth) / kSection;
  const int spacing = std::array{4, 4, 2, 1}[bar / 2];
  if (at % spacing == 0) row.clap = mix(0.3F, 0.9F, progress);
  row.kick = at % 4 == 0 && bar >= 2 && bar < 6;
  row.riser = progress;
}

}  // namespace

Row score_at(int sixteenth) {
  const Section& section = kSections[sixteenth / kSection];
  const int bar = sixteenth % kSection / kBar;
  const int at = sixteenth % kBar;
  const float progress = real(sixteenth % kSection) / kSection;
  const Chord& chord = kChords[bar];

  Row row{.melody = note_in(section.tune[bar], at),
          .chord = chord.notes,
          .chord_level = 0.75F,
          .brightness = mix(section.brightness_from, section.brightness_to, progress)};
  if (section.tune != kVerse && section.feel != Feel::kBreakdown) {
    row.arpeggio = chord.notes["0231232102313231"[at] - '0'] + 12;
  }
  switch (section.feel) {
    case Feel::kGroove: add_groove(row, bar, at); break;
    case Feel::kBreakdown: row.crash = bar == 0 && at == 0 ? 0.7F : 0; break;
    case Feel::kBuildUp: add_build_up(row, bar, at); break;
    case Feel::kDrop: add_drop(row, bar, at); break;
  }
  return row;
}

}  // namespace emberscope::demo
