#include "app/application/player/covers.hpp"

#include "emberscope/files/music/tags.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "emberscope/files/pictures/typeset.hpp"

namespace emberscope {
namespace {

ArtworkRef cover_in(const Path& source) {
  ArtworkRef cover;
  Problems not_that;  // A browser's cover has no extension to go by.
  attempt(not_that, [&] { cover = read_tags(source).cover; });
  if (!not_that.empty()) attempt(not_that, [&] { cover = read_artwork(source); });
  return cover;
}

PictureRef small_picture(const ArtworkRef& cover) {
  constexpr float kLongestSide = 256;
  if (!cover) return nullptr;
  const Size size = cover->size();
  return std::make_shared<Picture>(
      cover->at_size(size.scaled(kLongestSide / real(std::max(size.width, size.height)))));
}

}  // namespace

void Covers::announce(const std::string& title, const Path& source) {
  reading_.start([this, title, source, settings = settings_] {
    Command track = NewTrack{{title}, settings.message.covers ? cover_in(source) : nullptr};
    // A title that cannot be drawn still tells the director of a new track.
    Problems problems;
    attempt(problems, [&] { typeset_words(track, settings); });
    return [this, track, problems] {
      follow_ups_.push_back({Origin::kProgram, {track}});
      if (!problems.empty()) throw Error("{}", problems.front());
    };
  });
}

PictureRef Covers::of(const Path& source) {
  if (source == source_) return picture_;
  if (reading_.pending() > 0) return nullptr;
  source_ = source;
  picture_ = nullptr;
  reading_.start([this, source] {
    return [this, picture = small_picture(cover_in(source))] { picture_ = picture; };
  });
  return nullptr;
}

}  // namespace emberscope
