#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/headless_screen.hpp"
#include "app/live/live_show.hpp"
#include "emberscope/control/words/cues.hpp"
#include "support/clips.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace emberscope {

using testing::Not;

/// A user's folders, which outlast a run.
class Home : public testing::Test {
 protected:
  /// Two silent minutes each.
  std::vector<std::string> tracks(const std::vector<std::string>& titles) const;
  std::string track(const std::string& title, const Clip& sound) const;
  Path picture(const std::string& name) const;
  /// Empty if there is no such file.
  std::string text_of(const std::string& file) const;

  Scratch scratch;
  Folders folders{scratch / "config", scratch / "data",    scratch / "state", scratch / "pictures",
                  scratch / "videos", scratch / "exports", scratch / "cache"};
};

/// The options of a run, and its surroundings.
struct Launch {
  std::vector<std::string> sets;
  std::vector<std::string> music;
  std::string scene = "silk";  ///< Empty leaves the director on.
  std::string cues;            ///< The file.
  Size window{1280, 1000};
  Presence presence = Presence::kMouse;
  bool follows_window = false;  ///< Otherwise the picture is tiny.
  RoomLights findable;          ///< What a search for lights finds.
  Outputs outputs;              ///< Besides the usual ones.
};

/// The live program as a host works it, with no display, sound device or desktop, on a clock that
/// never waits.
class HeadlessShow {
 public:
  explicit HeadlessShow(const Folders& folders, const Launch& launch = {});
  HeadlessShow(const HeadlessShow&) = delete;
  HeadlessShow& operator=(const HeadlessShow&) = delete;
  ~HeadlessShow();

  void run(float seconds);
  /// Runs until it holds, which work in the background may take real time to bring about.
  bool soon(const std::function<bool()>& holds);

  // Each of these runs until all that it has set off is done. A widget is named by a path, as for
  // HeadlessScreen::find, and one that is not in sight throws.

  void press(std::string_view chord);
  /// Cue words.
  Reply ask(std::string_view words, Origin origin = Origin::kController);
  void point_at(std::string_view path, float share = 0.5F);
  /// `share` is how far across it.
  void click(std::string_view path, float share = 0.5F);
  void right_click(std::string_view path);
  void open_menu();
  void drag(std::string_view path, ImVec2 by);
  void drag(std::string_view path, std::string_view onto);
  /// In place of what the box holds.
  void type(std::string_view path, const std::string& words);

  std::string setting(std::string_view key);
  const Scene& scene() const { return application.engine().scene(); }
  /// Their lines.
  std::string notices();
  /// The titles, with a space between.
  std::string queue();
  PlayerStatus player() { return application.snapshot().music.player.value_or(PlayerStatus{}); }

  /// What the next file dialog answers.
  std::shared_ptr<Latest<std::vector<Path>>> chosen = std::make_shared<Latest<std::vector<Path>>>();
  /// The last file that the file manager was asked to show.
  std::shared_ptr<Latest<Path>> shown_in_folder = std::make_shared<Latest<Path>>();
  /// Stands in for another program that plays music.
  std::shared_ptr<platform::PlayerLink> other_player = std::make_shared<platform::PlayerLink>();
  std::shared_ptr<HeadlessScreen> screen;

 private:
  ApplicationSetup setup_for(const Folders& folders, const Launch& launch);
  Box box_of(std::string_view path) const;
  void settle();
  void move_mouse(ImVec2 to);
  void hold(ImGuiMouseButton button, bool down);

  Cues cues_;

 public:
  Application application;

 private:
  Stopwatch stopwatch_;
  Pacer::Time now_;
  LiveShow live_;
};

}  // namespace emberscope
