#include "ui/screen/screen.hpp"

#include "ui/screen/cards.hpp"
#include "ui/screen/help.hpp"
#include "ui/screen/menu.hpp"
#include "ui/screen/quit_question.hpp"
#include "ui/screen/status_line.hpp"

namespace emberscope {
namespace {

bool is_about_to_quit(const Snapshot& now) {
  return now.quitting == Quitting::kAsking || now.quitting == Quitting::kAfterClip;
}

std::optional<Request> closing_of(const Snapshot& now) {
  const WindowSettings& window = now.settings.window;
  if (is_about_to_quit(now)) return ProgramAction::kStay;
  if (window.help) return set(kSetting.window.help, false);
  if (window.panels && !window.desk) return set(kSetting.window.panels, false);
  return std::nullopt;
}

}  // namespace

Requests Screen::draw(const Snapshot& now, const Pictures& pictures, const Surroundings& around) {
  const Settings defaults{{.look = now.show.original->look}, {}};
  Requests requests;
  recent_sound_.note(now.show);
  closing_ = closing_of(now);
  lay_out({now, pictures, requests, defaults, recent_sound_, around.displays}, around);
  return requests;
}

std::optional<Gesture> Screen::press(const KeyPress& key) const {
  if (key.chord != Chord{"Escape"}) return key;
  if (key.repeat) return std::nullopt;
  if (!has_popup()) return closing_ ? Gesture{Requests{*closing_}} : key;
  close_popup();
  return std::nullopt;
}

void Screen::lay_out(const Panel& panel, const Surroundings& around) {
  const WindowSettings& window = panel.settings.window;
  const bool panels_open = window.panels || window.desk;
  const bool placing = panels_open && (panels_.tab == Tab::kWords || panels_.tab == Tab::kPhotos);
  const ImVec2 whole = ImGui::GetIO().DisplaySize;
  Box room{{}, whole};
  if (panels_open) room.size.x = std::max(room.size.x - sidebar_width(), 1.0F);

  const float timeline_height = panels_open && panels_.tab == Tab::kVideo ? Timeline::height() : 0;
  room.size.y -= timeline_height;

  // The picture moves aside for the panels. An audience sees that only if all of it must be
  // reached.
  const bool stays = window.fullscreen && !window.desk && !placing;
  const ImVec2 area = stays ? whole : room.size;
  const Box picture = around.draw_picture({round_to_int(area.x), round_to_int(area.y)});

  paints_ = panels_open && panels_.tab == Tab::kLab;
  if (panels_open) draw_sidebar(panel, panels_, room.size.y);
  if (timeline_height > 0)
    panels_.timeline.draw(panel, panels_.video, {room.at(0, 1), {whole.x, timeline_height}});
  // A desk that is left on one of these tabs must not stop the show, unless work would be lost.
  const bool at_work = around.presence != Presence::kAway || panel.show.is_edited();
  if (panels_open && edits_scene(panels_.tab) && at_work) panel.send(Action::kKeepScene);
  if (placing) placing_frames(panel, picture);
  if (paints_) lab_bench(panel, panels_.lab, picture);
  in_use_ = panels_open || closing_ || has_popup() || bar_.in_use();

  draw_over_picture(panel, room, around.presence);
  if (window.help) draw_help(panel);
  if (is_about_to_quit(panel.now)) draw_quit_question(panel);
  draw_menu(panel, panels_);
}

void Screen::draw_over_picture(const Panel& panel, Box room, Presence presence) {
  const WindowSettings& window = panel.settings.window;
  const bool panels_open = window.panels || window.desk;
  const bool has_room = !panels_open || room.size.x > ems(10);
  const bool bar_wanted = !paints_ && (presence == Presence::kMouse || panels_open || has_popup());
  const float top = window.desk ? draw_status_line(panel, room) : 0;
  const float bottom = has_room ? bar_.draw(panel, panels_, room, bar_wanted) : 0;
  room = {{0, top}, moved(room.size, 0, -top - bottom)};

  const bool host_looks = presence != Presence::kAway || in_use_ || !window.fullscreen;
  if (host_looks && has_room && (window.desk || !panel.settings.blackout)) {
    draw_status(panel, room);
    draw_notices(panel, room);
  }
  if (host_looks && panel.now.capture.recording && !window.desk) {
    ImGui::GetForegroundDrawList()->AddCircleFilled(moved(room.at(1, 0), -ems(1.5F), ems(1.5F)),
                                                    ems(0.45F), kAlarm);
  }
  if (window.overlay) draw_overlay(panel, room);
}

}  // namespace emberscope
