#include <random>

#include "app/application/capture/clip_maker.hpp"
#include "app/application/capture/recorder.hpp"
#include "app/application/library/file_opener.hpp"
#include "app/application/library/library_editor.hpp"
#include "app/application/library/reloader.hpp"
#include "app/application/player/covers.hpp"
#include "app/application/thumbnails.hpp"
#include "app/command_line/subcommands.hpp"
#include "app/live/appearance.hpp"
#include "app/live/opening.hpp"
#include "app/live/resolution_scaler.hpp"
#include "app/live/source_switch.hpp"
#include "app/live/ticker.hpp"
#include "app/live/transport.hpp"
#include "app/user_library.hpp"
#include "emberscope/files/saved/stats_file.hpp"
#include "emberscope/platform/process.hpp"
#include "emberscope/ui/windows/interface.hpp"

namespace emberscope {
namespace {

/// The parts of a live show, each handed what it uses, and the steps of one frame.
class LiveShow {
 public:
  LiveShow(const Folders& folders, Opening opening, const ShowOptions& show,
           const LiveOptions& options);

  bool over() const {
    return quit_ || platform::interrupted() || stopwatch_.seconds() >= duration_;
  }

  void fit_field();
  void wait_for_ticks() { ticker_.wait_for(ticks_a_frame(attention())); }
  void take_input();
  int run_ticks();
  void present(int ticks);

  /// Closes the window, and then waits for all that is being saved.
  void finish(StatsFile& stats);

 private:
  EngineSetup timed(EngineSetup setup);
  Attention attention() const {
    return attention_to(engine_, interface_->hidden(), recorder_.recording());
  }
  void after_tick(const CommandBatch& batch, Ticker::Samples sound);
  void dispatch(const Command& command);
  void each_second();

  double duration_;
  bool follows_window_;
  bool quit_ = false;
  bool shows_rest_ = false;  ///< The windows have the black picture of a rest, and need no other.
  std::string title_;        ///< The last track's.
  Requests requests_;

