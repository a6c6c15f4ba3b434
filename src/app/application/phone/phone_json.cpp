#include "app/application/phone/phone_json.hpp"

#include <cmath>

#include "emberscope/control/network/json.hpp"

namespace emberscope {
namespace {

Json scenes_json(const ShowStatus& show) {
  std::vector<Json> scenes;
  for (const SceneRef& scene : show.library->scenes_with(show.ratings)) {
    const Rating rating = rating_of(show.ratings, scene->name);
    if (rating == Rating::kBanned || (scene->role != Role::kShow && rating != Rating::kStarred))
      continue;
    scenes.push_back(Json::object({{"name", scene->name},
                                   {"title", scene->title()},
                                   {"starred", rating == Rating::kStarred}}));
  }
  return Json::array(scenes);
}

/// From a little before the track that plays.
Json queue_json(const MusicStatus& music) {
  constexpr int kRowsBefore = 3;
  constexpr int kMostRows = 200;
  const TrackQueue& queue = *music.queue;
  const int rows = static_cast<int>(queue.order().size());
  const int playing = static_cast<int>(queue.row_of(music.queue_track));
  const int first = std::max(std::min(playing - kRowsBefore, rows - kMostRows), 0);
  std::vector<Json> tracks;
  for (int row = first; row < std::min(first + kMostRows, rows); ++row) {
    const QueuedTrack& track = queue[queue.order()[row]];
    tracks.push_back(
        Json::object({{"number", row + 1}, {"title", track.title}, {"artist", track.artist}}));
  }
  return Json::object(
      {{"tracks", Json::array(tracks)}, {"length", rows}, {"current", playing + 1}});
}

Json moods_json(const Snapshot& now) {
  const SetListRef& current = now.settings.director.set;
  std::vector<Json> moods;
  for (const SetListRef& list : now.show.library->sets) {
    if (list->mood.empty()) continue;
    moods.push_back(Json::object({{"name", list->name},
                                  {"title", list->title()},
                                  {"on", current && current->name == list->name}}));
  }
  return Json::array(moods);
}

Json player_json(const MusicStatus& music) {
  if (!music.player) return Json::null();
  const PlayerStatus& player = *music.player;
  return Json::object({{"title", player.title},
                       {"artist", player.artist},
                       {"program", player.program},
                       {"playing", player.playing},
                       {"seconds", std::floor(player.seconds)},
                       {"length", std::floor(player.length)},
                       {"volume", player.has_volume ? Json{player.volume} : Json::null()},
                       {"shuffle", player.shuffle}});
}

}  // namespace

std::optional<std::string> PhoneLists::update(const Snapshot& now) {
  const Sources sources{now.show.library, now.show.ratings, now.music.queue->version(),
                        now.music.queue_track};
  if (std::exchange(sources_, sources) == sources) return std::nullopt;
  ++version_;
  return Json::object({{"scenes", scenes_json(now.show)}, {"queue", queue_json(now.music)}})
      .printed();
}

std::string phone_state(const Snapshot& now, int lists_version) {
  const Settings& settings = now.settings;
  const Scene& scene = *now.show.scene;
  return Json::object({{"scene", scene.name},
                       {"title", scene.title()},
                       {"coming", now.show.coming ? now.show.coming->title() : ""},
                       {"starred", rating_of(now.show.ratings, scene.name) == Rating::kStarred},
                       {"held", !settings.director.on},
                       {"flame", std::string{flames()[settings.look.flame.mode.index].entry.name}},
                       {"calm", settings.master.calm},
                       {"brightness", settings.master.brightness},
                       {"blackout", settings.blackout},
                       {"moods", moods_json(now)},
                       {"player", player_json(now.music)},
                       {"undo", now.history.undo},
                       {"lists", lists_version}})
      .printed();
}

}  // namespace emberscope
