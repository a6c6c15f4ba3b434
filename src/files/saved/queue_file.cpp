#include "emberscope/files/saved/queue_file.hpp"

#include <algorithm>

#include "emberscope/base/file_url.hpp"
#include "emberscope/base/text.hpp"
#include "emberscope/files/disk/pending_file.hpp"
#include "emberscope/platform/encoding.hpp"
#include "files/toml/document.hpp"

namespace emberscope {
namespace {

/// Followed by the format, the track and the seconds.
constexpr std::string_view kQueueMark = "#EMBERSCOPE";

SavedQueue read_queue_file(const Path& path) {
  SavedQueue queue;
  if (!is_present(path)) return queue;
  double playing = 0;
  for_each_line(read_file(path, 128 * kMebibyte), [&](int number, std::string_view line) {
    if (const std::string track = path_in_url(line); !track.empty())
      queue.tracks.push_back(platform::path_from(track));
    if (take_word(line) != kQueueMark) return;
    const auto take_number = [&] { return std::max(to_number(take_word(line)).value_or(0), 0.0); };
    if (take_number() > kFormat)
      throw Error("{}:{}: written by a newer version of emberscope", path.string(), number);
    playing = take_number();
    queue.seconds = take_number();
  });
  if (playing >= static_cast<double>(queue.tracks.size())) return {std::move(queue.tracks)};
  queue.playing = static_cast<int>(playing);
  return queue;
}

}  // namespace

SavedQueue read_queue(const Path& path, Problems& problems) {
  SavedQueue queue;
  attempt(problems, [&] { queue = read_queue_file(path); });
  return queue;
}

void store_queue(const Path& path, const SavedQueue& queue) {
  if (read_queue_file(path) == queue) return;
  std::string text =
      fmt::format("#EXTM3U\n{} {} {} {:.1f}\n", kQueueMark, kFormat, queue.playing, queue.seconds);
  for (const Path& track : queue.tracks) text += file_url(track) + '\n';
  make_folder(path.parent_path());
  PendingFile{path}.commit(text);
}

}  // namespace emberscope
