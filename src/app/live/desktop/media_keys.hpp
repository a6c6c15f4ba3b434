#pragma once

#include "app/application/application.hpp"
#include "app/application/input.hpp"
#include "app/application/player/player_thread.hpp"

namespace emberscope {

/// Offers our player to the desktop, and takes what its media keys and widgets ask.
class MediaKeys : public Input, public Output {
 public:
  void before_frame(Application& application) override {
    for (const TransportCommand& command : thread_.link->commands.take()) {
      if (offered_) application.take(command, Origin::kDesktop);
    }
  }

  /// A player that only listens would take the media keys from the one that it hears.
  void show(const Snapshot& now, const Pictures& /*pictures*/) override {
    offered_ = now.music.plays_own;
    thread_.link->status.set(offered_ ? now.music.player : std::nullopt);
  }

 private:
  bool offered_ = false;
  PlayerThread thread_{platform::offer_player};
};

}  // namespace emberscope
