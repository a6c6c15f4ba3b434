#include <systemd/sd-bus.h>

#include <map>

#include "emberscope/base/handle.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/base/worker.hpp"
#include "emberscope/platform/now_playing.hpp"

namespace emberscope::platform {
namespace {

using BusHandle = Handle<sd_bus, sd_bus_close_unref>;
using Reply = Handle<sd_bus_message, sd_bus_message_unref>;

std::vector<std::string> player_names(sd_bus* bus) {
  sd_bus_message* raw = nullptr;
  sd_bus_call_method(bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
                     "ListNames", nullptr, &raw, "");
  const Reply reply{raw};
  std::vector<std::string> names;
  if (!reply || sd_bus_message_enter_container(raw, 'a', "s") <= 0) return names;
  for (const char* name = nullptr; sd_bus_message_read(raw, "s", &name) > 0;) {
    if (std::string_view{name}.starts_with("org.mpris.MediaPlayer2.")) names.emplace_back(name);
  }
  return names;
}

Reply player_property(sd_bus* bus, const std::string& player, const char* name, const char* type) {
  sd_bus_message* raw = nullptr;
  sd_bus_get_property(bus, player.c_str(), "/org/mpris/MediaPlayer2",
                      "org.mpris.MediaPlayer2.Player", name, nullptr, &raw, type);
  return Reply{raw};
}

/// Reads a variant that holds a string, or a list that starts with one. Skips any other.
std::string read_variant_text(sd_bus_message* message) {
  std::string first;
  const char* text = nullptr;
  if (sd_bus_message_verify_type(message, 'v', "as") > 0) {
    sd_bus_message_enter_container(message, 'v', "as");
    sd_bus_message_enter_container(message, 'a', "s");
    while (sd_bus_message_read(message, "s", &text) > 0) {
      if (first.empty()) first = text;
    }
    sd_bus_message_exit_container(message);
    sd_bus_message_exit_container(message);
  } else if (sd_bus_message_read(message, "v", "s", &text) > 0) {
    first = text;
  } else {
    sd_bus_message_skip(message, "v");
  }
  return first;
}

/// Empty unless the player is playing something with a title.
std::string playing_title(sd_bus* bus, const std::string& player) {
  const char* text = nullptr;
  const Reply status = player_property(bus, player, "PlaybackStatus", "s");
  if (!status || sd_bus_message_read(status.get(), "s", &text) <= 0 || !same_name(text, "Playing"))
    return {};

  const Reply metadata = player_property(bus, player, "Metadata", "a{sv}");
  if (!metadata || sd_bus_message_enter_container(metadata.get(), 'a', "{sv}") <= 0) return {};
  std::map<std::string, std::string> tags;
  while (sd_bus_message_enter_container(metadata.get(), 'e', "sv") > 0 &&
         sd_bus_message_read(metadata.get(), "s", &text) > 0) {
    const std::string key = text;
    tags[key] = read_variant_text(metadata.get());
    sd_bus_message_exit_container(metadata.get());
  }
  return track_title(tags["xesam:artist"], tags["xesam:title"]);
}

}  // namespace

// Asking is simpler than subscribing, and also follows players that send no signals.
void watch_players(Mailbox<std::string>& titles, const std::stop_token& stop) {
  constexpr std::uint64_t kTimeoutMicroseconds = 300'000;
  BusHandle bus;
  std::map<std::string, std::string> last_titles;
  do {
    if (!bus || sd_bus_is_open(bus.get()) <= 0) {
      sd_bus* opened = nullptr;
      sd_bus_open_user(&opened);
      bus.reset(opened);
      if (!bus) continue;
      sd_bus_set_method_call_timeout(opened, kTimeoutMicroseconds);
    }
    std::map<std::string, std::string> present;
    for (const std::string& player : player_names(bus.get())) {
      const std::string title = playing_title(bus.get(), player);
      if (!title.empty() && title != last_titles[player]) titles.post(title);
      // A pause does not make the track new again.
      present[player] = title.empty() ? last_titles[player] : title;
    }
    last_titles = std::move(present);
    // Unread signals and late replies would pile up all night.
    while (sd_bus_process(bus.get(), nullptr) > 0) {
    }
  } while (rest(stop, std::chrono::milliseconds{700}));
}

}  // namespace emberscope::platform
