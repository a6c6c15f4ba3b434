// soak HOURS ROWS [MUSIC...] runs a 16:9 show as fast as it will go, with the director on. Tracks
// come at changing volumes, with gaps and long silences. It fails if the show wears out.

#include <fmt/format.h>
#include <unistd.h>

#include <fstream>

#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/files/music/audio_file.hpp"
#include "rehearsal.hpp"

namespace emberscope {
namespace {

constexpr float kNearBlack = 0.03F;
constexpr std::int64_t kTicksAnHour = 3600L * kTickRate;

double resident_megabytes() {
  long pages = 0;
  std::ifstream{"/proc/self/statm"} >> pages >> pages;
  return static_cast<double>(pages * ::sysconf(_SC_PAGESIZE)) / 1e6;
}

class Soak {
 public:
  explicit Soak(int rows) : show_({rows * 16 / 9, rows}) {}

  void play(const OpenTrack& music, float gain) {
    while (music.read(block_) == block_.size()) {
      for (StereoSample& sample : block_) sample = {sample.left * gain, sample.right * gain};
      tick();
    }
  }

  void keep_silence(float seconds) {
    block_ = {};
    for (int i = 0; i < ticks_in(seconds); ++i) tick();
  }

  std::int64_t ticks() const { return show_.engine.ticks(); }

  bool report() const {
    const double megabytes = resident_megabytes();
    const float dark_seconds = real(longest_dark_) * kTickSeconds;
    fmt::print(
        "{:.2f} h: {:.1f} MB ({:.1f} after 10 min), longest near-black {:.2f} s, {} changes, "
        "{} beats, limiter on for {:.1f}%\n",
        real(ticks()) / kTicksAnHour, megabytes, early_megabytes_, dark_seconds, changes_, beats_,
        100 * real(show_.engine.pipeline().limited_ticks()) / real(ticks()));
    std::fflush(stdout);
    return megabytes < 150 && dark_seconds <= 2;
  }

 private:
  void tick() {
    const Scene* before = &show_.engine.scene();
    show_.tick(block_);
    const Engine& engine = show_.engine;
    changes_ += &engine.scene() == before ? 0 : 1;
    beats_ += engine.audio().beat && engine.audio().rhythm.locked ? 1 : 0;
    dark_ = !engine.audio().silent && brightness(show_.picture) <= kNearBlack ? dark_ + 1 : 0;
    if (dark_ == ticks_in(2))
      fmt::print("near-black at {} s:\n{}", ticks() / kTickRate,
                 scene_text(*engine.show().edited_scene(), {}));
    longest_dark_ = std::max(longest_dark_, dark_);
    if (ticks() == kTicksAnHour / 6) early_megabytes_ = resident_megabytes();
    if (ticks() % kTicksAnHour == 0) report();
  }

  Rehearsal show_;
  std::array<StereoSample, kSamplesPerTick> block_{};
  double early_megabytes_ = 0;
  int dark_ = 0;
  int longest_dark_ = 0;
  int changes_ = 0;
  int beats_ = 0;
};

}  // namespace
}  // namespace emberscope

int main(int count, char** arguments) {
  using namespace emberscope;
  if (count < 3) return 2;
  const double hours = std::stod(arguments[1]);
  Random random{1, Stream::kTest};
  Soak soak{std::stoi(arguments[2])};
  while (static_cast<double>(soak.ticks()) < hours * kTicksAnHour) {
    const int track = 2 + random.below(count - 2);  // The first choice is the demo.
    const auto file = track > 2 ? std::make_shared<AudioFile>(arguments[track]) : nullptr;
    const OpenTrack music =
        file ? OpenTrack{"", [&](auto block) { return file->read(block); }} : demo_music();
    soak.play(music, random.pick(std::array{1.0F, 1.0F, 0.3F, 0.03F}));
    soak.keep_silence(random.chance(0.03F) ? 120 : random.between(0, 3));
  }
  return soak.report() ? 0 : 1;
}
