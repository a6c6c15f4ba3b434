#pragma once

#include "app/live/errands.hpp"
#include "emberscope/files/folders.hpp"
#include "emberscope/files/problems.hpp"

namespace emberscope {

/// What every part of the live show shares.
struct House {
  Folders folders = user_folders();
  Notices notices;
  Commands commands;  ///< For the next tick.
  Errands errands{notices};

  void tell(std::string news) { notices.post(Notices::Kind::kNews, std::move(news)); }

  void warn(const Problems& problems) {
    for (const std::string& problem : problems) notices.post(Notices::Kind::kProblem, problem);
  }
};

}  // namespace emberscope
