#pragma once

#include <optional>

#include "app/application/change.hpp"
#include "app/application/notices/notices.hpp"
#include "emberscope/engine/engine.hpp"

namespace emberscope {

/// Says what has come of requests whose effect may not be plain to see.
class Feedback {
 public:
  Feedback(const Engine& engine, Notices& notices) : engine_(engine), notices_(notices) {}

  /// Once the request has been carried out.
  void note(const Request& request, Origin origin, const Changes& changes);
  void note(const Refusal& refusal, Origin origin);
  /// After each tick.
  void advance();

 private:
  std::string words_for(const Request& request, const Changes& changes) const;
  std::string words_for(const Change& change) const;

  const Engine& engine_;
  Notices& notices_;
  std::optional<BeatCorrection> correction_;  ///< What it does is known after the next tick.
};

}  // namespace emberscope
