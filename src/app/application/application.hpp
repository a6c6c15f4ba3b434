#pragma once

#include <memory>
#include <span>

#include "app/application/bindings.hpp"
#include "app/application/capture/clip_maker.hpp"
#include "app/application/capture/recorder.hpp"
#include "app/application/library/file_opener.hpp"
#include "app/application/library/library_editor.hpp"
#include "app/application/library/reloader.hpp"
#include "app/application/library/scene_measurer.hpp"
#include "app/application/lights/lights_output.hpp"
#include "app/application/live_photos.hpp"
#include "app/application/notices/feedback.hpp"
#include "app/application/phone/phone_remote.hpp"
#include "app/application/plans/song_plans.hpp"
#include "app/application/player/player.hpp"
#include "app/application/saving/autosave.hpp"
#include "app/application/thumbnails.hpp"
#include "app/application/typesetter.hpp"
#include "app/application/undo/history.hpp"
#include "app/user_library.hpp"
#include "emberscope/control/gesture.hpp"
#include "emberscope/engine/visualizer.hpp"

namespace emberscope {

/// All that an application starts from: the user's files, the options, and the desktop.
struct ApplicationSetup {
  Folders folders;
  EngineSetup engine;
  PlayerSetup player;
  BindingTables bindings;
  PhoneSetup phone;
  LightsSetup lights;
  Commands saved;  ///< Restore the settings, ratings and slots.
  std::vector<Path> tracks;
  Commands asked;   ///< By the options, for this run.
  Commands kept;    ///< By the options, for good.
  Path scene_file;  ///< Empty unless --scene names one.
  Problems problems;
  FileOpener::Dialog dialog = platform::ask_for_files;
  FileOpener::FileManager file_manager = platform::show_in_folder;
};

/// The live program, without its windows or a clock: the settings, the engine, the player, the
/// library, the recorder, the phones and the lights. Every request comes in by `take`. For the main
/// thread; only `finish` waits for a file or a device.
class Application {
 public:
  explicit Application(ApplicationSetup setup);

  /// Carries requests out at once and in order, as one step for undo. Gives the last refusal.
  Reply take(std::span<const Request> requests, Origin origin);
  Reply take(const Request& request, Origin origin) { return take({&request, 1}, origin); }
  /// A key or a knob makes the request that it is bound to.
  void take(const Gesture& gesture);
  void take(const MidiEvent& event);
  /// Nothing, unless a MIDI clock is running.
  void follow_clock(const std::optional<BeatCount>& count);

  /// Once a frame: carries out what has come of the work in the background.
  void update();
  /// What has sounded during so many ticks.
  std::span<const StereoSample> take_sound(int ticks);
  void tick(std::span<const StereoSample> sound);
  void fit_picture(std::optional<Size> size, bool with_back_layers);

  Snapshot snapshot();
  Pictures pictures();
  const Engine& engine() const { return visualizer_.engine; }
  const ProgramSettings& settings() const { return settings_; }
  const Bindings& bindings() const { return bindings_; }
  const std::shared_ptr<Recorder>& recorder() const { return recorder_; }
  const std::shared_ptr<PhoneRemote>& phone() const { return phone_; }
  const std::shared_ptr<LightsOutput>& lights() const { return lights_; }
  const std::string& last_title() const { return player_.last_title(); }
  /// Since anything was last asked of it.
  std::int64_t idle_ticks() const { return idle_ticks_; }
  /// Whether files are being opened or changed, or words drawn.
  bool busy() const;

  /// It has been told to quit, and owes nothing.
  bool is_done() const;
  /// Waits for all that is being saved, and says what failed.
  Problems finish();

 private:
  Reply carry_out(FollowUp step);
  /// These throw an Error to refuse.
  Changes route(const Request& request, Origin origin);
  Changes route_to_show(Command command, Origin origin);
  Changes route_to_program(const ProgramCommand& command, Origin origin);
  void act(ProgramAction action, Origin origin);
  void retrace(Way way, Origin origin);
  void open_with(const Commands& commands);
  void follow_clip();
  /// If the scene that is due now has changed, it shows at once.
  Changes change_plan(const std::function<Changes()>& change);

  ProgramSettings settings_;
  Visualizer visualizer_;
  FollowUps follow_ups_;
  Notices notices_;
  Feedback feedback_{engine(), notices_};
  History history_;
  Autosave autosave_;
  Typesetter typesetter_{engine().settings(), follow_ups_};
  LiveLyrics lyrics_{follow_ups_};
  LivePhotos photos_{visualizer_.engine};
  Bindings bindings_;
  Player player_;
  LibraryEditor editor_;
  FileOpener opener_;
  Reloader reloader_;
  SkippedScenes skipped_scenes_;
  Thumbnails thumbnails_;
  std::shared_ptr<Recorder> recorder_;
  ClipMaker clip_maker_;
  SongPlans plans_;
  SceneMeasurer measurer_;
  std::shared_ptr<PhoneRemote> phone_;
  LightList light_list_;
  std::shared_ptr<LightsOutput> lights_ = std::make_shared<LightsOutput>(light_list_, notices_);
  std::optional<FilePlace> place_;  ///< Where the last tick ended.
  Quitting quitting_ = Quitting::kNo;
  Problems untold_;  ///< Those that came too late for a notice.
  std::int64_t idle_ticks_ = 0;
};

}  // namespace emberscope
