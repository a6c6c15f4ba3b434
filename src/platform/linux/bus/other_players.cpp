#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "emberscope/base/file_url.hpp"
#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/platform/players.hpp"
#include "emberscope/platform/sound_server.hpp"
#include "platform/linux/bus/bus.hpp"

namespace emberscope::platform {
namespace {

constexpr const char* kProperties = "org.freedesktop.DBus.Properties";

struct OtherPlayer {
  std::string name;  ///< On the bus.
  int process = 0;
  std::string track_id;
  PlayerStatus status;
  bool heard = false;  ///< For certain: the sound server knows its stream.
};

template <typename... Arguments>
BusMessage ask_bus(const Bus& bus, const char* method, const char* types, Arguments... arguments) {
  return call(bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", method,
              types, arguments...);
}

int process_behind(const Bus& bus, const char* name) {
  int process = 0;
  const BusMessage reply = ask_bus(bus, "GetConnectionUnixProcessID", "s", name);
  if (reply) sd_bus_message_read(reply.get(), "u", &process);
  return process;
}

OtherPlayer read_player(const Bus& bus, const std::string& name, int process) {
  const Dictionary said{
      call(bus, name.c_str(), kPlayerPath, kProperties, "GetAll", "s", kPlayerInterface).get()};
  const std::string program = name.substr(std::string_view{kPlayerNamePrefix}.size());
  const std::string art = said.text("mpris:artUrl");
  const auto volume = static_cast<float>(std::clamp(said.number("Volume", 1), 0.0, 1.0));
  const auto seconds = [&](const char* key) {
    constexpr double kLongest = 1e6;  // A live stream can claim any length.
    const double claimed = said.number(key) / kMicrosecondsPerSecond;
    return claimed > 0 && claimed < kLongest ? claimed : 0;
  };
  return {name,
          process,
          said.text("mpris:trackid"),
          {.program = program.substr(0, program.find('.')),
           .title = said.text("xesam:title"),
           .artist = said.text("xesam:artist"),
           .cover = path_in_url(art.starts_with("file:") ? art : said.text("xesam:url")),
           .seconds = seconds("Position"),
           .length = seconds("mpris:length"),
           .playing = same_name(said.text("PlaybackStatus"), "Playing"),
           .muted = volume == 0,
           .volume = volume,
           .shuffle = said.number("Shuffle") != 0,
           .repeat = !said.text("LoopStatus").empty() && said.text("LoopStatus") != "None",
           .file = path_in_url(said.text("xesam:url")),
           .lyrics = said.text("xesam:asText")}};
}

/// Those that have a track, but for this program itself.
std::vector<OtherPlayer> read_players(const Bus& bus) {
  std::vector<OtherPlayer> players;
  const BusMessage names = ask_bus(bus, "ListNames", "");
  if (!names || sd_bus_message_enter_container(names.get(), 'a', "s") <= 0) return players;
  for (const char* name = nullptr; sd_bus_message_read(names.get(), "s", &name) > 0;) {
    if (!std::string_view{name}.starts_with(kPlayerNamePrefix)) continue;
    const int process = process_behind(bus, name);
    if (process == getpid()) continue;
    OtherPlayer player = read_player(bus, name, process);
    if (player.status.playing || !player.status.title.empty()) players.push_back(std::move(player));
  }
  return players;
}

/// A browser's sound comes from one of the processes that it starts.
bool descends_from(int process, int ancestor) {
  while (process > 1 && process != ancestor) {
    std::ifstream facts{fmt::format("/proc/{}/status", process)};
    process = 0;
    for (std::string word; facts >> word && word != "PPid:";) {
    }
    facts >> process;
  }
  return process > 1;
}

/// Few players say that they are muted, and none knows that the desktop's mixer has muted it.
void check_streams(OtherPlayer& player, const std::vector<OutputStream>& streams) {
  bool has_stream = false;
  for (const OutputStream& stream : streams) {
    if (!descends_from(stream.process, player.process)) continue;
    has_stream = true;
    player.heard |= stream.heard && !player.status.muted;
  }
  player.status.muted |= has_stream && !player.heard;
}

/// The one that is heard. Of equals, and while none is, `last` stays.
std::optional<OtherPlayer> choose_player(const std::vector<OtherPlayer>& players,
                                         std::string_view last) {
  if (players.empty()) return std::nullopt;
  return std::ranges::max(players, {}, [&](const OtherPlayer& player) {
    const bool sounding = player.status.playing && !player.status.muted;
    return std::tuple{sounding, sounding && player.heard, player.name == last};
  });
}

void pass_on(const Bus& bus, const OtherPlayer& player, const TransportCommand& command) {
  const auto tell = [&](const char* method, const char* types, auto... arguments) {
    call(bus, player.name.c_str(), kPlayerPath, kPlayerInterface, method, types, arguments...);
  };
  const auto change = [&](const char* property, const char* type, auto value) {
    call(bus, player.name.c_str(), kPlayerPath, kProperties, "Set", "ssv", kPlayerInterface,
         property, type, value);
  };
  const auto seek = [&](SeekTo to) {
    if (sd_bus_object_path_is_valid(player.track_id.c_str()) > 0) {
      tell("SetPosition", "ox", player.track_id.c_str(), microseconds(to.seconds));
    } else {
      tell("Seek", "x", microseconds(to.seconds - player.status.seconds));
    }
  };
  std::visit(
      Overloaded{
          [&](SetPlaying playing) { tell(playing.on ? "Play" : "Pause", ""); },
          [&](SkipTracks skip) { tell(skip.by > 0 ? "Next" : "Previous", ""); },
          seek,
          [&](SetVolume volume) { change("Volume", "d", static_cast<double>(volume.share)); },
          [&](SetShuffle shuffle) { change("Shuffle", "b", static_cast<int>(shuffle.on)); },
          [&](SetRepeat repeat) { change("LoopStatus", "s", repeat.on ? "Playlist" : "None"); },
      },
      command);
}

}  // namespace

// Asking is simpler than subscribing, and also follows players that send no signals.
void follow_other_players(PlayerLink& link, const std::stop_token& stop) {
  constexpr std::chrono::milliseconds kBetweenQuestions{500};
  Bus bus;
  std::optional<ServerLink> server;
  std::optional<OtherPlayer> chosen;
  while (!stop.stop_requested()) {
    if (!is_open(bus)) bus = session_bus(std::chrono::milliseconds{300});
    std::vector<OtherPlayer> players = bus ? read_players(bus) : std::vector<OtherPlayer>{};
    if (bus) serve(bus, {});  // Unread signals and late replies would pile up all night.

    ServerView view;
    if (std::ranges::any_of(players, &PlayerStatus::playing, &OtherPlayer::status))
      view = (server ? *server : server.emplace()).query(stop);
    if (view.state != ServerState::kPresent) server.reset();
    if (server && players.size() > 1) server->meter(view);
    for (OtherPlayer& player : players) check_streams(player, view.streams);

    chosen = choose_player(players, chosen ? chosen->name : "");
    link.status.set(chosen ? std::optional{chosen->status} : std::nullopt);
    for (const TransportCommand& command : link.commands.await(kBetweenQuestions, stop)) {
      if (chosen) pass_on(bus, *chosen, command);
    }
  }
}

}  // namespace emberscope::platform
