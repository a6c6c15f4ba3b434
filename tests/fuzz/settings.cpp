#include "emberscope/control/keys/keys.hpp"
#include "emberscope/control/midi/midi_map.hpp"
#include "emberscope/files/saved/bindings_file.hpp"
#include "emberscope/files/saved/settings_file.hpp"
#include "fuzz.hpp"

// The three files of the user's configuration.
FUZZ([](std::string_view text) {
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
})
