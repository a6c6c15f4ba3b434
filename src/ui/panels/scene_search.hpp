#pragma once

#include "ui/controls/panel.hpp"

namespace emberscope {

/// Which scenes' tiles are listed.
struct SceneSearch {
  enum class Only { kAll, kStarred, kOwn, kGentle, kWild };

  std::string words;
  Only only = Only::kAll;
};

void search_row(SceneSearch& search);
std::vector<SceneRef> scenes_found(const Panel& panel, const SceneSearch& search,
                                   std::vector<SceneRef> scenes);
/// With the recombinations that have a rating.
std::vector<SceneRef> own_scenes_first(const ShowStatus& show);

}  // namespace emberscope
