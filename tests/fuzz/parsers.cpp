// A libFuzzer program for our parsers. `--parser=NAME` says which one gets the input.
#include <cstdint>
#include <cstdlib>
#include <map>

#include "emberscope/base/error.hpp"
#include "emberscope/control/keys/keys.hpp"
#include "emberscope/control/lights/led_colours.hpp"
#include "emberscope/control/lights/light_search.hpp"
#include "emberscope/control/midi/midi_map.hpp"
#include "emberscope/control/osc/osc.hpp"
#include "emberscope/control/words/cues.hpp"
#include "emberscope/control/words/words.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/palette_file.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/library/set_list_file.hpp"
#include "emberscope/files/library/table_file.hpp"
#include "emberscope/files/lyrics/lyrics_file.hpp"
#include "emberscope/files/music/cue_sheet.hpp"
#include "emberscope/files/music/playlist_file.hpp"
#include "emberscope/files/saved/bindings_file.hpp"
#include "emberscope/files/saved/lights_file.hpp"
#include "emberscope/files/saved/plan_file.hpp"
#include "emberscope/files/saved/settings_file.hpp"
#include "emberscope/model/formulas/formula_runner.hpp"

namespace emberscope {
namespace {

void feed_cues(std::string_view text) {
  Cues cues{text, "a.cues", {built_in_library()}};
  while (const Request* request = cues.take_due(1'000'000)) describe(*request);
}

/// Whatever is accepted must also run, and give numbers.
void feed_formula(std::string_view text) {
  const Formula formula = Formula{FormulaKind::kWarp, "0"}.with_text(text);
  const AudioFrame silence;
  std::array<Vec2, 3> results;
  FormulaRunner{}.run({formula, formula}, {silence, 0, 1}, 1, results, [](std::size_t i) {
    return FormulaPoint{real(i) - 1, 0.5F, real(i), -3};
  });
  if (!std::isfinite(length(results[0] + results[1] + results[2]))) std::abort();
}

void feed_osc(std::string_view bytes) {
  std::vector<char> packet{bytes.begin(), bytes.end()};
  std::deque<OscMessage> messages;
  decode_osc(packet, messages);
  for (const OscMessage& message : messages) osc_requests(message, built_in_library());
}

void feed_palette(std::string_view bytes) {
  Problems refusals;
  for (const char* file : {"a.map", "a.gpl", "a.pal", "a.hex", "a.act"}) {
    attempt(refusals, [&] { parse_palette(bytes, file); });
  }
}

void feed_playlist(std::string_view text) {
  using enum PlaylistFormat;
  const auto format = text.starts_with('<') ? kXspf : text.starts_with('[') ? kPls : kM3u;
  parse_playlist(text, format, "music");
}

/// Whatever is accepted must also come back from being stored.
void feed_scene(std::string_view text) {
  const Lookup lookup{built_in_library()};
  const std::string stored = scene_text(parse_scene(text, "a.toml", lookup), "a.toml");
  Problems problems;
  attempt(problems, [&] {
    if (scene_text(parse_scene(stored, "a.toml", lookup), "a.toml") != stored) std::abort();
  });
  if (!problems.empty()) std::abort();
}

void feed_cue_sheet(std::string_view text) { parse_cue_sheet(text, "music/a.cue"); }

/// Whatever is accepted must be in order, and have its words within its text.
void feed_lyrics(std::string_view text) {
  double end = 0;
  for (const LyricLine& line : parse_lyrics(text, "a.lrc")) {
    const auto is_outside = [&](SungWord word) { return word.end > line.text.size(); };
    if (line.start < end || line.end <= line.start || std::ranges::any_of(line.words, is_outside))
      std::abort();
    end = line.end;
  }
}

void feed_plan(std::string_view text) { parse_plan(text, "plan.toml"); }

void feed_lights(std::string_view text) {
  light_described_by(text, "host");
  for (const RoomLight& light : parse_lights(text, "lights.toml"))
    LedColours{}.test_pattern(light, 100);
}

void feed_set_list(std::string_view text) {
  parse_set_list(text, "set.toml", {built_in_library()});
}

/// The three files of the user's configuration.
void feed_settings(std::string_view text) {
  const Lookup lookup{built_in_library()};
  Problems problems;
  Keys keys;
  MidiMap midi;
  parse_bindings(text, "keys.toml", problems,
                 [&](auto key, auto words) { keys.bind(key, words, lookup); });
  parse_bindings(text, "midi.toml", problems, [&](auto control, auto words) {
    midi.apply(parse_midi_binding(parse_midi_control(control), words, lookup));
  });
  keys.help();
  parse_settings(text, "settings.toml", {lookup.library}, problems);
}

/// Only one length is accepted, so the input is repeated to that length, and then used.
void feed_table(std::string_view bytes) {
  if (bytes.size() < 2) return;
  const std::size_t length = 2 * static_cast<std::size_t>(WarpTable::kSize.area());
  std::string whole{bytes};
  while (whole.size() < length) whole += std::string{whole};
  const WarpTable table = parse_table(std::string_view{whole}.substr(0, length), "a.tab");
  const Size size{16 + 2 * static_cast<std::uint8_t>(bytes[0]),
                  16 + static_cast<std::uint8_t>(bytes[1])};
  Field to{size};
  warp(Field{size}, to, table);
}

using Feed = void (*)(std::string_view);

Feed feed_for(std::string_view option) {
  const std::map<std::string_view, Feed> feeds{
      {"--parser=cues", feed_cues},         {"--parser=formula", feed_formula},
      {"--parser=osc", feed_osc},           {"--parser=palette", feed_palette},
      {"--parser=playlist", feed_playlist}, {"--parser=scene", feed_scene},
      {"--parser=set_list", feed_set_list}, {"--parser=settings", feed_settings},
      {"--parser=table", feed_table},       {"--parser=plan", feed_plan},
      {"--parser=lyrics", feed_lyrics},     {"--parser=cue_sheet", feed_cue_sheet},
      {"--parser=lights", feed_lights}};
  if (!feeds.contains(option)) throw Error("the first argument must be --parser=NAME");
  return feeds.at(option);
}

Feed chosen_feed = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  chosen_feed = feed_for(*count > 1 ? (*arguments)[1] : "");
  return 0;
}

/// An Error is a proper refusal; anything else that escapes is a fault.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Problems refusals;
  attempt(refusals, [&] { chosen_feed({reinterpret_cast<const char*>(data), size}); });
  return 0;
}

}  // namespace emberscope
