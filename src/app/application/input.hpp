#pragma once

#include "emberscope/control/snapshot.hpp"

namespace emberscope {

class Application;

/// Something that makes requests. For the main thread; no member may wait.
class Input {
 public:
  virtual ~Input() = default;

  virtual void before_frame(Application& /*application*/) {}
  /// For what must keep its time whatever the frame rate.
  virtual void before_tick(Application& /*application*/) {}
  /// Adds what the panels are to say of it.
  virtual void describe(ControllerStatus& /*status*/) {}
};

}  // namespace emberscope
