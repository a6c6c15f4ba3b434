#include "app/application/player/covers.hpp"

#include "emberscope/files/music/tags.hpp"
#include "emberscope/files/pictures/image_file.hpp"

namespace emberscope {
namespace {

ArtworkRef cover_in(const Path& source) {
  ArtworkRef cover;
  Problems not_that;  // A browser's cover has no extension to go by.
  attempt(not_that, [&] { cover = read_tags(source).cover; });
  if (!not_that.empty()) attempt(not_that, [&] { cover = read_artwork(source); });
  return cover;
}

std::shared_ptr<const Picture> small_picture(const ArtworkRef& cover) {
  constexpr float kLongestSide = 256;
  if (!cover) return nullptr;
  const Size size = cover->size();
  return std::make_shared<Picture>(
      cover->at_size(size.scaled(kLongestSide / real(std::max(size.width, size.height)))));
}

}  // namespace

void Covers::announce(const std::string& title, const Path& source) {
  if (!settings_.covers) return commands_.push(Origin::kScript, NewTrack{{title}});
  reading_.start([this, title, source] {
    return [this, track = NewTrack{{title}, cover_in(source)}] {
      commands_.push(Origin::kScript, track);
    };
  });
}

std::shared_ptr<const Picture> Covers::of(const Path& source) {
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
