#pragma once

#include "app/render/kept_ticks.hpp"
#include "app/render/loop_join.hpp"
#include "app/render/render_output.hpp"
#include "emberscope/control/words/cues.hpp"
#include "emberscope/engine/visualizer.hpp"

namespace emberscope {

struct RenderJob {
  Path music;      ///< Empty for the demo music.
  Path song_maps;  ///< The folder in which they are cached.
  Path output;     ///< Empty for standard output.
  PendingFile::IfTaken if_taken = PendingFile::IfTaken::kReplaces;
  VideoOptions options;
  EngineSetup engine;
  Commands opening;
  Cues cues;
  StopTest is_stopped;
};

Size size_of(VideoShape shape, Quality quality);

/// Plays a show from its start, so that a clip is exactly that part of the whole, and writes
/// the clip. Every member throws an Error with the cause.
class Renderer {
 public:
  explicit Renderer(RenderJob job);

  /// One tick. Says whether there was one.
  bool advance();
  /// Gives the file, if there is one.
  Path finish();

  /// From 0 to about 1.
  double progress() const;
  const Engine& engine() const { return visualizer_.engine; }
  /// They change nothing here, but the statistics give them.
  const ProgramSettings& program_settings() const { return program_settings_; }
  std::int64_t frames() const { return output_.frames(); }

 private:
  void take(const Request& request);
  void follow_song();
  void step(const TickSound& sound);
  void write(TickSound sound);
  /// What the fades leave of the picture and the sound, so many ticks into the clip.
  float level_at(float ticks) const;

  VideoOptions options_;
  bool is_demo_;
  std::function<SongMapRef()> listen_ahead_;  ///< Empty once it has been called, and for the demo.
  SongMapRef song_;
  Soundtrack music_;
  KeptTicks kept_;
  Commands commands_;  ///< For the coming tick.
  ProgramSettings program_settings_;
  Cues cues_;
  Visualizer visualizer_;
  std::optional<LoopJoin> join_;
  Picture picture_;
  RenderOutput output_;
};

}  // namespace emberscope
