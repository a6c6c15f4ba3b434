#pragma once

#include <span>
#include <string>

#include "emberscope/control/pictures.hpp"
#include "emberscope/control/snapshot.hpp"
#include "emberscope/control/words/words.hpp"
#include "ui/controls/recent_sound.hpp"
#include "ui/widgets/widgets.hpp"

namespace emberscope {

/// What a panel, the bar or a menu is drawn with. It reads a snapshot, and adds requests.
struct Panel {
  const Snapshot& now;
  const Pictures& pictures;
  Requests& requests;
  const Settings& defaults;  ///< What a control is reset to: for the look, as the scene has it.
  const RecentSound& recent_sound;
  std::span<const std::string> displays;  ///< What each is called.
  const Settings& settings = now.settings;
  const ShowStatus& show = now.show;
  const MusicStatus& music = now.music;

  void send(Request request) const { requests.push_back(std::move(request)); }
  /// Empty if it has none.
  std::string key_for(const Request& request) const {
    return emberscope::key_for(request, now.controllers.keys);
  }
};

// Widgets that make requests. Each names its key, and can be bound to MIDI by a right-click.

/// Gives the last item a right-click menu that binds a MIDI control to these cue words.
void learnable(const Panel& panel, const std::string& words);
/// The same items, for a menu that has others.
void midi_items(const Panel& panel, const std::string& words);
/// Unbinds one of the snapshot's MIDI bindings.
void forget(const Panel& panel, const ControlHelp& binding);

/// Gives the last item the request's tooltip and MIDI menu, and sends it if that was `clicked`.
void bind_to(const Panel& panel, bool clicked, const Request& request, std::string_view help);

void request_button(const Panel& panel, Icon icon, std::string_view label, const Request& request,
                    float width = 0, bool lit = false);
void request_item(const Panel& panel, Icon icon, std::string_view label, const Request& request,
                  bool lit = false);
void folder_button(const Panel& panel, const Path& file);
/// Names the picture that a setting holds, and offers to choose or remove it. `member` is of
/// kSetting.
void picture_rows(const Panel& panel, const ArtworkRef& member, FileChoice purpose);
/// Names what is on the screen. Says whether it is to be taken away.
bool remove_row(std::string_view name);
/// The items of a menu that open music.
void open_items(const Panel& panel);
void volume_slider(const Panel& panel, const PlayerStatus& player, ImVec2 size);

/// A track's cover, or else a note.
void draw_cover(const Panel& panel, const PlayerStatus& player, const Box& box);

}  // namespace emberscope