  Notices notices_;
  CommandQueue commands_{notices_};
  Stopwatch stopwatch_;
  Visualizer visualizer_;
  Engine& engine_ = visualizer_.engine;
  Ticker ticker_;
  Autosave autosave_;
  Sound sound_;
  QueuePlayer player_;
  Covers covers_{engine_.settings().message, commands_};
  SourceSwitch source_{sound_, player_, covers_, commands_, notices_};
  Transport transport_{engine_.settings(), sound_, player_, covers_, commands_};
  LibraryEditor library_editor_;
  FileOpener opener_{engine_, commands_, player_, library_editor_, notices_};
  Controls controls_;
  Recorder recorder_;
  VideoMaker video_maker_;
  SkippedScenes skipped_scenes_;
  Thumbnails thumbnails_;
  ResolutionScaler scaler_;
  // These two need the engine as the options leave it.
  std::optional<Reloader> reloader_;
  std::optional<Interface> interface_;
};

LiveShow::LiveShow(const Folders& folders, Opening opening, const ShowOptions& show,
                   const LiveOptions& options)
    : duration_(show.duration.value_or(HUGE_VAL)),
      follows_window_(!show.size),
      visualizer_(timed(std::move(opening.engine))),
      ticker_(visualizer_, commands_, stopwatch_, std::move(opening.cues)),
      autosave_(folders, engine_),
      player_(opening.queue, show.seed.value_or(std::random_device{}()), sound_, commands_,
              autosave_),
      library_editor_(folders, engine_, commands_, notices_),
      controls_(std::move(opening.bindings), std::move(opening.osc), commands_, autosave_,
                notices_),
      recorder_(folders, notices_),
      video_maker_(folders.videos, notices_) {
  commands_.push(Origin::kScript, opening.saved);
  player_.open(std::move(opening.tracks));
  commands_.push(Origin::kScript, opening.asked);
  ticker_.run_waiting_commands(std::bind_front(&LiveShow::after_tick, this));

  reloader_.emplace(folders, opening.scene_file, engine_, controls_, commands_, notices_);
  interface_.emplace(read_appearance(), engine_.settings().window);
  if (options.display) autosave_.save_setting(set("window.display", *options.display));
  notices_.warn(opening.problems);
  for (const std::string& news : opening_news(opening.saved, engine_.settings(), controls_))
    notices_.tell(news);
  stopwatch_ = {};
}

void LiveShow::fit_field() {
  engine_.allow_back_layers(scaler_.affords_back_layers());
  if (!follows_window_ || recorder_.recording()) return;
  engine_.resize(
      scaler_.field_size(interface_->size(), engine_.settings().window.rows, attention()));
}

void LiveShow::take_input() {
  interface_->poll(requests_);
  const Requests requests = std::exchange(requests_, {});
  if (requests.touched) engine_.wake();
  if (requests.editing) engine_.keep_scene();
  shows_rest_ &= !requests.redraw;
  commands_.push(Origin::kUser, requests.commands);
  controls_.poll(requests, engine_);
  visualizer_.analyzer.follow_clock(engine_.settings().midi_clock ? controls_.clock_count()
                                                                  : std::nullopt);
  opener_.open(requests.dropped);
  if (requests.choose) opener_.ask(*requests.choose);
  for (const PlayerRequest& request : requests.player) transport_.apply(request);
  for (const QueueEdit& edit : requests.queue) player_.edit(edit);
  for (const LibraryEdit& edit : requests.library) library_editor_.apply(edit);
  if (requests.video) video_maker_.start(*requests.video, engine_);
  if (requests.cancel_video) video_maker_.cancel();

  source_.follow(engine_.settings());
  transport_.update();
  covers_.update();
  opener_.update();
  reloader_->update();
  if (library_editor_.update()) reloader_->check_files();
  video_maker_.update();
}

int LiveShow::run_ticks() {
  sound_.set_unhurried(engine_.resting());
  return ticker_.run_due_ticks([&](int ticks) { return sound_.take(ticks); },
                               std::bind_front(&LiveShow::after_tick, this));
}

void LiveShow::present(int ticks) {
  const ShowView view{.engine = engine_,
                      .sound = sound_.status(),
                      .controllers = controls_.status(),
                      .timings = stopwatch_.timings(),
                      .player = transport_.status(),
                      .queue = player_.queue(),
                      .queue_track = player_.place().track,
                      .recording = recorder_.recording(),
                      .library = library_editor_.status(),
                      .video = video_maker_.status(),
                      .thumbnail = std::bind_front(&Thumbnails::of, &thumbnails_),
                      .cover = std::bind_front(&Covers::of, &covers_),
                      .help_for = std::bind_front(&Controls::help_for, &controls_)};
  const bool unchanged = std::exchange(shows_rest_, engine_.resting()) && engine_.resting();
  const float paint_seconds = unchanged ? 0 : interface_->present(view, notices_, requests_);
  if (stopwatch_.count_frame(ticks, paint_seconds)) each_second();
}

void LiveShow::finish(StatsFile& stats) {
  const double seconds = stopwatch_.seconds();
  interface_.reset();
  print_problems(library_editor_.finish());
  ticker_.run_waiting_commands(std::bind_front(&LiveShow::after_tick, this));
  player_.stop();
  print_problems(autosave_.finish());
  video_maker_.finish();
  print_problems(recorder_.finish());
  stats.write(engine_, {seconds, stopwatch_.frames(), engine_.settings().source,
                        player_.queue().order().size(), title_});
}

EngineSetup LiveShow::timed(EngineSetup setup) {
  setup.on_stage_end = [this](TickStage stage) { stopwatch_.end_stage(stage); };
  return setup;
}

void LiveShow::after_tick(const CommandBatch& batch, Ticker::Samples sound) {
  autosave_.note_changes(engine_, batch.origin);
  recorder_.add_tick(engine_, sound);
  notices_.warn(skipped_scenes_.news(engine_.settings()));
  for (const Command& command : batch.commands) {
    dispatch(command);
    if (const auto* track = std::get_if<NewTrack>(&command)) title_ = track->title.text;
    if (batch.origin == Origin::kController) notices_.report(command, engine_);
    if (batch.origin == Origin::kNetwork) notices_.announce_remote(command, engine_);
  }
}

void LiveShow::dispatch(const Command& command) {
  switch (recipient_of(command)) {
    case Recipient::kPlayer: transport_.apply(std::get<Action>(command)); break;
    case Recipient::kFileDialog:
      opener_.ask(std::get<Action>(command) == Action::kOpenFolder ? FileChoice::kFolder
                                                                   : FileChoice::kFiles);
      break;
    case Recipient::kRecorder: recorder_.apply(std::get<Action>(command), engine_); break;
    case Recipient::kMainLoop: quit_ = true; break;
    case Recipient::kShowState:
    case Recipient::kLayers:
    case Recipient::kAnalyzer: break;  // The visualizer has taken it.
  }
}

void LiveShow::each_second() {
  if (attention() == Attention::kWatched)
    scaler_.observe(stopwatch_.timings(), engine_.field().size());
  notices_.warn(autosave_.flush());
  reloader_->check_files();
}

}  // namespace

void run_live(const ShowOptions& show, const LiveOptions& options) {
  platform::catch_interrupts();
  const Folders folders = user_folders();
  Opening opening = read_opening(show, options, folders);
  StatsFile stats{show.stats};
  print_problems(opening.problems);

  LiveShow live{folders, std::move(opening), show, options};
  while (!live.over()) {
    live.fit_field();
    live.wait_for_ticks();
    live.take_input();
    const int ticks = live.run_ticks();
    live.present(ticks);
  }
  live.finish(stats);
}

}  // namespace emberscope
