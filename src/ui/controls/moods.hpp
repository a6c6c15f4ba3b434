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

/// What a new one starts from.
Mood mood_now(const Settings& settings);
/// For making one.
void mood_rows(const Panel& panel, Mood& mood);

}  // namespace emberscope
