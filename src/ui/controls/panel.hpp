#pragma once

#include "emberscope/ui/show_view.hpp"
#include "ui/controls/recent_sound.hpp"
#include "ui/widgets/gui.hpp"
#include "ui/widgets/widgets.hpp"

namespace emberscope {

/// What a panel, the bar or a menu is drawn with.
struct Panel {
  Gui& gui;
  Requests& requests;
  const ShowView& view;
  const Engine& engine;
  const Settings& settings;
  const Settings& defaults;  ///< What a control is reset to: for the look, as the scene has it.
  const RecentSound& recent_sound;

  void send(Command command) const { requests.commands.push_back(std::move(command)); }
  void edit(LibraryEdit change) const { requests.library.push_back(std::move(change)); }
};

// Widgets that give commands. Each names its key, and can be bound to MIDI by a right-click.

/// Gives the last item a right-click menu that binds a MIDI control to these cue words.
void learnable(const Panel& panel, const std::string& words);
/// The same items, for a menu that has others.
void midi_items(const Panel& panel, const std::string& words);

/// Gives the last item the command's tooltip and MIDI menu, and sends it if that was `clicked`.
void bind_to(const Panel& panel, bool clicked, const Command& command, std::string_view help);

void command_button(const Panel& panel, Icon icon, std::string_view label, const Command& command,
                    float width = 0, bool lit = false);
void command_item(const Panel& panel, Icon icon, std::string_view label, const Command& command,
                  bool lit = false);
/// The items of a menu that open music.
void open_items(const Panel& panel);

void volume_slider(const Panel& panel, const PlayerStatus& player, ImVec2 size);
/// A track's cover, or else a note.
void draw_cover(const Panel& panel, const PlayerStatus& player, const Box& box);

}  // namespace emberscope
