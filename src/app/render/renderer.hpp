#pragma once

#include "app/render/kept_ticks.hpp"
#include "app/render/loop_join.hpp"
#include "app/render/render_output.hpp"
#include "app/render/scripted_show.hpp"
#include "app/render/video_cards.hpp"

namespace emberscope {

struct RenderJob {
  ShowScript script;
  Path output;  ///< Empty for standard output.
  PendingFile::IfTaken if_taken = PendingFile::IfTaken::kReplaces;
  VideoOptions options;
};

Size size_of(VideoShape shape, Quality quality);

/// Writes a video. What comes before an excerpt is decided but not drawn, except for a run-in, so
/// that it has the scenes that the whole has there. Every member throws an Error with the cause.
class Renderer {
 public:
  explicit Renderer(RenderJob job);

  /// One tick. Says whether there was one.
  bool advance();
  /// Gives the file, if there is one.
  Path finish();

  /// From 0 to about 1.
  double progress() const;
  Problems take_problems() { return show_.take_problems(); }
  const ScriptedShow& show() const { return show_; }
  const Engine& engine() const { return show_.engine(); }
  std::int64_t frames() const { return output_.frames(); }

 private:
  /// Without even hearing it, if the song is known and the excerpt is far off. Says whether it has.
  bool pass_over_tick();
  std::int64_t first_drawn_tick() const;
  void step(const TickSound& sound);
  void write(TickSound sound);
  /// What the fades leave of the picture and the sound, so many ticks into the clip.
  float level_at(float ticks) const;

  VideoOptions options_;
  bool is_demo_;
  Soundtrack music_;
  KeptTicks kept_;
  Picture picture_;
  std::optional<VideoCards> cards_;
  ScriptedShow show_;
  std::int64_t passed_over_ = 0;  ///< Ticks.
  std::optional<LoopJoin> join_;
  RenderOutput output_;
};

}  // namespace emberscope
