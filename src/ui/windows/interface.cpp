#include "emberscope/ui/windows/interface.hpp"

#include <utility>

#include "ui/screen/screen.hpp"
#include "ui/windows/keyboard.hpp"
#include "ui/windows/placement.hpp"

namespace emberscope {

struct Interface::State {
  using Time = std::chrono::steady_clock::time_point;

  Video video;
  Appearance appearance;
  Window show;
  Placement placement;
  std::optional<Window> desk;
  std::optional<Gui> gui;  ///< In the desk if that is open, which leaves the show's window clean.
  Screen screen;
  RecentSound recent_sound;
  PresenceWatch presence;
  std::optional<Command> escape;  ///< Closes the help or the panels, if either is open.
  bool device_lost = false;

  State(Appearance look, const WindowSettings& settings)
      : appearance(std::move(look)),
        show({"emberscope",
              existing_display(settings.display),
              {settings.width, settings.height},
              true,
              appearance.icon_svg}),
        placement(settings) {}

  bool typing() const { return gui && ImGui::GetIO().WantTextInput; }
  void handle(const SDL_Event& event, Requests& requests);
  void handle(const SDL_WindowEvent& event, Requests& requests);
  void press(const KeyPress& key, Requests& requests);
  void arrange(const WindowSettings& settings, Requests& requests);
  void draw_gui(Window& window, const ShowView& view, Notices& notices, Requests& requests);
};

void Interface::State::handle(const SDL_Event& event, Requests& requests) {
  // Keys belong to the show unless a text box has them. Dear ImGui would take Tab for itself.
  const auto key = key_press(event);
  if (key && !typing()) {
    press(*key, requests);
  } else if (gui) {
    gui->handle(event);
  }
  presence.note(event);

  switch (event.type) {
    case SDL_QUIT: requests.commands.emplace_back(Action::kQuit); break;
    case SDL_WINDOWEVENT: handle(event.window, requests); break;
    case SDL_DISPLAYEVENT: placement.note_displays_changed(); break;
    case SDL_RENDER_DEVICE_RESET: device_lost = true; break;
    case SDL_DROPFILE:
      requests.dropped.emplace_back(Handle<char, SDL_free>{event.drop.file}.get());
      break;
    case SDL_DROPTEXT: SDL_free(event.drop.file); break;
    case SDL_MOUSEBUTTONDOWN: {
      const bool taken = !desk && gui && (ImGui::GetIO().WantCaptureMouse || screen.paints());
      const SDL_MouseButtonEvent& click = event.button;
      if (click.button == SDL_BUTTON_LEFT && click.clicks == 2 && click.windowID == show.id() &&
          !taken) {
        requests.commands.emplace_back(toggle("window.fullscreen"));
      }
      break;
    }
    default: break;
  }
}

void Interface::State::handle(const SDL_WindowEvent& event, Requests& requests) {
  const bool of_show = event.windowID == show.id();
  if (event.event == SDL_WINDOWEVENT_CLOSE) {
    requests.commands.push_back(of_show ? Command{Action::kQuit} : set("window.desk", false));
  } else if (of_show && (event.event == SDL_WINDOWEVENT_MOVED ||
                         event.event == SDL_WINDOWEVENT_SIZE_CHANGED)) {
    placement.note_moved(show, requests.commands);
  } else if (event.event == SDL_WINDOWEVENT_HIT_TEST) {
    placement.note_grabbed(requests.commands);
  }
}

/// Escape closes whatever is topmost before it does what it is bound to.
void Interface::State::press(const KeyPress& key, Requests& requests) {
  const bool is_escape = key.chord == Chord{"Escape"};
  if (is_escape && key.repeat) return;
  if (is_escape && gui && has_popup()) {
    close_popup();
  } else if (is_escape && escape) {
    requests.commands.push_back(*escape);
  } else {
    requests.keys.push_back(key);
  }
}

void Interface::State::arrange(const WindowSettings& settings, Requests& requests) {
  placement.follow(show, settings, requests.commands);
  placement.allow_dragging(desk || !(settings.panels || (gui && ImGui::GetIO().WantCaptureMouse)));
  if (settings.desk != desk.has_value() || device_lost) {
    gui.reset();
    desk.reset();
    if (std::exchange(device_lost, false)) show.rebuild_renderer();
    const int other_display = existing_display(existing_display(settings.display) == 0 ? 1 : 0);
    // Two windows that each waited for their display would halve the frame rate.
    if (settings.desk)
      desk.emplace(
          WindowShape{"emberscope desk", other_display, {1200, 720}, false, appearance.icon_svg});
  }
  escape.reset();
  if (settings.panels && !desk) escape = set("window.panels", false);
  if (settings.help) escape = set("window.help", false);

  const bool still = presence.now() != Presence::kMouse && !screen.in_use();
  const bool unwanted = desk || (settings.fullscreen && still);
  SDL_ShowCursor(unwanted && SDL_GetMouseFocus() == show.handle() ? SDL_DISABLE : SDL_ENABLE);
}

void Interface::State::draw_gui(Window& window, const ShowView& view, Notices& notices,
                                Requests& requests) {
  if (!gui) gui.emplace(window, appearance.fonts);
  const Engine& engine = view.engine;
  const Settings defaults{.look = engine.original()->look};
  recent_sound.note(engine);
  gui->begin_frame();
  screen.draw(window, {*gui, requests, view, engine, engine.settings(), defaults, recent_sound},
              notices, presence.now());
  gui->end_frame();
}

Interface::Interface(Appearance appearance, const WindowSettings& settings)
    : state_(std::make_unique<State>(std::move(appearance), settings)) {}

Interface::~Interface() = default;

void Interface::poll(Requests& requests) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    state_->handle(event, requests);
    requests.touched |= is_touch(event);
    requests.redraw = true;
    // Dear ImGui 1.86 misses a key or a button that goes down and up within one frame.
    const bool click = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
    if (click || (event.type == SDL_KEYDOWN && state_->typing())) break;
  }
}

float Interface::present(const ShowView& view, Notices& notices, Requests& requests) {
  State& s = *state_;
  s.arrange(view.engine.settings().window, requests);
  std::chrono::duration<float> painting{};
  for (Window* window : {s.desk ? &*s.desk : nullptr, &s.show}) {
    if (window == nullptr || window->hidden()) continue;
    const auto start = State::Time::clock::now();
    s.device_lost |= !window->upload(view.engine);
    painting += State::Time::clock::now() - start;
    if (s.device_lost) break;
    if (s.desk && window == &s.show) {
      window->draw_picture(window->size());
    } else {
      s.draw_gui(*window, view, notices, requests);
    }
    SDL_RenderPresent(window->renderer());
  }
  return painting.count();
}

Size Interface::size() const { return state_->show.pixels(); }

bool Interface::hidden() const {
  return state_->show.hidden() && (!state_->desk || state_->desk->hidden());
}

}  // namespace emberscope
