#pragma once

#include "ui/controls/panel.hpp"

namespace emberscope {

struct MoodChoice {
  std::string title;
  std::string description;
  bool is_on;
  Set request;  ///< It leaves the mood that is on.
};

/// The set lists that have a mood.
std::vector<MoodChoice> mood_choices(const Panel& panel);

/// For making one.
void mood_rows(Mood& mood);

}  // namespace emberscope
