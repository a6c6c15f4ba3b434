#include "emberscope/files/saved/stats_file.hpp"

#include <sstream>

#include "emberscope/base/text.hpp"
#include "files/toml/document.hpp"

namespace emberscope {
namespace {

/// Judged by its ends, which is enough to tell it from a song, a script or an RTF letter.
bool is_blank_or_json_object(const Path& path) {
  constexpr std::size_t kLongest = 16 * kMebibyte;
  require_plain_file(path);
  std::error_code unknown;
  if (file_size(path, unknown) > kLongest) return false;
  const std::string bytes = read_file(path, kLongest);
  const std::string_view text = trimmed(bytes);
  if (!text.starts_with('{') || !text.ends_with('}')) return text.empty();
  const std::string_view members = trimmed(text.substr(1, text.size() - 2));
  return members.empty() || members.starts_with('"');
}

std::string stats_json(const Engine& engine, const RunFacts& facts) {
  const Settings all{engine.settings(), facts.settings};
  toml::table settings;
  for (const Setting& setting : setting_table()) {
    put_value(settings, setting.key, setting, setting.get(all));
  }
  toml::array changes;
  toml::array energies;
  for (const auto& [tick, scene, energy] : engine.log().scenes) {
    changes.push_back(
        toml::table{{"seconds", static_cast<double>(tick) / kTickRate}, {"scene", scene}});
    energies.push_back(energy);
  }
  const Rhythm& rhythm = engine.audio().rhythm;
  const toml::table stats{
      {"seconds", facts.seconds},
      {"ticks", engine.ticks()},
      {"frames", facts.frames},
      {"energies", energies},
      {"heard_seconds", static_cast<double>(engine.log().heard_ticks) / kTickRate},
      {"limited_seconds", static_cast<double>(engine.pipeline().limited_ticks()) / kTickRate},
      {"source", facts.source},
      {"tracks", static_cast<std::int64_t>(facts.tracks)},
      {"title", facts.title},
      {"changes", changes},
      {"scene", engine.scene().name},
      {"bpm", rhythm.locked ? rhythm.bpm : 0.0},
      {"width", engine.field().width()},
      {"height", engine.field().height()},
      {"settings", settings},
  };
  std::ostringstream text;
  text << toml::json_formatter{stats, toml::json_formatter::default_flags |
                                          toml::format_flags::relaxed_float_precision}
       << '\n';
  return text.str();
}

}  // namespace

StatsFile::StatsFile(const Path& path) {
  if (path.empty()) return;
  if (is_present(path) && !is_blank_or_json_object(path)) {
    throw Error("--stats: {} holds something other than a JSON object, and would be lost",
                path.string());
  }
  file_.emplace(path);
}

void StatsFile::write(const Engine& engine, const RunFacts& facts) {
  if (file_) file_->commit(stats_json(engine, facts));
}

}  // namespace emberscope
