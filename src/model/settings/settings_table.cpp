#include <algorithm>

#include "emberscope/analysis/analyzer.hpp"
#include "emberscope/model/settings/program_settings.hpp"
#include "emberscope/model/settings/setting.hpp"
#include "emberscope/stages/mirror.hpp"
#include "emberscope/stages/palette_layout.hpp"
#include "emberscope/stages/transition.hpp"
#include "emberscope/stages/wave.hpp"

// A pointer to member cannot reach into a nested struct.
#define AT(member) [](ShowSettings& settings) -> Place { return &settings.member; }
#define IN_PROGRAM(member) [](ProgramSettings& settings) -> Place { return &settings.member; }

namespace emberscope {
namespace {

template <typename Effect>
std::vector<Entry> entries_of(std::span<const Effect> catalogue) {
  std::vector<Entry> entries(catalogue.size());
  std::ranges::transform(catalogue, entries.begin(), &Effect::entry);
  return entries;
}

std::vector<Entry> listed(std::span<const Entry> entries) {
  return {entries.begin(), entries.end()};
}

std::vector<Entry> font_entries() {
  return {{"sans", "Clear and even"},
          {"serif", "Like a book"},
          {"round", "Soft and friendly"},
          {"script", "Like a sign writer's hand"},
          {"mono", "Like a typewriter"}};
}

class TableBuilder {
 public:
  /// Each row gets `flags` besides its own.
  void add(SavedWith saved_with, SettingFlags flags, std::initializer_list<Setting> rows,
           bool Locks::*lock = nullptr) {
    for (Setting row : rows) {
      row.saved_with = saved_with;
      row.flags = row.flags | flags;
      row.lock = lock;
      table_.push_back(std::move(row));
    }
  }

  void add(bool Locks::*lock, std::initializer_list<Setting> rows) {
    add(SavedWith::kScene, kNoFlags, rows, lock);
  }

  std::vector<Setting> done() { return std::move(table_); }

