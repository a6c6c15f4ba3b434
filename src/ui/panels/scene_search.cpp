#include "ui/panels/scene_search.hpp"

#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

bool is_found(const Panel& panel, const SceneSearch& search, const Scene& scene) {
  const std::string known =
      folded(scene.name + ' ' + scene.typed_name + ' ' + scene.description + ' ' + scene.author);
  for (std::string_view words = trimmed(search.words); !words.empty();) {
    if (known.find(folded(take_word(words))) == std::string::npos) return false;
  }
  switch (search.only) {
    case SceneSearch::Only::kStarred:
      return rating_of(panel.show.ratings, scene.name) == Rating::kStarred;
    case SceneSearch::Only::kOwn: return panel.show.library->own_scenes.contains(scene.name);
    case SceneSearch::Only::kGentle: return scene.energy() < 0.4F;
    case SceneSearch::Only::kWild: return scene.energy() > 0.6F;
    case SceneSearch::Only::kAll: break;
  }
  return true;
}

}  // namespace

void search_row(SceneSearch& search) {
  constexpr std::array<std::string_view, 5> kLabels{"All", "Starred", "Mine", "Gentle", "Wild"};
  text_box("Search", search.words, free_width() - ems(18.5F));
  ImGui::SameLine();
  search.only = SceneSearch::Only(
      choice_buttons(kLabels, static_cast<std::size_t>(search.only), free_width()));
}

std::vector<SceneRef> scenes_found(const Panel& panel, const SceneSearch& search,
                                   std::vector<SceneRef> scenes) {
  std::erase_if(scenes, [&](const SceneRef& scene) { return !is_found(panel, search, *scene); });
  return scenes;
}

std::vector<SceneRef> own_scenes_first(const ShowStatus& show) {
  const Library& library = *show.library;
  std::vector<SceneRef> scenes = library.scenes_with(show.ratings);
  std::ranges::stable_partition(
      scenes, [&](const SceneRef& scene) { return library.own_scenes.contains(scene->name); });
  return scenes;
}

}  // namespace emberscope
