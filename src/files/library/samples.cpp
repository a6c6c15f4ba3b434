#include "emberscope/files/library/samples.hpp"

#include <fmt/format.h>

#include "emberscope/engine/companions.hpp"
#include "emberscope/files/disk/embedded.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/scene_file.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {

Scene sample_scene(const Setting& setting, Mode choice) {
  const Look& members = kSetting.look;
  const Setting& shown =
      &setting == &row_of(members.wave2.mode) ? row_of(members.wave.mode) : setting;
  const std::string path = fmt::format("assets/samples/{}.toml", shown.group());
  const Lookup lookup{built_in_library()};
  Scene scene = parse_scene(embedded_text(path), path, lookup);

  const Set chosen{&shown, parse_value(shown, shown.choices[choice.index].name, lookup)};
  ShowSettings settings{.look = scene.look};
  shown.set(settings, chosen.value);
  for (const auto& [companion, value] : companions_of(chosen, scene.look))
    companion->set(settings, value);
  scene.look = settings.look;
  return scene;
}

}  // namespace emberscope
