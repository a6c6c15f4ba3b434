#include "emberscope/control/midi/midi_clock.hpp"
#include "emberscope/control/midi/midi_map.hpp"
#include "emberscope/control/words/words.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "support/refusal.hpp"

namespace emberscope {
namespace {

using Bytes = std::vector<std::uint8_t>;

class Midi : public testing::Test {
 protected:
  void bind(std::string_view control, std::string_view words) {
    map_.apply(parse_midi_binding(parse_midi_control(control), words, {built_in_library()}));
  }

  std::optional<Request> request_for(const Bytes& bytes) {
    const auto message = decode_midi(bytes);
    return message ? map_.translate(std::get<MidiEvent>(*message), built_in_library())
                   : std::nullopt;
  }

  std::string sent(const Bytes& bytes) {
    const auto request = request_for(bytes);
    return request ? describe(*request) : "nothing";
  }

 private:
  MidiMap map_;
};

TEST_F(Midi, AKnobSweepsASettingAndAPadPressesOnce) {
  bind("CC 2 7", "set doom.wind");
  bind("cc 1 8", "tap");
  bind("note 10 36", "set director.on");
  EXPECT_EQ(sent({0xB1, 7, 0}), "Set doom wind to -8");
  EXPECT_EQ(sent({0xB1, 7, 127}), "Set doom wind to 8");
  EXPECT_EQ(sent({0xB0, 7, 127}), "nothing");
  EXPECT_EQ(sent({0xB0, 8, 100}), "Tap the tempo");
  EXPECT_EQ(sent({0xB0, 8, 101}), "nothing");
  EXPECT_EQ(sent({0x99, 36, 90}), "Hold the scene, or let go");
  EXPECT_EQ(sent({0x99, 36, 0}), "nothing");
}

TEST_F(Midi, PitchBendIsAKnobWithItsLowByteFirst) {
  bind("bend 3", "set audio.delay");
  EXPECT_EQ(sent({0xE2, 0, 0}), "Set audio delay to 0");
  EXPECT_EQ(sent({0xE2, 127, 0}), "Set audio delay to 8");
  EXPECT_EQ(sent({0xE2, 0, 64}), "Set audio delay to 500");
  EXPECT_EQ(sent({0xE2, 127, 127}), "Set audio delay to 1000");
  bind("bend 3", "next scene");
  EXPECT_EQ(sent({0xE2, 0, 64}), "nothing") << "at rest";
  EXPECT_EQ(sent({0xE2, 0, 120}), "Next scene");
}

TEST_F(Midi, AnEncoderMovesASettingFromWhereItIsInEachMakersCode) {
  const auto clicks = [&](std::uint8_t value) {
    const Step step = *part_of<Step>(request_for({0xB0, 16, value}).value_or(Step{nullptr, 0}));
    return real(step.by) * step.notches * 4;
  };
  bind("encoder 1 16", "set wave.size");
  EXPECT_THAT((std::array{clicks(1), clicks(5), clicks(127), clicks(125), clicks(65), clicks(67),
                          clicks(0)}),
              ElementsAre(1, 5, -1, -3, -1, -3, 0));
  bind("encoder-64 1 16", "set wave.size");
  EXPECT_THAT((std::array{clicks(65), clicks(68), clicks(63), clicks(64)}),
              ElementsAre(1, 4, -1, 0));
  bind("encoder 1 16", "next scene");
  EXPECT_EQ(sent({0xB0, 16, 1}), "Next scene");
  EXPECT_EQ(sent({0xB0, 16, 127}), "Previous scene");
}

TEST(MidiControls, AreWrittenAsTheyAreRead) {
  for (const char* text : {"note 10 36", "bend 16", "cc 1 0", "encoder 2 127", "encoder-64 1 1"})
    EXPECT_EQ(to_text(parse_midi_control(text)), text);
  for (const char* text : {"bend 1 5", "cc 1", "cc 17 1", "encoder 1 128", "wheel 1"})
    EXPECT_THROW(parse_midi_control(text), Error) << text;
}

TEST(MidiControls, AnEncoderIsToldFromAKnobAndAButtonByWhatItSends) {
  using enum MidiControl::Kind;
  EXPECT_EQ(kind_of_knob(std::array{1, 2, 1, 1, 1}), kEncoder);
  EXPECT_EQ(kind_of_knob(std::array{65, 65, 65}), kEncoder64);
  EXPECT_EQ(kind_of_knob(std::array{62, 63, 64, 65, 64, 65}), std::nullopt);
  EXPECT_EQ(kind_of_knob(std::vector(50, 127)), kKnob);
}

class ClockedMidi : public testing::Test {
 protected:
  void send(const Bytes& bytes, int port = 1) {
    auto message = std::get<ClockMessage>(decode_midi(bytes).value_or(MidiEvent{}));
    message.time = now;
    message.port = port;
    clock.hear(message);
  }

  /// At 125 BPM. It ends on the last.
  void pulses(int count) {
    for (int i = 0; i < count; ++i) {
      now += std::chrono::milliseconds{20};
      send({0xF8});
      send({0xF8}, 2);  // Another machine passes them on.
    }
  }

  BeatCount count() const { return clock.count(now).value_or(BeatCount{-1, 0}); }

  MidiClock clock;
  Clock::time_point now{std::chrono::hours{1}};
};

TEST_F(ClockedMidi, TheFirstPulseAfterAStartIsTheDownbeat) {
  pulses(31);
  EXPECT_FLOAT_EQ(count().bpm, 125);
  send({0xFA});
  pulses(1);
  EXPECT_EQ(count().beats, 0);
  pulses(5 * 24);
  now += std::chrono::milliseconds{10};
  EXPECT_NEAR(count().beats, 5 + 0.5 / 24, 1e-6);
}

TEST_F(ClockedMidi, AStopHoldsThePlaceAndASongPositionMovesIt) {
  send({0xFA});
  pulses(24);
  send({0xFC});
  pulses(100);
  EXPECT_FALSE(clock.count(now));
  send({0xFB});
  pulses(1);
  EXPECT_EQ(count().beats, 1);
  send({0xFC});
  send({0xF2, 8, 1});
  send({0xFB});
  pulses(1);
  EXPECT_EQ(count().beats, (128 + 8) / 4);
}

TEST_F(ClockedMidi, AClockThatFallsSilentIsLetGo) {
  pulses(30);
  now += std::chrono::milliseconds{300};
  EXPECT_FALSE(clock.count(now));
}

}  // namespace
}  // namespace emberscope
