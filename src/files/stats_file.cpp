#include "emberscope/files/stats_file.hpp"

#include <sstream>

#include "files/document.hpp"

namespace emberscope {

std::string stats_json(const Engine& engine, const RunFacts& facts) {
  toml::table settings;
  for (const Setting& setting : setting_table()) {
    put_value(settings, setting.key, setting, setting.get(engine.settings()));
  }
  const Rhythm& rhythm = engine.audio().rhythm;
  const toml::table stats{
      {"seconds", facts.seconds},
      {"ticks", engine.ticks()},
      {"frames", facts.frames},
      {"heard_seconds", static_cast<double>(engine.heard_ticks()) / kTickRate},
      {"limited_seconds", static_cast<double>(engine.limited_ticks()) / kTickRate},
      {"source", facts.source},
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

}  // namespace emberscope
