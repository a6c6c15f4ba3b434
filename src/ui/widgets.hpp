#pragma once

#include <string>
#include <string_view>

#include "ui/gui.hpp"
#include "ui/theme.hpp"

// Users' text is only ever drawn as it is: never as a format, or as a label, which has a syntax.

namespace emberscope {

/// What a panel is drawn with.
struct Panel {
  const ShowView& view;
  const Engine& engine;
  const Settings& settings;
  Gui& gui;
  Requests& requests;

  void send(Command command) const { requests.commands.push_back(std::move(command)); }
};

void text(std::string_view line, ImU32 colour = kInk);
void heading(std::string_view title);
void tooltip(std::string_view line);

/// Starts a row with a label. The next item fills the rest of it.
void row_label(std::string_view label);
/// A row of a list. Says whether it was clicked.
bool choice(std::string_view name, std::string_view description, bool chosen);

/// Gives the last item a right-click menu that binds a MIDI control to these cue words.
void learnable(const Panel& panel, const std::string& words);
/// `words` are the cue words of `action`.
void action_button(const Panel& panel, const char* label, Action action, const std::string& words);

/// The widget that suits a setting, with its label, help and MIDI menu.
void setting_row(const Panel& panel, std::string_view key, std::string_view label = {});
/// A row for each setting of a group that has a widget.
void setting_group(const Panel& panel, std::string_view group);

/// A text box and a button. Says whether the text was submitted.
bool text_entry(const char* hint, const char* button, std::string& entered);

ImU32 screen_colour(Colour colour);
void draw_strip(const Colours& colours, ImVec2 corner, ImVec2 size);

/// Opens a small window that takes no input. `pivot` is the part of it that lies at `place`.
void begin_card(const char* id, ImVec2 place, ImVec2 pivot);
void end_card();

}  // namespace emberscope
