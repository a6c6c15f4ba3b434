#pragma once

#include <string>

#include "ui/controls/setting_rows.hpp"
#include "ui/panels/formulas.hpp"
#include "ui/panels/palette_editor.hpp"
#include "ui/panels/scene_search.hpp"
#include "ui/panels/variations.hpp"
#include "ui/timeline/timeline.hpp"

namespace emberscope {

enum class Tab { kMusic, kScenes, kLook, kColour, kParty, kWords, kPhotos, kVideo, kSetup, kLab };

/// The rows of the queue that are listed. A long queue is too slow to search in every frame.
struct QueueSearch {
  std::string words;
  std::optional<std::uint64_t> version;  ///< Of the queue that `found` is from.
  std::vector<int> found;
  int followed = -1;  ///< The track that the list last scrolled to.
};

struct LabState {
  bool painting = true;         ///< Whether the mouse paints; otherwise it moves the inspector.
  Vec2 inspected{0.5F, 0.75F};  ///< From 0 to 1 across and down the picture.
  Vec2 last_painted;
  Look fed_look{.wave = {.mode{1}}};  ///< To go back to when the wave is turned on again.
};

/// A set list while it is being made or changed.
struct SetDraft {
  SetList set;
  std::string opened;  ///< The name of the list that it began as; empty for a new one.
  SceneSearch search;
};

struct PhoneCodeState {
  bool asked = false;  ///< For the next frame.
  bool shown = false;
  int frame = 0;  ///< When its rows were last drawn, and how many phones there were then.
  std::size_t phones = 0;
};

struct LightsState {
  int opened = -1;  ///< The light whose settings show.
  std::string new_address;
  std::string edited_address;
  std::string refusal;  ///< Of the last that was typed.
};

/// What the panels hold that is no part of the show.
struct PanelState {
  Tab tab = Tab::kScenes;
  QueueSearch search;
  SceneSearch scene_search;
  std::string new_name;    ///< As typed, to rename a scene.
  std::string scene_name;  ///< As typed, to save what is showing; and so are the next two.
  std::string scene_description;
  std::string author;
  bool naming = false;          ///< The footer asks for one.
  bool wants_keyboard = false;  ///< The box for it has just appeared.
  FormulaBoxes formulas;
  std::optional<Variations> variations;
  std::optional<PaletteEditor> palette_editor;
  VideoForm video;
  Timeline timeline;
  std::optional<SetDraft> draft;
  std::string message;
  std::string caption;
  std::string caption_seen;  ///< The setting's text, by which a change from elsewhere shows.
  PhoneCodeState phone_code;
  LightsState lights;
  LabState lab;
};

inline bool edits_scene(Tab tab) { return tab == Tab::kLook || tab == Tab::kColour; }

float sidebar_width();
/// The tabs, so far down the window's right side.
void draw_sidebar(const Panel& panel, PanelState& state, float height);

void music_panel(const Panel& panel, PanelState& state);
void scenes_panel(const Panel& panel, PanelState& state);
void look_panel(const Panel& panel, PanelState& state);
void colour_panel(const Panel& panel, PanelState& state);
void party_panel(const Panel& panel, PanelState& state);
void words_panel(const Panel& panel, PanelState& state);
void photos_panel(const Panel& panel, PanelState& state);
void video_panel(const Panel& panel, PanelState& state);
void setup_panel(const Panel& panel, PanelState& state);
void lab_panel(const Panel& panel, PanelState& state);

// Parts of those.

void queue_list(const Panel& panel, QueueSearch& search);
void save_scene_row(const Panel& panel, PanelState& state);
/// Under the tabs that edit the scene: its name, undo, and saving.
void scene_footer(const Panel& panel, PanelState& state);
float scene_footer_height(const PanelState& state);
/// On a right-click or by its button: renaming, copying, exporting, deleting.
void scene_menu(const Panel& panel, PanelState& state, const SceneRef& scene);
/// The settings of whichever kind of flame is burning.
void flame_rows(const Panel& panel);
void sound_rows(const Panel& panel);
void beat_rows(const Panel& panel);
void phone_rows(const Panel& panel, PhoneCodeState& code);
void lights_rows(const Panel& panel, LightsState& state);
/// Edits `light`, which is a copy of the status's.
void light_editor(const Panel& panel, const LightStatus& status, RoomLight& light,
                  LightsState& state);
/// What is being sent, as it lies on the picture.
void light_preview(const LightStatus& status, const Box& box);
/// Says whether it is an address. If not, `state` has the cause.
bool take_typed_address(const std::string& typed, RoomLight& light, LightsState& state);
/// Chooses a set list, or begins a draft.
void set_list_row(const Panel& panel, std::optional<SetDraft>& draft);
/// Takes the whole panel, until it ends the draft.
void set_list_editor(const Panel& panel, std::optional<SetDraft>& draft);

// What two of them have on the picture itself.

/// Frames by which the logo and the caption are dragged.
void placing_frames(const Panel& panel, const Box& picture);
/// The mouse that paints, and the inspector.
void lab_bench(const Panel& panel, LabState& state, const Box& picture);
void draw_inspector(const Panel& panel, Vec2& inspected);

}  // namespace emberscope
