// What real desktops do and a virtual one cannot show.

#include <gmock/gmock.h>

#include "control/midi/midi_system.hpp"
#include "support/fake_display.hpp"
#include "ui/windows/displays.hpp"
#include "ui/windows/refresh_policy.hpp"

namespace emberscope {
namespace {

TEST(Displays, WhereATickIsWholeRefreshesNoPictureIsUneven) {
  for (const double hertz : {59.94, 60.0, 60.05, 119.88, 120.0, 240.0}) {
    for (const double phase : {0.0, 0.2, 0.45, 0.7, 0.9}) {
      const Evenness run = evenness_at(hertz, true, phase);
      EXPECT_EQ(run.uneven_share, 0) << hertz << ' ' << phase;
      EXPECT_NEAR(run.ticks_a_second, 60, 0.08) << hertz;
      EXPECT_LT(run.delay_ms, 12) << hertz << ' ' << phase;
    }
  }
  EXPECT_GT(evenness_at(119.88, false).uneven_share, 0.02);
}

TEST(Displays, AtOtherRatesTheTicksKeepTheirOwnTime) {
  for (const double hertz : {30.0, 50.0, 75.0, 144.0})
    EXPECT_NEAR(evenness_at(hertz, true).ticks_a_second, 60, 0.02) << hertz;
}

TEST(Displays, AWindowThatMayBeCoveredWaitsForNoRefresh) {
  RefreshPolicy wayland{true};
  EXPECT_FALSE(wayland.waits());
  wayland.note_focus(true);
  EXPECT_TRUE(wayland.waits());
  wayland.note_focus(false);
  EXPECT_FALSE(wayland.waits());

  RefreshPolicy other{false};
  other.note_wait(std::chrono::milliseconds{34});
  EXPECT_TRUE(other.waits());
  other.note_wait(std::chrono::milliseconds{167});
  other.note_wait({});
  EXPECT_FALSE(other.waits());
  other.note_focus(true);
  EXPECT_TRUE(other.waits());
}

TEST(Displays, AWindowOverScaledDisplaysCoversTheirPixelsAndNoMore) {
  const DisplayPlace laptop{{0, 0, {1280, 720}}, 1.5F};
  EXPECT_EQ(place_over(std::array{laptop, DisplayPlace{{1920, 0, {1920, 1080}}}}),
            (Rect{0, 0, {2560, 720}}));
  EXPECT_EQ(place_over(std::array{laptop, DisplayPlace{{-1024, 0, {1024, 768}}}}),
            (Rect{-1024, 0, {2944, 1080}}));
}

/// Its ports are exclusive, and one that is called "busy" is another program's.
struct FakeMidiDriver : MidiDriver {
  struct Port : MidiPort {
    std::shared_ptr<int> counted;
  };

  std::vector<std::string> port_names() override { return names; }
  std::unique_ptr<MidiPort> open(std::size_t index, Listener /*listener*/) override {
    if (names.at(index) == "busy") return nullptr;
    auto port = std::make_unique<Port>();
    port->counted = ports;
    ++opened;
    return port;
  }

  std::vector<std::string> names{"busy", "deck", "pads", "pads"};
  std::shared_ptr<int> ports = std::make_shared<int>();
  int opened = 0;
};

TEST(MidiPorts, OnlyTheChosenAreHeldAndABusyOneHidesNoOther) {
  using enum MidiPortStatus::State;
  using Ports = std::vector<MidiPortStatus>;
  auto owned = std::make_unique<FakeMidiDriver>();
  FakeMidiDriver& driver = *owned;
  const auto held = [&] { return driver.ports.use_count() - 1; };
  MidiSystem system{std::move(owned), [](const std::string&) { return MidiDriver::Listener{}; }};

  system.refresh(ports_to_open("auto", {.exclusive = true}));
  EXPECT_EQ(driver.opened, 0);
  EXPECT_EQ(system.refresh(ports_to_open("none", {.exclusive = true, .learning = true})),
            (Ports{{"busy", kBusy}, {"deck", kOpen}, {"pads", kOpen}, {"pads #2", kOpen}}));
  const MidiPortChoice chosen =
      ports_to_open(midi_ports_text({"pads", "elsewhere"}), {.exclusive = true, .in_use = true});
  system.refresh(chosen);
  EXPECT_EQ(held(), 1);

  driver.names = {"pads"};
  EXPECT_EQ(system.refresh(chosen), (Ports{{"pads", kOpen}}));
  EXPECT_EQ(driver.opened, 3) << "one that has only moved up the list stays open";
  driver.names.clear();
  system.refresh(chosen);
  EXPECT_EQ(held(), 0);
}

TEST(MidiPorts, AllAreHeardWhereTheyAreSharedOrBindingsAlreadyNeedThem) {
  EXPECT_EQ(ports_to_open("Auto", {}), std::nullopt);
  EXPECT_EQ(ports_to_open("auto", {.exclusive = true, .in_use = true}), std::nullopt);
}

}  // namespace
}  // namespace emberscope
