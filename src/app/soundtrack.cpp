#include "app/soundtrack.hpp"

#include "app/tracks.hpp"
#include "emberscope/audio/demo.hpp"

namespace emberscope {

Soundtrack::Soundtrack(const Path& file, StopTest is_stopped)
    : is_stopped_(std::move(is_stopped)),
      demo_(file.empty()),
      music_(demo_ ? demo_music() : open_track(file)),
      claimed_seconds_(demo_ ? demo_seconds() : music_.length),
      title_(demo_ ? "" : music_.title) {}

TickSound Soundtrack::next_tick() {
  if (is_stopped_()) throw Stopped{};
  TickSound block{};
  if (fill(block) > 0) return block;
  ended_ = true;
  if (demo_) {
    music_ = demo_music();
    fill(block);
  }
  return block;
}

std::size_t Soundtrack::fill(std::span<StereoSample> block) const {
  const std::size_t count = music_.read(block);
  return count == 0 || count == block.size() ? count : count + fill(block.subspan(count));
}

}  // namespace emberscope
