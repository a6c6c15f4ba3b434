#include "platform/linux/portal.hpp"

#include "emberscope/base/file_url.hpp"
#include "platform/linux/bus/bus.hpp"

namespace emberscope::platform {
namespace {

constexpr const char* kPortal = "org.freedesktop.portal.Desktop";
constexpr const char* kPortalRequest = "org.freedesktop.portal.Request";

void append_filters(sd_bus_message* question, const FileDialog& dialog) {
  constexpr std::uint32_t kPattern = 0;  // As opposed to a MIME type.
  sd_bus_message_open_container(question, 'e', "sv");
  sd_bus_message_append(question, "s", "filters");
  sd_bus_message_open_container(question, 'v', "a(sa(us))");
  sd_bus_message_open_container(question, 'a', "(sa(us))");
  sd_bus_message_open_container(question, 'r', "sa(us)");
  sd_bus_message_append(question, "s", dialog.kind.c_str());
  sd_bus_message_open_container(question, 'a', "(us)");
  for (const std::string& pattern : file_patterns(dialog))
    sd_bus_message_append(question, "(us)", kPattern, pattern.c_str());
  for (int depth = 0; depth < 2; ++depth) sd_bus_message_close_container(question);
  sd_bus_message_append(question, "(sa(us))", "All files", 1, kPattern, "*");
  for (int depth = 0; depth < 3; ++depth) sd_bus_message_close_container(question);
}

/// The portal takes a path as bytes, with the closing zero.
void append_start(sd_bus_message* question, const Path& folder) {
  sd_bus_message_open_container(question, 'e', "sv");
  sd_bus_message_append(question, "s", "current_folder");
  sd_bus_message_open_container(question, 'v', "ay");
  sd_bus_message_append_array(question, 'y', folder.c_str(), folder.native().size() + 1);
  for (int depth = 0; depth < 2; ++depth) sd_bus_message_close_container(question);
}

/// Says whether the dialog has opened.
bool open_dialog(const Bus& bus, const FileDialog& dialog) {
  sd_bus_message* raw = nullptr;
  sd_bus_message_new_method_call(bus.get(), &raw, kPortal, "/org/freedesktop/portal/desktop",
                                 "org.freedesktop.portal.FileChooser", "OpenFile");
  const BusMessage question{raw};
  const bool folder = dialog.picks == FileDialog::Picks::kFolder;
  sd_bus_message_append(raw, "ss", "", dialog.title.c_str());
  sd_bus_message_open_container(raw, 'a', "{sv}");
  sd_bus_message_append(raw, "{sv}{sv}", "directory", "b", static_cast<int>(folder), "multiple",
                        "b", static_cast<int>(dialog.picks == FileDialog::Picks::kFiles));
  append_start(raw, dialog.start);
  if (!folder) append_filters(raw, dialog);
  sd_bus_message_close_container(raw);
  return sd_bus_call(bus.get(), raw, 0, nullptr, nullptr) >= 0;
}

using PortalAnswer = std::optional<std::vector<Path>>;

int on_response(sd_bus_message* response, void* answer, sd_bus_error* /*error*/) {
  std::vector<Path>& paths = static_cast<PortalAnswer*>(answer)->emplace();
  std::uint32_t refusal = 0;
  if (sd_bus_message_read(response, "u", &refusal) <= 0 || refusal != 0) return 0;
  for (const std::string& url : Dictionary{response}.texts("uris")) {
    if (Path path = path_in_url(url); !path.empty()) paths.push_back(std::move(path));
  }
  return 0;
}

bool portal_runs(const Bus& bus) {
  return sd_bus_get_name_creds(bus.get(), kPortal, 0, nullptr) >= 0;
}

}  // namespace

// The connection is this one question's, and the portal closes the dialog along with it.
std::optional<std::vector<Path>> ask_portal(const FileDialog& dialog, const std::stop_token& stop) {
  PortalAnswer answer;
  const Bus bus = session_bus(std::chrono::seconds{10});  // The portal may have to start.
  if (!bus) return std::nullopt;
  sd_bus_match_signal(bus.get(), nullptr, kPortal, nullptr, kPortalRequest, "Response", on_response,
                      &answer);
  if (!open_dialog(bus, dialog)) return std::nullopt;
  do {
    serve(bus, std::chrono::milliseconds{100});
  } while (!answer && !stop.stop_requested() && portal_runs(bus));
  return answer.value_or(std::vector<Path>{});
}

bool ask_file_manager(const Path& file) {
  constexpr const char* kFileManager = "org.freedesktop.FileManager1";
  const Bus bus = session_bus(std::chrono::seconds{10});  // It may have to start.
  return bus && call(bus, kFileManager, "/org/freedesktop/FileManager1", kFileManager, "ShowItems",
                     "ass", 1, file_url(file).c_str(), "");
}

}  // namespace emberscope::platform
