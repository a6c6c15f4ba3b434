#pragma once

#include "app/application/player/covers.hpp"
#include "app/application/player/queue_player.hpp"
#include "emberscope/platform/players.hpp"

namespace emberscope {

/// One set of player's controls, for whichever player is the one to hear: ours while it is the
/// source, or else another program, or else ours again, with the queue that it has kept.
class Transport {
 public:
  Transport(const Settings& settings, Sound& sound, QueuePlayer& own, Covers& covers,
            CommandQueue& commands)
      : settings_(settings), sound_(sound), own_(own), covers_(covers), commands_(commands) {}

  /// Once a frame. Announces other players' titles, and serves the desktop's media keys.
  void update();
  void apply(const PlayerRequest& request);
  /// Takes an action whose recipient is the player.
  void apply(Action action);

  /// Nothing, if there is no player with a track.
  std::optional<PlayerStatus> status() const;

 private:
  /// A thread that talks to the desktop.
  struct DesktopLink {
    explicit DesktopLink(void (*job)(platform::PlayerLink&, const std::stop_token&))
        : worker([job, shared = link](const std::stop_token& stop) { job(*shared, stop); }) {}

    std::shared_ptr<platform::PlayerLink> link = std::make_shared<platform::PlayerLink>();
    Worker worker;
  };

  bool plays_demo() const { return settings_.source == kDemoSource; }
  bool plays_own() const { return plays_demo() || settings_.source == kTracksSource; }
  std::optional<PlayerStatus> own_status() const;
  void apply_to_own(const PlayerRequest& request);

  const Settings& settings_;
  Sound& sound_;
  QueuePlayer& own_;
  Covers& covers_;
  CommandQueue& commands_;
  std::optional<PlayerStatus> other_;
  std::string announced_;
  DesktopLink others_{platform::follow_other_players};
  DesktopLink offered_{platform::offer_player};
};

}  // namespace emberscope
