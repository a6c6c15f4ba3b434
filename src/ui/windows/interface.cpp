#include "emberscope/ui/windows/interface.hpp"

#include <fmt/format.h>

#include "ui/windows/keyboard.hpp"
#include "ui/windows/placement.hpp"
#include "ui/windows/presence_watch.hpp"
#include "ui/windows/refresh_policy.hpp"
#include "ui/windows/window_gui.hpp"

namespace emberscope {
namespace {

std::vector<std::string> display_names() {
  std::vector<std::string> names(std::max(SDL_GetNumVideoDisplays(), 1));
  for (int display = 0; display < std::ssize(names); ++display) {
    SDL_Rect bounds{};
    SDL_GetDisplayBounds(display, &bounds);
    const char* name = SDL_GetDisplayName(display);
    names[display] = fmt::format("{}: {}, {} × {}", display, name ? name : "", bounds.w, bounds.h);
  }
  return names;
}

}  // namespace

struct Interface::State {
  Video video;
  Appearance appearance;
  Window show;
  Placement placement;
  std::optional<Window> desk;
  std::optional<WindowGui>
      gui;  ///< In the desk if that is open, which leaves the show's window clean.
  Screen screen;
  PresenceWatch presence;
  RefreshPolicy refresh;
  Gestures gestures;
  OpenFiles dropped;  ///< Each is an event of its own.
  bool had_panels = false;
  bool was_asking = false;
  bool shows_rest = false;  ///< The windows have the black picture of a rest, and need no other.
  bool device_lost = false;
  bool polling = false;
  std::optional<bool> was_typing;  ///< Nothing, while the input method may be in either state.

  State(Appearance look, DesktopFacts desktop, const WindowSettings& settings)
      : video(desktop),
        appearance(std::move(look)),
        show({"emberscope", windowed_place(settings), appearance.icon_svg}),
        placement(settings),
        refresh(desktop.on_wayland) {}

  bool typing() const { return gui && ImGui::GetIO().WantTextInput; }
  void send(Requests requests) {
    if (!requests.empty()) gestures.emplace_back(std::move(requests));
  }

  void handle(const SDL_Event& event);
  void handle(const SDL_WindowEvent& event);
  void arrange(const Snapshot& now);
  void arrange_desk(const WindowSettings& settings);
  void arrange_input_method();
  void draw_gui(Window& window, const Snapshot& now, const Pictures& pictures);
};

void Interface::State::handle(const SDL_Event& event) {
  // Keys belong to the show unless a text box has them. Dear ImGui would take Tab for itself.
  const auto key = key_press(event);
  if (key && !typing()) {
    if (const auto gesture = gui ? screen.press(*key) : *key) gestures.push_back(*gesture);
  } else if (gui) {
    gui->handle(event);
  }
  presence.note(event);

  switch (event.type) {
    case SDL_QUIT: send({ProgramAction::kQuit}); break;
    case SDL_WINDOWEVENT: handle(event.window); break;
    case SDL_DISPLAYEVENT: placement.note_displays_changed(); break;
    case SDL_RENDER_DEVICE_RESET: device_lost = true; break;
    case SDL_DROPFILE:
      dropped.paths.emplace_back(Handle<char, SDL_free>{event.drop.file}.get());
      break;
    case SDL_DROPTEXT: SDL_free(event.drop.file); break;
    case SDL_MOUSEBUTTONDOWN: {
      const bool taken = !desk && gui && (ImGui::GetIO().WantCaptureMouse || screen.paints());
      const SDL_MouseButtonEvent& click = event.button;
      if (click.button != SDL_BUTTON_LEFT || click.windowID != show.id() || taken) break;
      click.clicks == 2 ? send({toggle(kSetting.window.fullscreen)}) : placement.grab(click);
      break;
    }
    default: break;
  }
}

void Interface::State::handle(const SDL_WindowEvent& event) {
  const bool of_show = event.windowID == show.id();
  if (event.event == SDL_WINDOWEVENT_CLOSE) {
    send({of_show ? Request{ProgramAction::kQuit} : set(kSetting.window.desk, false)});
  } else if (of_show && (event.event == SDL_WINDOWEVENT_MOVED ||
                         event.event == SDL_WINDOWEVENT_SIZE_CHANGED)) {
    send(placement.note_moved(show));
  } else if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED ||
             event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    if (of_show) refresh.note_focus(event.event == SDL_WINDOWEVENT_FOCUS_GAINED);
    was_typing.reset();
  }
}

