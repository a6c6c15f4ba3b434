#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "emberscope/base/text.hpp"
#include "emberscope/base/worker.hpp"
#include "emberscope/platform/players.hpp"
#include "platform/linux/bus/bus.hpp"

namespace emberscope::platform {
namespace {

/// Our player's object on the bus. sd-bus calls it by the name of a property or a method.
class OfferedPlayer {
 public:
  OfferedPlayer(PlayerLink& link, PlayerStatus status) : link_(link), status_(std::move(status)) {}

  /// Keeps it up to date, until the player or the bus has gone.
  void run(const Bus& bus, const std::stop_token& stop);

  int get(std::string_view property, sd_bus_message* reply) const;
  int set(std::string_view property, sd_bus_message* value);
  int act(std::string_view method, sd_bus_message* arguments);

 private:
  void announce(const Bus& bus, const PlayerStatus& before) const;
  std::string track_id() const {
    return fmt::format("/org/emberscope/track/{}",
                       std::hash<std::string>{}(status_.cover.string()));
  }

  PlayerLink& link_;
  PlayerStatus status_;
};

int get_property(sd_bus* /*bus*/, const char* /*path*/, const char* /*interface*/, const char* name,
                 sd_bus_message* reply, void* player, sd_bus_error* /*error*/) {
  return static_cast<OfferedPlayer*>(player)->get(name, reply);
}

int set_property(sd_bus* /*bus*/, const char* /*path*/, const char* /*interface*/, const char* name,
                 sd_bus_message* value, void* player, sd_bus_error* /*error*/) {
  return static_cast<OfferedPlayer*>(player)->set(name, value);
}

int call_method(sd_bus_message* message, void* player, sd_bus_error* /*error*/) {
  return static_cast<OfferedPlayer*>(player)->act(sd_bus_message_get_member(message), message);
}

sd_bus_vtable method(const char* name, const char* types = "") {
  return SD_BUS_METHOD(name, types, "", call_method, SD_BUS_VTABLE_UNPRIVILEGED);
}

sd_bus_vtable readable(const char* name, const char* type) {
  return SD_BUS_PROPERTY(name, type, get_property, 0, SD_BUS_VTABLE_PROPERTY_EMITS_CHANGE);
}

sd_bus_vtable writable(const char* name, const char* type) {
  return SD_BUS_WRITABLE_PROPERTY(name, type, get_property, set_property, 0,
                                  SD_BUS_VTABLE_PROPERTY_EMITS_CHANGE | SD_BUS_VTABLE_UNPRIVILEGED);
}

// clang-format off
const std::array<sd_bus_vtable, 11> program_members{{
    SD_BUS_VTABLE_START(0),
    method("Raise"), method("Quit"),
    readable("CanQuit", "b"), readable("CanRaise", "b"), readable("HasTrackList", "b"),
    readable("Identity", "s"), readable("DesktopEntry", "s"),
    readable("SupportedUriSchemes", "as"), readable("SupportedMimeTypes", "as"),
    SD_BUS_VTABLE_END}};

const std::array<sd_bus_vtable, 27> player_members{{
    SD_BUS_VTABLE_START(0),
    method("Play"), method("Pause"), method("PlayPause"), method("Stop"),
    method("Next"), method("Previous"), method("Seek", "x"), method("SetPosition", "ox"),
    method("OpenUri", "s"), SD_BUS_SIGNAL("Seeked", "x", 0),
    writable("LoopStatus", "s"), writable("Shuffle", "b"), writable("Volume", "d"),
    readable("PlaybackStatus", "s"), readable("Metadata", "a{sv}"), readable("Position", "x"),
    writable("Rate", "d"), readable("MinimumRate", "d"), readable("MaximumRate", "d"),
    readable("CanGoNext", "b"), readable("CanGoPrevious", "b"), readable("CanPlay", "b"),
    readable("CanPause", "b"), readable("CanSeek", "b"), readable("CanControl", "b"),
    SD_BUS_VTABLE_END}};
// clang-format on

void OfferedPlayer::run(const Bus& bus, const std::stop_token& stop) {
  sd_bus_add_object_vtable(bus.get(), nullptr, kPlayerPath, "org.mpris.MediaPlayer2",
                           program_members.data(), this);
  sd_bus_add_object_vtable(bus.get(), nullptr, kPlayerPath, kPlayerInterface, player_members.data(),
                           this);
  const std::string name = fmt::format("{}emberscope.instance{}", kPlayerNamePrefix, getpid());
  if (sd_bus_request_name(bus.get(), name.c_str(), 0) < 0) return;
  while (is_open(bus) && !stop.stop_requested()) {
    serve(bus, std::chrono::milliseconds{100});
    const std::optional<PlayerStatus> status = link_.status.get();
    if (!status) return;
    announce(bus, std::exchange(status_, *status));
  }
}

void OfferedPlayer::announce(const Bus& bus, const PlayerStatus& before) const {
  const auto announce_if = [&](bool changed, const char* property) {
    if (changed)
      sd_bus_emit_properties_changed(bus.get(), kPlayerPath, kPlayerInterface, property, nullptr);
  };
  const auto track = [](const PlayerStatus& status) {
    return std::tie(status.cover, status.title, status.artist, status.length);
  };
  announce_if(track(status_) != track(before), "Metadata");
  announce_if(status_.playing != before.playing, "PlaybackStatus");
  announce_if(status_.volume != before.volume, "Volume");
  announce_if(status_.shuffle != before.shuffle, "Shuffle");
  announce_if(status_.repeat != before.repeat, "LoopStatus");
  if (std::abs(status_.seconds - before.seconds) > 1) {
    sd_bus_emit_signal(bus.get(), kPlayerPath, kPlayerInterface, "Seeked", "x",
                       microseconds(status_.seconds));
  }
}

int OfferedPlayer::get(std::string_view property, sd_bus_message* reply) const {
  const auto give = [&](const char* types, auto... values) {
    return sd_bus_message_append(reply, types, values...);
  };
  if (property == "Metadata") {
    return give("a{sv}", 4, "mpris:trackid", "o", track_id().c_str(), "mpris:length", "x",
                microseconds(status_.length), "xesam:title", "s", status_.title.c_str(),
                "xesam:artist", "as", 1, status_.artist.c_str());
  }
  if (property == "PlaybackStatus") return give("s", status_.playing ? "Playing" : "Paused");
  if (property == "LoopStatus") return give("s", status_.repeat ? "Playlist" : "None");
  if (property == "Shuffle") return give("b", static_cast<int>(status_.shuffle));
  if (property == "Volume") return give("d", static_cast<double>(status_.volume));
  if (property == "Position") return give("x", microseconds(status_.seconds));
  if (property == "Identity") return give("s", "emberscope");
  if (property == "DesktopEntry") return give("s", "org.emberscope.emberscope");
  if (property.starts_with("Supported")) return give("as", 0);
  if (property.ends_with("Rate")) return give("d", 1.0);
  const bool lacking =
      property == "CanQuit" || property == "CanRaise" || property == "HasTrackList";
  return give("b", static_cast<int>(!lacking));
}

int OfferedPlayer::set(std::string_view property, sd_bus_message* value) {
  double volume = 0;
  double rate = 1;
  int shuffle = 0;
  const char* loop = nullptr;
  if (property == "Volume" && sd_bus_message_read(value, "d", &volume) > 0)
    link_.commands.post(SetVolume{volume > 0 ? static_cast<float>(std::min(volume, 1.0)) : 0});
  if (property == "Rate" && sd_bus_message_read(value, "d", &rate) > 0 && rate == 0)
    link_.commands.post(SetPlaying{false});
  if (property == "Shuffle" && sd_bus_message_read(value, "b", &shuffle) > 0)
    link_.commands.post(SetShuffle{shuffle != 0});
  if (property == "LoopStatus" && sd_bus_message_read(value, "s", &loop) > 0)
    link_.commands.post(SetRepeat{!same_name(loop, "None")});
  return 0;
}

int OfferedPlayer::act(std::string_view method, sd_bus_message* arguments) {
  Mailbox<TransportCommand>& commands = link_.commands;
  const char* track = nullptr;
  std::int64_t time = 0;
  const auto seconds = [&] { return static_cast<double>(time) / kMicrosecondsPerSecond; };
  if (method == "OpenUri")
    return sd_bus_reply_method_errorf(arguments, SD_BUS_ERROR_NOT_SUPPORTED,
                                      "no scheme is supported");
  if (method == "Play") commands.post(SetPlaying{true});
  if (method == "Pause" || method == "Stop") commands.post(SetPlaying{false});
  if (method == "PlayPause") commands.post(SetPlaying{!status_.playing});
  if (method == "Stop") commands.post(SeekTo{0});
  if (method == "Next") commands.post(SkipTracks{1});
  if (method == "Previous") commands.post(SkipTracks{-1});
  if (method == "Seek" && sd_bus_message_read(arguments, "x", &time) > 0)
    commands.post(SeekTo{status_.seconds + seconds()});
  if (method == "SetPosition" && sd_bus_message_read(arguments, "ox", &track, &time) > 0 &&
      track == track_id()) {
    commands.post(SeekTo{seconds()});
  }
  return sd_bus_reply_method_return(arguments, "");
}

}  // namespace

void offer_player(PlayerLink& link, const std::stop_token& stop) {
  do {
    const std::optional<PlayerStatus> status = link.status.get();
    if (!status) continue;
    OfferedPlayer player{link, *status};
    if (const Bus bus = session_bus(std::chrono::seconds{1})) player.run(bus, stop);
  } while (rest(stop, std::chrono::milliseconds{500}));
}

}  // namespace emberscope::platform
