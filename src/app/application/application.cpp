#include "app/application/application.hpp"

#include <functional>

#include "app/application/opening_news.hpp"
#include "app/application/undo/retracing.hpp"

namespace emberscope {
namespace {

ShowStatus status_of(const Engine& engine) {
  const Pipeline& pipeline = engine.pipeline();
  const SignalSource signals = pipeline.signal_source();
  return {.scene = engine.show().edited_scene(),
          .original = engine.show().original(),
          .coming = engine.show().coming(),
          .library = engine.scenes().shared_library(),
          .ratings = engine.scenes().ratings(),
          .slots = engine.scenes().slots(),
          .director = engine.director().state(),
          .seconds_to_change = engine.director().seconds_to_change(engine.settings()),
          .ticks = engine.ticks(),
          .heard_ticks = engine.log().heard_ticks,
          .audio = engine.audio(),
          .scene_audio = signals.audio,
          .signal_time = signals.time,
          .scene_seconds = signals.scene_seconds,
          .seed = signals.seed,
          .size = engine.field().size(),
          .colours = pipeline.compositor().colours(),
          .logo = pipeline.overlays().logo().rect(),
          .caption = pipeline.overlays().caption().rect(),
          .resting = engine.resting()};
}

HistoryStatus status_of(const History& history, const Library& library) {
  HistoryStatus status;
  if (const Changes* step = history.next(Way::kUndo)) {
    const auto* of_file = std::get_if<FileChange>(&step->front().what);
    status = {.undo = name_of_step(*step, library),
              .deleted = of_file && !of_file->edit.after ? of_file->title : ""};
  }
  if (const Changes* step = history.next(Way::kRedo)) status.redo = name_of_step(*step, library);
  return status;
}

double seconds_of(std::span<const StereoSample> sound) {
  return static_cast<double>(sound.size()) / kSampleRate;
}

}  // namespace

Application::Application(ApplicationSetup setup)
    : visualizer_(std::move(setup.engine)),
      autosave_(setup.folders),
      bindings_(std::move(setup.bindings), notices_),
      player_(setup.player, settings_, engine().settings(), follow_ups_, notices_),
      editor_(setup.folders, engine(), follow_ups_, notices_),
      opener_(std::move(setup.dialog), std::move(setup.file_manager), engine(), follow_ups_,
              notices_),
      reloader_(setup.folders, visualizer_.engine, bindings_, follow_ups_, notices_),
      thumbnails_(setup.folders.thumbnails()),
      recorder_(std::make_shared<Recorder>(setup.folders, engine(), notices_)),
      clip_maker_(setup.folders, notices_),
      plans_(setup.folders, engine()),
      measurer_(setup.folders.activities()),
      phone_(std::make_shared<PhoneRemote>(std::move(setup.phone), autosave_)),
      light_list_(std::move(setup.lights), notices_) {
  open_with(setup.saved);
  player_.open(setup.tracks);
  open_with(setup.asked);
  player_.follow_settings();
  for (const Command& command : setup.kept) take(command, Origin::kUpkeep);
  reloader_.watch_scene(setup.scene_file);
  notices_.warn(setup.problems);
  for (const std::string& news : opening_news(setup.saved, snapshot())) notices_.tell(news);
}

/// The player follows only when all are there, or a saved microphone would open for a moment
/// although the options name another source.
void Application::open_with(const Commands& commands) {
  for (const Command& command : commands) {
    if (const auto* set = std::get_if<Set>(&command); set && !set->setting->of_show()) {
      set->setting->set(settings_, set->value);
    } else {
      take(command, Origin::kScript);
    }
  }
}

void Application::take(const Gesture& gesture) {
  if (const auto* requests = std::get_if<Requests>(&gesture)) {
    take(*requests, Origin::kPanels);
  } else if (const auto request = bindings_.translate(std::get<KeyPress>(gesture))) {
    take(*request, Origin::kController);
  }
}

void Application::take(const MidiEvent& event) {
  Problems problems;
  attempt(problems, [&] {
    if (const auto request = bindings_.translate(event, engine().library()))
      take(*request, Origin::kController);
  });
  notices_.warn(problems);
}

void Application::follow_clock(const std::optional<BeatCount>& count) {
  visualizer_.analyzer.follow_clock(settings_.midi_clock ? count : std::nullopt);
}

void Application::update() {
  player_.update();
  notices_.warn(plans_.update(player_.coming_files()));
  opener_.update();
  if (editor_.update()) reloader_.check_files();
  reloader_.update();
  notices_.warn(typesetter_.update());
  notices_.warn(lyrics_.update(player_.lyrics_source()));
  notices_.warn(photos_.update());
  follow_clip();
  for (FollowUp& step : std::exchange(follow_ups_, {})) carry_out(std::move(step));
  notices_.warn(skipped_scenes_.news(engine().settings()));
}

void Application::follow_clip() {
  const Problems problems = clip_maker_.update();
  notices_.warn(problems);
  if (quitting_ == Quitting::kAfterClip) untold_ += problems;
  if (quitting_ == Quitting::kAsking && !clip_maker_.busy()) quitting_ = Quitting::kNo;
}

std::span<const StereoSample> Application::take_sound(int ticks) {
  const std::span<const StereoSample> sound = player_.take_sound(ticks, engine().resting());
  place_ = player_.file_place();
  if (place_) place_->seconds -= seconds_of(sound);
  return sound;
}

void Application::tick(std::span<const StereoSample> sound) {
  if (place_) {
    place_->seconds += seconds_of(sound);
    visualizer_.follow_song(plans_.map_of(place_->file),
                            plans_.plan_of(place_->file, place_->seconds), place_->seconds);
  } else {
    visualizer_.follow_song(nullptr, nullptr, 0);
  }
  visualizer_.apply(
      lyrics_.at(place_ ? place_->seconds : player_.seconds_heard(), engine().settings()));
  visualizer_.step(sound);
  player_.advance();
  notices_.advance();
  feedback_.advance();
  ++idle_ticks_;
  if (engine().ticks() % kTickRate != 0) return;
  if (auto queue = player_.take_unsaved_queue()) autosave_.save_queue(std::move(*queue));
  notices_.warn(autosave_.flush());
  reloader_.check_files();
  measurer_.update(engine());
  light_list_.update();
}

void Application::fit_picture(std::optional<Size> size, bool with_back_layers) {
  visualizer_.engine.allow_back_layers(with_back_layers);
  if (size) visualizer_.engine.resize(*size);
}

Snapshot Application::snapshot() {
  Snapshot now{.settings = {engine().settings(), settings_},
               .show = status_of(engine()),
               .music = player_.status(),
               .history = status_of(history_, engine().library()),
               .capture = clip_maker_.status(),
               .controllers = bindings_.status(),
               .phone = phone_->status(),
               .lights = {lights_->status(), light_list_.search_state(), light_list_.found()},
               .scene_to_replace = editor_.scene_to_replace(),
               .quitting = quitting_,
               .notices = notices_.current()};
  now.music.song = plans_.map_of(player_.sounding_file());
  now.music.has_lyrics = lyrics_.exist();
  now.capture.recording = recorder_->recording();
  return now;
}

Pictures Application::pictures() {
  return {.paint = std::bind_front(&Engine::paint, &engine()),
          .field = engine().field(),
          .forecast = std::bind_front(&Engine::forecast, &engine()),
          .thumbnail = std::bind_front(&Thumbnails::of, &thumbnails_),
          .sample = std::bind_front(&Thumbnails::of_choice, &thumbnails_),
          .cover = std::bind_front(&Player::cover, &player_),
          .plan = std::bind_front(&SongPlans::for_timeline, &plans_)};
}

bool Application::busy() const {
  return opener_.busy() || editor_.busy() || reloader_.busy() || typesetter_.busy();
}

bool Application::is_done() const {
  const bool leaves =
      quitting_ == Quitting::kNow || (quitting_ == Quitting::kAfterClip && !clip_maker_.busy());
  return leaves && !recorder_->owes_screenshot();
}

Problems Application::finish() {
  Problems problems = std::exchange(untold_, {});
  problems += editor_.finish();
  for (FollowUp& step : std::exchange(follow_ups_, {})) carry_out(std::move(step));
  player_.stop();
  if (auto queue = player_.take_unsaved_queue()) autosave_.save_queue(std::move(*queue));
  problems += autosave_.finish();
  problems += light_list_.finish();
  clip_maker_.finish();
  return problems;
}

}  // namespace emberscope