void Interface::State::arrange(const Snapshot& now) {
  const WindowSettings& settings = now.settings.window;
  send(placement.follow(show, settings));
  placement.allow_dragging(desk || !(settings.panels || (gui && ImGui::GetIO().WantCaptureMouse)));
  arrange_desk(settings);
  arrange_input_method();

  // Whoever asks for the panels, or is asked a question, must see the window that has them.
  const bool asking = now.quitting == Quitting::kAsking;
  const bool wants_panels = std::exchange(had_panels, settings.panels) != settings.panels && desk;
  if ((!std::exchange(was_asking, asking) && asking) || wants_panels)
    (desk ? *desk : show).bring_forward();

  const bool still = presence.now() != Presence::kMouse && !screen.in_use();
  const bool unwanted = desk || (settings.fullscreen && still);
  SDL_ShowCursor(unwanted && SDL_GetMouseFocus() == show.handle() ? SDL_DISABLE : SDL_ENABLE);
}

void Interface::State::arrange_desk(const WindowSettings& settings) {
  if (settings.desk != desk.has_value() || device_lost) {
    gui.reset();
    desk.reset();
    if (std::exchange(device_lost, false)) show.rebuild_renderer();
    const int other_display = existing_display(existing_display(settings.display) == 0 ? 1 : 0);
    if (settings.desk)
      desk.emplace(WindowShape{"emberscope desk", centred_on(other_display, {1200, 720}),
                               appearance.icon_svg});
  }
  // Or the show would hide it.
  if (desk && desk->on_top() != show.on_top()) {
    SDL_SetWindowAlwaysOnTop(desk->handle(), show.on_top() ? SDL_TRUE : SDL_FALSE);
    desk->bring_forward();
  }
}

/// An input method for Chinese or Japanese swallows letters, so it is on only in a text box.
void Interface::State::arrange_input_method() {
  if (std::exchange(was_typing, typing()) == typing()) return;
  typing() ? SDL_StartTextInput() : SDL_StopTextInput();
  SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);  // Keys such as ? are known only by their text.
}

void Interface::State::draw_gui(Window& window, const Snapshot& now, const Pictures& pictures) {
  if (!gui) gui.emplace(window, appearance.fonts);
  const auto draw_picture = [&](Size area) {
    const SDL_FRect place = window.draw_picture(area);
    return Box{{place.x, place.y}, {place.w, place.h}};
  };
  gui->begin_frame();
  send(screen.draw(now, pictures, {presence.now(), display_names(), draw_picture}));
  gui->end_frame();
}

Interface::Interface(Appearance appearance, DesktopFacts desktop, const WindowSettings& settings)
    : state_(std::make_unique<State>(std::move(appearance), desktop, settings)) {}

Interface::~Interface() = default;

Gestures Interface::poll() {
  State& s = *state_;
  if (std::exchange(s.polling, true)) return {};
  bool touched = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    s.handle(event);
    touched |= is_touch(event);
    s.shows_rest = false;  // A window may have lost its picture.
    // Dear ImGui 1.86 misses a key or a button that goes down and up within one frame.
    const bool click = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    if (click || (event.type == SDL_KEYDOWN && s.typing())) break;
  }
  s.polling = false;
  if (touched) s.send({ProgramAction::kWake});
  if (!s.dropped.paths.empty()) s.send({std::exchange(s.dropped, {})});
  return std::exchange(s.gestures, {});
}

RefreshWait Interface::present(const Snapshot& now, const Pictures& pictures) {
  State& s = *state_;
  if (std::exchange(s.shows_rest, now.show.resting) && now.show.resting) return {};
  s.arrange(now);
  RefreshWait wait;
  for (Window* window : {s.desk ? &*s.desk : nullptr, &s.show}) {
    if (window == nullptr || window->hidden()) continue;
    s.device_lost |= !window->upload(now, pictures);
    if (s.device_lost) break;
    if (s.desk && window == &s.show) {
      window->draw_picture(window->size());
    } else {
      s.draw_gui(*window, now, pictures);
    }
    // Two windows that each waited for their display would halve the frame rate.
    wait = window->present(window == &s.show && s.refresh.waits());
  }
  s.refresh.note_wait(wait.time);
  return wait;
}

Size Interface::size() const { return state_->show.pixels(); }

bool Interface::hidden() const {
  return state_->show.hidden() && (!state_->desk || state_->desk->hidden());
}

}  // namespace emberscope
