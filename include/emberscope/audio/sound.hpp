#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/audio/track.hpp"
#include "emberscope/music/sample.hpp"
#include "emberscope/music/sound_status.hpp"

namespace emberscope {

/// Something that happened once, as opposed to a state.
struct SoundEvent {
  enum class Kind { kTrackStarted, kTitleChanged, kTrackSkipped, kDeviceChanged };
  Kind kind;
  std::string text;  ///< The title, the reason for skipping, or the new device's description.
};

/// The show's supply of sound. For the main thread; no call waits for a device or a file.
class Sound {
 public:
  /// Without them, it is as if there were no sound server.
  enum class Devices { kReal, kAbsent };

  /// Opens nothing until `listen` or `play`.
  explicit Sound(Devices devices = Devices::kReal);
  /// Waits half a second at most, and abandons a thread that a frozen server holds.
  ~Sound();

  /// Takes a name from `list_sources`. The demo is played aloud.
  void listen(std::string_view source);
  /// For a show that rests: an input then costs less, and is heard about a tenth of a second late.
  void set_unhurried(bool unhurried);
  /// Plays the tracks in order, round and round.
  void play(std::vector<Track> tracks);
  /// Gives more tracks the next numbers. They play once they are arranged.
  void add(std::vector<Track> tracks);
  /// Which tracks follow one another from now on. Without `repeat`, the last is followed by a pause
  /// at the start of the first.
  void arrange(std::vector<int> order, bool repeat);
  void toggle_pause();
  /// Goes forward, or back if `tracks` is negative. Ends a pause.
  void skip(int tracks);
  /// Leaves a pause as it is.
  void go_to(TrackPlace place);
  /// From 0 to 1. Only the speakers get quieter: the show hears the tracks as they are.
  void set_volume(float volume);
  /// It takes hold where the decoding has come to.
  void set_mixing(Mixing mixing);
  /// What is being heard, and that track's length in seconds, or 0.
  TrackPlace place() const;
  double track_length() const;

  /// What has sounded since the last call, given that `ticks` ticks have passed. While no device
  /// delivers, it is that many ticks' worth of stand-in. A quarter of a second at most. Valid
  /// until the next call.
  std::span<const StereoSample> take(int ticks);

  /// Valid until the next call of any member.
  const SoundStatus& status();
  std::vector<SoundEvent> take_events();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// "system", "demo", then the inputs. Blocks for about a second at most.
std::vector<SourceInfo> list_sources();

}  // namespace emberscope
