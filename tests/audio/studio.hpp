#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "emberscope/audio/sound.hpp"

namespace emberscope::audio {

/// A helper program, which dies with this object or with the test.
class Program {
 public:
  explicit Program(std::vector<std::string> words,
                   const std::filesystem::path& output = "/dev/null");
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void signal(int number) const;
  bool succeeds();

 private:
  pid_t id_;
};

/// A Sound in a world of its own: the only server and the only ALSA devices that it can reach are
/// the test's. The server has the sink "speakers", and "mic", which hears the sink "mic_feed".
class Studio : public testing::Test {
 protected:
  /// The steady levels by which a test tells what it is hearing.
  static constexpr float kSpeakers = 0.125F;
  static constexpr float kHeadphones = 0.25F;
  static constexpr float kMicrophone = 0.75F;

  void SetUp() override;
  void TearDown() override;

  void start_server();
  /// Starts a server that only ALSA can find: its devices "card" (the microphone) and "default".
  void plug_in_sound_card();
  void plug_in_headphones();
  void unplug_headphones();
  /// Ends all humming but the microphone's, which the server would carry over to `sink`.
  void make_default(const std::string& sink);
  /// Runs pactl, and returns what it prints.
  std::string pactl(std::vector<std::string> words);
  void hum(const std::string& sink, float level);
  /// The ids of the streams that this process records.
  std::vector<std::string> recordings();

  /// These run the show at its real pace until the thing happens.
  bool hears(float level);
  bool reaches(SoundState state);
  bool lists(const std::string& source);
  bool speakers_sound(float level, const std::string& sink = "speakers");
  void tick();

  std::optional<Program> server;
  std::optional<Sound> sound;
  std::vector<StereoSample> samples;  ///< Of the last tick.
  float loudest = 0;
  std::vector<std::string> new_devices;

 private:
  void start_on(const std::string& socket);
  template <typename Condition>
  bool tick_until(Condition condition);

  std::string address_;
  std::string headphones_;
  std::map<std::string, Program> hums_;  ///< By sink.
};

/// For what needs libpulse.
class ServerStudio : public Studio {
 protected:
  void SetUp() override;
};

}  // namespace emberscope::audio
