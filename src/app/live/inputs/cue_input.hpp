#pragma once

#include "app/application/application.hpp"
#include "app/application/input.hpp"
#include "emberscope/control/words/cues.hpp"

namespace emberscope {

/// Gives each cue at its tick. One that opens or changes a file holds up those after it until that
/// is done, so that a script keeps its order.
class CueInput : public Input {
 public:
  explicit CueInput(Cues cues) : cues_(std::move(cues)) {}

  void before_tick(Application& application) override {
    waiting_ &= application.busy();
    while (!waiting_) {
      const Request* request = cues_.take_due(application.engine().ticks());
      if (request == nullptr) return;
      application.take(*request, Origin::kScript);
      waiting_ = std::holds_alternative<LibraryCommand>(*request) || is_one_of<OpenFiles>(*request);
    }
  }

 private:
  Cues cues_;
  bool waiting_ = false;
};

}  // namespace emberscope
