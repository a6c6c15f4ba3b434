#include "emberscope/platform/file_dialog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/platform/child_process.hpp"
#include "platform/linux/portal.hpp"

namespace emberscope::platform {
namespace {

std::vector<Path> ask_zenity(const FileDialog& dialog, const std::stop_token& stop) {
  std::vector<std::string> arguments{"zenity", "--file-selection", "--separator=\n",
                                     "--title=" + dialog.title,
                                     "--filename=" + (dialog.start / "").string()};
  if (dialog.picks == FileDialog::Picks::kFiles) arguments.emplace_back("--multiple");
  if (dialog.picks == FileDialog::Picks::kFolder) {
    arguments.emplace_back("--directory");
  } else {
    arguments.push_back(
        fmt::format("--file-filter={} | {}", dialog.kind, fmt::join(file_patterns(dialog), " ")));
    arguments.emplace_back("--file-filter=All files | *");
  }
  ChildProcess zenity{arguments, ChildProcess::Complaints::kDropped};
  std::vector<Path> paths;
  for_each_line(zenity.await_output(stop),
                [&](int, std::string_view line) { paths.emplace_back(line); });
  return paths;
}

}  // namespace

std::vector<std::string> file_patterns(const FileDialog& dialog) {
  std::vector<std::string> patterns;
  for (const std::string& extension : dialog.extensions) {
    std::string& pattern = patterns.emplace_back("*");
    for (const char letter : extension) {
      const auto capital = static_cast<char>(std::toupper(letter));
      pattern += capital == letter ? std::string{letter} : std::string{'[', letter, capital, ']'};
    }
  }
  return patterns;
}

std::vector<Path> ask_for_files(const FileDialog& dialog, const std::stop_token& stop) {
  if (const auto paths = ask_portal(dialog, stop)) return *paths;
  try {
    return ask_zenity(dialog, stop);
  } catch (const Error&) {
    throw Error("This desktop has no file dialog: install zenity, or drop files on the window.");
  }
}

void show_in_folder(const Path& file) {
  if (ask_file_manager(file)) return;
  try {
    // In a session of its own, since xdg-open may last as long as the window does.
    ChildProcess{{"setsid", "--fork", "xdg-open", file.parent_path().string()}}.finish();
  } catch (const Error&) {
    throw Error("This desktop has no file manager. The file is in {}", file.parent_path().string());
  }
}

}  // namespace emberscope::platform
