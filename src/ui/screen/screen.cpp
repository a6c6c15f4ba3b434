#include "ui/screen/screen.hpp"

#include "ui/screen/cards.hpp"
#include "ui/screen/help.hpp"
#include "ui/screen/menu.hpp"
#include "ui/screen/status_line.hpp"

namespace emberscope {

void Screen::draw(Window& window, const Panel& panel, Notices& notices, Presence presence) {
  const WindowSettings& settings = panel.settings.window;
  const bool panels_open = settings.panels || settings.desk;
  const bool placing = panels_open && panels_.tab == Tab::kWords;
  Box room{{}, ImGui::GetIO().DisplaySize};
  if (panels_open) room.size.x = std::max(room.size.x - sidebar_width(), 1.0F);

  // The picture moves aside for the panels. An audience sees that only if all of it must be
  // reached.
  const bool stays = settings.fullscreen && !settings.desk && !placing;
  const SDL_FRect place = window.draw_picture(
      stays ? window.size() : Size{round_to_int(room.size.x), window.size().height});
  const Box picture{{place.x, place.y}, {place.w, place.h}};

  paints_ = panels_open && panels_.tab == Tab::kLab;
  if (panels_open) draw_sidebar(panel, panels_);
  // A desk that is left on one of these tabs must not stop the show, unless work would be lost.
  if (panels_open && edits_scene(panels_.tab))
    panel.requests.editing |= presence != Presence::kAway || panel.engine.scene_is_changed();
  if (placing) placing_frames(panel, picture);
  if (paints_) lab_bench(panel, panels_.lab, picture);
  in_use_ = panels_open || settings.help || has_popup() || bar_.in_use();

  const bool has_room = !panels_open || room.size.x > ems(10);
  const bool bar_wanted = !paints_ && (presence == Presence::kMouse || panels_open || has_popup());
  const float top = settings.desk ? draw_status_line(panel, room) : 0;
  const float bottom = has_room ? bar_.draw(panel, room, bar_wanted) : 0;
  room = {{0, top}, moved(room.size, 0, -top - bottom)};

  const bool host_looks = presence != Presence::kAway || in_use_ || !settings.fullscreen;
  if (host_looks && has_room && (settings.desk || !panel.settings.blackout)) {
    draw_status(panel, room);
    draw_notices(notices, room);
  }
  if (host_looks && panel.view.recording && !settings.desk) {
    ImGui::GetForegroundDrawList()->AddCircleFilled(moved(room.at(1, 0), -ems(1.5F), ems(1.5F)),
                                                    ems(0.45F), kAlarm);
  }
  if (settings.overlay) draw_overlay(panel, room);
  if (settings.help) draw_help(panel);
  draw_menu(panel, panels_);
}

}  // namespace emberscope