 private:
  std::vector<Setting> table_;
};

// clang-format off
void add_scene_settings(TableBuilder& table) {
  table.add(&Locks::flame, {
    {"flame.mode", AT(look.flame.mode), "How heat spreads and cools", {}, entries_of(flames()), kOnPhone},
    {"flame.reach", AT(look.flame.reach), "How far the stencil reaches, in pixels at 720 rows", {0, kLongestReach}},
    {"flame.cooling", AT(look.flame.cooling), "Heat lost each tick; a fraction is spread over ticks", {0, 32}},
    {"flame.steer", AT(look.flame.steer), "Turns the warp, waves and edge, written as for up, to face the flame's way"},
    {"flame.adapt", AT(look.flame.adapt), "Keeps a steered scene full and clear under a flame that it was not made for; a change of flame turns it on"},
    {"flame.stencil", AT(look.flame.stencil), "The weights of the custom flame, row by row"},
    {"flame.divisor", AT(look.flame.divisor), "What the custom flame divides its sum by", {1, kLargestDivisor}},
    {"doom.cooling", AT(look.doom.cooling), "The chance that the DOOM fire loses one heat in a row", {0, 1}},
    {"doom.wind", AT(look.doom.wind), "Cells that the DOOM fire is blown to the right in a row", {-8, 8}},
    {"doom.drift", AT(look.doom.drift), "Whether the DOOM fire wanders sideways"},
    {"doom.source", AT(look.doom.source), "Whether the DOOM fire's bottom row is fed"},
  });
  table.add(&Locks::warp, {
    {"warp.mode", AT(look.warp.mode), "How the field is moved", {}, entries_of(warps()), kPictured},
    {"warp.strength", AT(look.warp.strength), "How far the warp moves it; below 0, backward", {-4, 4}},
    {"warp.speed", AT(look.warp.speed), "How fast the warp itself changes", {0, 4}},
    {"warp.pulse", AT(look.warp.pulse), "How much harder the warp pulls on the beat", {0, 4}},
    {"warp.zoom", AT(look.warp.zoom), "How much the picture grows besides, in percent a tick", {-5, 5}},
    {"warp.dx", AT(look.warp.formula.x), "For warp `formula`: how far the heat at a place moves right in a second"},
    {"warp.dy", AT(look.warp.formula.y), "How far it moves up"},
    {"reaction.mode", AT(look.reaction.mode), "A pattern that grows in the heat", {}, listed(reaction_entries()), kPictured},
    {"reaction.strength", AT(look.reaction.strength), "How strongly it grows", {0, 4}},
    {"reaction.size", AT(look.reaction.size), "How coarse it is; each whole step doubles that", {0, 3}},
    {"reaction.spread", AT(look.reaction.spread), "How much coarser it is away from the centre; below 0, finer", {-2, 2}},
    {"reaction.fill", AT(look.reaction.fill), "How much of the field it covers", {0, 1}},
    {"reaction.reach", AT(look.reaction.reach), "How far from the centre it thrives; the nearer edge is 1 away", {0, 4}},
    {"copies.mode", AT(look.copies.mode), "Copies of the field that are laid into it each tick, and so make a fractal", {}, entries_of(copyings()), kPictured},
    {"copies.size", AT(look.copies.size), "How large they are", {0.5F, 1.5F}},
    {"copies.turn", AT(look.copies.turn), "How far they are turned, in turns", {-1, 1}},
    {"copies.spread", AT(look.copies.spread), "How far apart they lie", {0.2F, 2}},
    {"copies.keep", AT(look.copies.keep), "The share of its heat that a copy keeps", {0, 1}},
    {"copies.trail", AT(look.copies.trail), "The share of the old field that stays under them", {0, 1}},
    {"copies.hue", AT(look.copies.hue), "How far a copy's dyes move on; 1 is from one dye to the next", {-1, 1}},
    {"centre.x", AT(look.centre.x), "Where the warp and the waves are centred, from left to right", {-1, 1}},
    {"centre.y", AT(look.centre.y), "Where they are centred, from bottom to top", {-1, 1}},
    {"song.follow", AT(look.song.follow), "How far pace and heat follow quiet passages, build-ups and drops", {0, 1}},
    {"song.surge", AT(look.song.surge), "How much of the movement comes on the beat", {0, 1}},
    {"song.dim", AT(look.song.dim), "How much darker the colours get in quiet passages", {0, 1}},
  });
  table.add(&Locks::wave, {
    {"wave.mode", AT(look.wave.mode), "What the music draws", {}, entries_of(waves()), kPictured},
    {"wave.size", AT(look.wave.pen.size), "How large it is", {0.1F, 4}},
    {"wave.x", AT(look.wave.pen.x), "Where it is, from the left edge to the right", {-1, 1}},
    {"wave.y", AT(look.wave.pen.y), "Where it is, from the bottom edge to the top", {-1, 1}},
    {"wave.turn", AT(look.wave.pen.turn), "How far it is turned anticlockwise, in turns", {-1, 1}},
    {"wave.spin", AT(look.wave.pen.spin), "How fast it keeps turning, in turns a second", {-1, 1}},
    {"wave.width", AT(look.wave.pen.width), "How wide the pen is", {0.2F, 8}},
    {"wave.heat", AT(look.wave.pen.heat), "How hot the pen is", {0, 1}},
    {"wave.table", AT(look.wave.pen.table), "How the signal maps to heat", {}, entries_of(heat_tables())},
    {"wave.dye", AT(look.wave.pen.dye), "Which dye it pours: 0, 1, 2 or a mix between them; 3 is 0 again", {0, 6}},
    {"wave.fx", AT(look.wave.formula.x), "For wave `formula`: how far right a point of the line is"},
    {"wave.fy", AT(look.wave.formula.y), "How far up it is"},
    {"wave2.mode", AT(look.wave2.mode), "A second wave, drawn with the first", {}, entries_of(waves()), kPictured},
    {"wave2.size", AT(look.wave2.pen.size), "How large it is", {0.1F, 4}},
    {"wave2.x", AT(look.wave2.pen.x), "Where it is, from the left edge to the right", {-1, 1}},
    {"wave2.y", AT(look.wave2.pen.y), "Where it is, from the bottom edge to the top", {-1, 1}},
    {"wave2.turn", AT(look.wave2.pen.turn), "How far it is turned anticlockwise, in turns", {-1, 1}},
    {"wave2.spin", AT(look.wave2.pen.spin), "How fast it keeps turning, in turns a second", {-1, 1}},
    {"wave2.width", AT(look.wave2.pen.width), "How wide the pen is", {0.2F, 8}},
    {"wave2.heat", AT(look.wave2.pen.heat), "How hot the pen is", {0, 1}},
    {"wave2.table", AT(look.wave2.pen.table), "How the signal maps to heat", {}, entries_of(heat_tables())},
    {"wave2.dye", AT(look.wave2.pen.dye), "Which dye it pours", {0, 6}},
    {"wave2.fx", AT(look.wave2.formula.x), "For wave `formula`: how far right a point of the line is"},
    {"wave2.fy", AT(look.wave2.formula.y), "How far up it is"},
    {"drums.snare", AT(look.drums.snare), "What each snare or clap draws", {}, entries_of(snare_marks())},
    {"drums.hat", AT(look.drums.hat), "What each cymbal draws", {}, entries_of(hat_marks())},
    {"drums.size", AT(look.drums.size), "How large those marks are", {0.2F, 4}},
    {"drums.heat", AT(look.drums.heat), "How hot they are", {0, 1}},
    {"edge.mode", AT(look.edge.mode), "Where a bed of coals lies along the border", {}, entries_of(edges())},
    {"edge.heat", AT(look.edge.heat), "How hot the coals are", {0, 1}},
  });
  table.add(&Locks::mirror, {
    {"mirror.mode", AT(look.mirror), "How the picture is reflected for display", {}, entries_of(mirrors()), kPictured},
    {"view.mode", AT(look.view.mode), "The place that the field is shown as", {}, listed(view_entries()), kPictured},
    {"view.zoom", AT(look.view.zoom), "How closely the camera looks; it never changes the field", {0.25F, 4}},
    {"view.x", AT(look.view.x), "Where it looks, from the left edge to the right", {-1, 1}},
    {"view.y", AT(look.view.y), "Where it looks, from the bottom edge to the top", {-1, 1}},
    {"view.turn", AT(look.view.turn), "How far the picture is turned anticlockwise, in turns; land and sea stay level", {-1, 1}},
    {"view.spin", AT(look.view.spin), "How fast it keeps turning, in turns a second", {-0.25F, 0.25F}},
    {"view.travel", AT(look.view.travel), "How fast the camera moves on, in fields a second", {-1, 1}},
    {"view.fog", AT(look.view.fog), "How soon a place fades into its ground", {0, 1}},
    {"view.height", AT(look.view.height), "How high land and sea rise", {0.1F, 2}},
    {"view.flip", AT(look.view.flip), "Swaps left and right"},
  });
  table.add(&Locks::palette, {
    {"palette.name", AT(look.palette.name), "The colour of each heat"},
    {"palette.cycle", AT(look.palette.cycle), "How fast the colours travel, in cycles a second", {-1, 1}},
    {"palette.pulse", AT(look.palette.pulse), "How much hotter the colours look on the beat", {0, 1}},
    {"palette.hue", AT(look.palette.hue), "How far the colours are turned round the colour wheel, in turns", {-1, 1}},
    {"palette.second", AT(look.palette.second), "A second palette, which takes over parts of the screen"},
    {"palette.spread", AT(look.palette.spread), "How fully it takes them over", {0, 1}},
    {"palette.layout", AT(look.palette.layout), "Which parts those are", {}, entries_of(palette_layouts())},
    {"dye.on", AT(look.dye.on), "Gives each wave a colour from the palette, which travels and mixes with the heat"},
    {"dye.picture", AT(look.dye.picture), "A picture that is poured into the field in its own colours"},
    {"dye.pour", AT(look.dye.pour), "How much of it is poured each tick", {0, 1}},
  });
  table.add(&Locks::finish, {
    {"material.mode", AT(look.material.mode), "What the heat seems to be made of", {}, listed(material_entries()), kPictured},
    {"material.depth", AT(look.material.depth), "How thick it is", {0, 4}},
    {"ground.mode", AT(look.ground.mode), "What lies behind it", {}, listed(ground_entries()), kPictured},
    {"ground.palette", AT(look.ground.palette), "The ground's colours; with none, the scene's own"},
    {"ground.level", AT(look.ground.level), "How far up its palette the ground is: from night to day", {0, 2}},
    {"ground.sun", AT(look.ground.sun), "How high the sun stands in a sky", {-0.5F, 1}},
    {"finish.glow", AT(look.finish.glow), "How much light spills from bright parts", {0, 2}},
    {"finish.relief", AT(look.finish.relief), "How deeply heat is shaded as a lit surface", {0, 2}},
    {"finish.lamp", AT(look.finish.lamp), "Where the lamp or the sun stands, in turns anticlockwise from the right", {-1, 1}},
    {"back.scene", AT(look.back.scene), "Another scene that burns behind, seen where this one is cold"},
    {"back.level", AT(look.back.level), "How bright that one is", {0, 1}},
  });
  table.add(&Locks::exposure, {
    {"exposure.auto", AT(look.auto_exposure), "Steers cooling and heat away from black and from white"},
    {"exposure.fill", AT(look.fill), "How full it keeps the field; under 1 for a scene that is meant to be sparse", {0.5F, 2}},
  });
}

void add_show_settings(TableBuilder& table) {
  table.add(SavedWith::kUser, kNoFlags, {
    {"warp.fade", AT(warp_fade), "Seconds that a change of warp takes", {0, 10}},
    {"mirror.fade", AT(mirror_fade), "Seconds that a change of mirror takes", {0, 10}},
    {"palette.fade", AT(palette_fade), "Seconds that a change of palette takes", {0, 30}},
    {"finish.on", AT(finish_on), "Whether glow, relief, second palettes, scenes behind and transitions are shown"},
    {"change.style", AT(change_style), "How one scene gives way to the next", {}, listed(transition_entries())},
    {"change.wait", AT(change_wait), "What a change of scene by hand or by a cue waits for", {}, {
      {"none", "It comes at once"}, {"beat", "It comes on the next beat"}, {"bar", "It comes on the first beat of the next bar"}}},
    {"master.brightness", AT(master.brightness), "How much of its light every scene keeps", {0, 1}, {}, kOnPhone},
    {"master.speed", AT(master.speed), "How fast every scene moves", {0.25F, 2}},
    {"master.reaction", AT(master.reaction), "How hard the music drives every scene", {0, 2}},
    {"master.calm", AT(master.calm), "Makes the show slow and gentle, with rare and soft changes of scene", {}, {}, kOnPhone},
    {"director.on", AT(director.on), "Whether scenes change by themselves", {}, {}, kOnPhone},
    {"director.ahead", AT(director.ahead), "Listens through each file before it plays, for surer beats and a plan of its scenes"},
    {"director.wildness", AT(director.wildness), "From gentle scenes that stay long to wild ones that do not", {0, 1}},
    {"director.stay", AT(director.stay), "The fewest seconds that a scene stays", {2, 300}},
    {"director.favourites", AT(director.favourites), "Shows only starred scenes, if there are any"},
    {"director.dark", AT(director.dark), "Keeps the show to dark scenes, with no lit ground"},
    {"director.cover", AT(director.cover), "A file's plan takes its colours from the cover"},
    {"director.set", AT(director.set), "A set list: the scenes that the show keeps to", {}, {}, kOnPhone, "set list"},
    {"director.rest", AT(director.rest), "Seconds of silence after which the picture dies down; 0 is never", {0, 7200}},
    {"lock.flame", AT(lock.flame), "Keeps the director from changing the flame"},
    {"lock.warp", AT(lock.warp), "Keeps the director from changing the warp, the reaction and the copies"},
    {"lock.wave", AT(lock.wave), "Keeps the director from changing the waves, the drums' marks and the edge"},
    {"lock.mirror", AT(lock.mirror), "Keeps the director from changing the mirror and the view"},
    {"lock.palette", AT(lock.palette), "Keeps the director from changing the palette and the dyes"},
    {"lock.finish", AT(lock.finish), "Keeps the director from changing the material, the ground, glow, relief and the scene behind"},
    {"lock.exposure", AT(lock.exposure), "Keeps the director from changing exposure.auto"},
    {"flash.limit", AT(flash_limit), "Holds flashing to three times a second", {}, {}, kOnlyOnFromNetwork | kNotInClips, "flash limiter"},
    {"audio.delay", AT(audio_delay), "Milliseconds that the picture waits for late speakers", {0, kLongestDelayMs}, {}, kNotInClips},
    {"message.repeat", AT(message.repeat), "Seconds between showings of the last text or image; 0 is once", {0, 600}},
    {"message.titles", AT(message.titles), "Whether a new track's title is burnt in"},
    {"message.covers", AT(message.covers), "Whether a new track's cover is shown for a few seconds"},
    {"message.list", AT(message.list), "Messages that take turns", {}, {}, kCostly | kNotInClips, "messages"},
    {"message.every", AT(message.every), "Seconds from one of the list to the next", {10, 600}},
    {"message.style", AT(message.style.mode), "How messages and titles are finished", {}, listed(word_finish_entries()), kCostly},
    {"message.font", AT(message.style.font), "Their typeface, and that of lyrics", {}, font_entries(), kCostly},
    {"message.colour", AT(message.style.colour), "Their colour", {}, listed(word_colour_entries()), kCostly},
    {"lyrics.on", AT(lyrics.on), "Whether lyrics that have times are shown; a render needs --lyrics", {}, {}, kNotInClips},
    {"lyrics.style", AT(lyrics.mode), "How they are shown", {}, {
      {"line", "One line at a time"}, {"sing-along", "With the next line under it"}}},
    {"photos.folder", AT(photos.folder), "A folder of photos to show, one after another", {}, {}, kNotInClips, "photos"},
    {"photos.seconds", AT(photos.seconds), "How long each stays", {2, 120}},
    {"photos.pause", AT(photos.pause), "The fewest seconds between two; the next then waits for a phrase", {0, 600}},
    {"photos.frame", AT(photos.size), "How large they are", {}, {
      {"large", "In the middle, as large as fits"}, {"small", "In a top corner"}}},
    {"logo.image", AT(logo.image), "A picture that stays on the screen in its own colours", {}, {}, kNoFlags, "logo"},
    {"logo.x", AT(logo.placing.x), "Where its middle is, from the left edge to the right", {-1, 1}},
    {"logo.y", AT(logo.placing.y), "Where its middle is, from the bottom edge to the top", {-1, 1}},
    {"logo.size", AT(logo.placing.size), "Its share of the screen's height", {0.02F, 1}},
    {"logo.opacity", AT(logo.opacity), "How fully it hides what is behind it", {0, 1}},
    {"logo.heat", AT(logo.heat), "How much heat it gives off, so that flames lick round it", {0, 1}},
    {"logo.shape", AT(logo.shape), "How it is cut", {}, {
      {"own", "As the picture is"}, {"round", "A circle from its middle"}, {"soft", "It fades out towards its edges"}}},
    {"caption.text", AT(caption.text), "Words that stay on the screen", {}, {}, kCostly, "caption"},
    {"caption.x", AT(caption.placing.x), "Where their middle is, from the left edge to the right", {-1, 1}},
    {"caption.y", AT(caption.placing.y), "Where their middle is, from the bottom edge to the top", {-1, 1}},
    {"caption.size", AT(caption.placing.size), "One line's share of the screen's height", {0.02F, 0.5F}},
    {"caption.style", AT(caption.style.mode), "How they are finished", {}, listed(word_finish_entries()), kCostly},
    {"caption.font", AT(caption.style.font), "Their typeface", {}, font_entries(), kCostly},
    {"caption.colour", AT(caption.style.colour), "Their colour", {}, listed(word_colour_entries()), kCostly},
  });
  table.add(SavedWith::kNothing, kNoFlags, {
    {"lyrics.delay", AT(lyrics.delay), "Seconds by which this track's lyrics come later; below 0, sooner", {-8, 8}},
  });
  table.add(SavedWith::kNothing, kNoNotice, {
    {"message.text", AT(message.text), "Words to burn into the fire", {}, {}, kCostly | kNoUndo | kOnPhone},
    {"message.image", AT(message.image), "A picture to burn into the fire", {}, {}, kNoUndo},
    {"show.blackout", AT(blackout), "Whether the picture is black", {}, {}, kOnPhone},
    {"lab.paused", AT(paused), "Whether the fire stands still", {}, {}, kNoUndo},
  });
}

void add_program_settings(TableBuilder& table) {
  constexpr SettingFlags kOfWindow = kCostly | kNoUndo | kNoNotice;
  table.add(SavedWith::kUser, kNoFlags, {
    {"player.shuffle", IN_PROGRAM(player.shuffle), "Whether the queue plays in a random order", {}, {}, kOnPhone},
    {"player.repeat", IN_PROGRAM(player.repeat), "Whether the queue starts again after its last track"},
    {"player.volume", IN_PROGRAM(player.volume), "How loud its own music plays; the picture does not follow it", {0, 1}, {}, kOnPhone},
    {"player.level", IN_PROGRAM(player.level), "Plays every track about as loud, by its ReplayGain tag or else as measured"},
    {"player.crossfade", IN_PROGRAM(player.crossfade), "Seconds over which a track fades into the next, unless they join with no gap", {0, 12}},
    {"audio.source", IN_PROGRAM(source), "What the show listens to", {}, {}, kCostly | kUnsavedFromNetwork},
    {"midi.ports", IN_PROGRAM(midi_ports), "The MIDI ports to listen to: auto, none, or their names with a bar between", {}, {}, kCostly | kUnsavedFromNetwork, "MIDI ports"},
    {"midi.clock", IN_PROGRAM(midi_clock), "Whether the beat comes from a MIDI clock while one is running"},
  });
  table.add(SavedWith::kUser, kOfWindow, {
    {"window.fullscreen", IN_PROGRAM(window.fullscreen), "Whether the show fills its display"},
    {"window.display", IN_PROGRAM(window.display), "Which display the show is on, from 0", {0, 15}},
    {"window.x", IN_PROGRAM(window.x), "How far the window is from its display's left edge; -1 is in the middle", {WindowSettings::kCentred, 16'384}},
    {"window.y", IN_PROGRAM(window.y), "How far it is from the top edge; -1 is in the middle", {WindowSettings::kCentred, 16'384}},
    {"window.width", IN_PROGRAM(window.width), "The window's width when it is not full screen", {160, 16'384}},
    {"window.height", IN_PROGRAM(window.height), "The window's height when it is not full screen", {90, 16'384}},
    {"window.rows", IN_PROGRAM(window.rows), "The most rows that the field has as it follows the window", {180, kLargestField.height}},
    {"window.on_top", IN_PROGRAM(window.on_top), "Whether the window stays above all others"},
    {"window.borderless", IN_PROGRAM(window.borderless), "Takes the window's frame away; dragging the picture then moves it, and its edges resize it"},
    {"window.span", IN_PROGRAM(window.span), "Whether full screen covers every display"},
    {"window.desk", IN_PROGRAM(window.desk), "Opens the desk: a window of its own for the panels, the bar and the notices"},
  });
  table.add(SavedWith::kNothing, kOfWindow, {
    {"window.panels", IN_PROGRAM(window.panels), "Whether the panels are open"},
    {"window.help", IN_PROGRAM(window.help), "Whether the keys are listed on screen"},
    {"window.overlay", IN_PROGRAM(window.overlay), "Whether the frame rate and stage times are on screen"},
  });
}
// clang-format on

}  // namespace

std::span<const Setting> setting_table() {
  static const std::vector<Setting> table = [] {
    TableBuilder builder;
    add_scene_settings(builder);
    add_show_settings(builder);
    add_program_settings(builder);
    return builder.done();
  }();
  return table;
}

}  // namespace emberscope

#undef AT
#undef IN_PROGRAM
