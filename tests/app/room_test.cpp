#include "app/headless_show.hpp"
#include "emberscope/control/words/words.hpp"
#include "emberscope/platform/udp_socket.hpp"

namespace emberscope {
namespace {

class Phones : public Home {};
class Lights : public Home {};

TEST_F(Phones, NothingListensUntilTheHostAsksAndTheCodeShowsOnlyThen) {
  HeadlessShow show(folders);
  const auto phone = [&] { return show.application.snapshot().phone; };
  EXPECT_FALSE(phone().on);
  show.open_menu();
  show.click("Use a phone…");
  ASSERT_TRUE(show.soon([&] { return show.screen->find("QR code").has_value(); }));
  EXPECT_EQ(phone().place.host, "127.0.0.1");
  EXPECT_THAT(http_get(phone().place, "/", 100), HasSubstr("<html"));

  show.click("Party");
  show.click("Setup");
  EXPECT_FALSE(show.screen->find("QR code"));
  show.click("Wi-Fi, 127.0.0.1");
  show.click("tunnel");
  ASSERT_TRUE(show.soon([&] { return phone().place.host == "127.0.0.2"; }));
  const Endpoint place = phone().place;
  EXPECT_THAT(http_get(place, "/", 100), HasSubstr("<html"));

  show.click("Turn off");
  EXPECT_TRUE(show.soon([&] { return refusal([&] { http_get(place, "/", 1); }) != "(accepted)"; }));
}

TEST_F(Phones, TheKeyOutlastsARunUntilPhonesAreForgotten) {
  const auto key_of = [](HeadlessShow& show) {
    const std::string link = show.application.phone()->start_and_wait();
    return link.substr(link.find('#') + 1);
  };
  std::string first;
  std::string second;
  {
    HeadlessShow show(folders, {.sets = {"window.panels=true"}});
    first = key_of(show);
    show.click("Setup");
    show.click("Forget phones");
    second = key_of(show);
    EXPECT_THAT(show.notices() + show.screen->words(), Not(HasSubstr(second)));
  }
  HeadlessShow show(folders);
  EXPECT_EQ(first.size(), 32);
  EXPECT_NE(second, first);
  EXPECT_EQ(key_of(show), second);
}

TEST_F(Phones, APhoneCanDoWhatItsPageShowsAndNoMore) {
  const auto allowed = [](const Request& request) {
    return refusal([&] { require_allowed(request, Origin::kPhone); }) == "(accepted)";
  };
  std::vector<std::string_view> taken;
  for (const Setting& setting : setting_table()) {
    if (allowed(Set{&setting, setting.blank()}) || allowed(Step{&setting}))
      taken.push_back(setting.key);
  }
  HeadlessShow show(folders);
  const Lookup lookup{show.application.engine().library()};
  for (const Entry& action : action_words()) {
    if (allowed(parse_request(action.name, lookup))) taken.push_back(action.name);
  }
  EXPECT_THAT(taken, testing::UnorderedElementsAre(
                         "flame.mode", "master.brightness", "master.calm", "director.on",
                         "director.set", "message.text", "show.blackout", "player.volume",
                         "player.shuffle", "next scene", "previous scene", "back", "star", "undo",
                         "pause", "next track", "previous track"));
  for (const char* words :
       {"store 1", "ban silk", "remove track 1", "save scene mine", "delete scene silk"})
    EXPECT_FALSE(allowed(parse_request(words, lookup))) << words;

  // Nor by undo.
  show.ask("set flash.limit false");
  show.ask("set flash.limit true");
  EXPECT_TRUE(std::holds_alternative<Refusal>(show.ask("undo", Origin::kPhone)));
  EXPECT_EQ(show.setting("flash.limit"), "true");
  EXPECT_TRUE(
      std::holds_alternative<Refusal>(show.application.take(SetLights{}, Origin::kNetwork)));
}

TEST_F(Phones, TheGateWantsTheWholeKeyAndCountsEachSendersRequests) {
  PhoneGate gate{""};
  const Clock::time_point now = Clock::now();
  const auto request = [](const std::string& key, const std::string& sender = "a") {
    return HttpRequest{
        .sender = sender,
        .headers = {{"authorization", "Bearer " + key}, {"user-agent", "(iPhone; OS)"}}};
  };
  EXPECT_TRUE(gate.check_key(request(""), now));
  gate.set_key("abcd");
  for (const char* wrong : {"", "abc", "abcde", "ABCD", "bbcd"})
    EXPECT_TRUE(gate.check_key(request(wrong), now));
  EXPECT_THAT(gate.connected(now), testing::IsEmpty());
  EXPECT_FALSE(gate.check_key(request("abcd"), now));
  EXPECT_THAT(gate.connected(now), testing::ElementsAre("iPhone at a"));
  EXPECT_THAT(gate.connected(now + std::chrono::seconds{9}), testing::IsEmpty());

  int answered = 0;
  for (int i = 0; i < 1000; ++i) answered += gate.check_sender(request(""), now) ? 0 : 1;
  EXPECT_EQ(answered, PhoneGate::kRequestsASecond);
  EXPECT_FALSE(gate.check_sender(request("", "b"), now));
  EXPECT_FALSE(gate.check_sender(request(""), now + std::chrono::milliseconds{10}));
}

TEST_F(Phones, TheCodeNamesTheNetworkThatAPhoneIsLikeliestOn) {
  using enum platform::Network::Kind;
  const platform::Networks ranked{{"wlan0", "10.1.2.3", kWireless},
                                  {"eth1", "192.168.1.4", kWired},
                                  {"eth0", "203.0.113.9", kWired},
                                  {"wlan1", "169.254.7.7", kWireless},
                                  {"virbr0", "192.168.122.1", kVirtual}};
  EXPECT_EQ(likeliest_first({ranked.rbegin(), ranked.rend()}), ranked);
}

/// A DDP device on this machine.
class Strip {
 public:
  explicit Strip(int port = 0) : socket_({"127.0.0.1", port}) {}

  int port() const { return socket_.port(); }
  std::string address() const { return fmt::format("127.0.0.1:{}", port()); }
  /// The levels in the latest packet.
  const std::string& levels() {
    std::array<char, 2000> buffer{};
    while (const auto packet = socket_.receive(buffer))
      levels_.assign(packet->bytes.begin() + 10, packet->bytes.end());
    return levels_;
  }
  bool is_lit() { return levels().find_first_not_of('\0') != std::string::npos; }

 private:
  platform::UdpSocket socket_;
  std::string levels_;
};

Launch lit_launch() { return {.sets = {"audio.source=demo", "window.panels=true"}}; }

TEST_F(Lights, ATypedLightIsTestedSavedAndReleased) {
  Strip strip;
  {
    HeadlessShow show(folders, lit_launch());
    show.click("Setup");
    show.type("Or type an address", "no such:thing");
    show.click("Add");
    EXPECT_THAT(show.screen->words(), HasSubstr("is no"));
    show.type("Or type an address", strip.address());
    show.click("Add");
    show.type("LEDs/number", "20");
    show.click("Test pattern");
    using std::string_view_literals::operator""sv;
    EXPECT_TRUE(show.soon([&] {
      const std::string& levels = strip.levels();
      return levels.size() == 60 && levels.starts_with("\0\xFF\0"sv) &&
             levels.ends_with("\xFF\0\0"sv);
    }));
    show.click("Remove");
    EXPECT_TRUE(show.soon([&] { return !strip.is_lit(); }));
    show.press("Ctrl+Z");
    EXPECT_TRUE(show.soon([&] { return strip.is_lit(); }));
  }
  HeadlessShow show(folders, lit_launch());
  EXPECT_EQ(show.application.snapshot().lights.lights.at(0).light.count, 20);
}

TEST_F(Lights, AFoundLightWaitsForTheHostAndKeepsItsSettingsAtANewAddress) {
  scratch.write("config/lights.toml",
                "[[light]]\naddress = '127.0.0.1:9'\nserial = 'b'\ncount = 7\non = false\n");
  Launch launch = lit_launch();
  launch.findable = {
      {.address = parse_light_address("127.0.0.2:9"), .name = "Shelf", .serial = "a"},
      {.address = parse_light_address("127.0.0.3:9"), .name = "Bar", .serial = "b"}};
  HeadlessShow show(folders, launch);
  const auto lights = [&] { return show.application.snapshot().lights.lights; };
  show.click("Setup");
  show.run(2);
  EXPECT_FALSE(show.screen->find("Shelf, 60 LEDs"));
  show.click("Find lights");
  ASSERT_TRUE(show.soon([&] { return show.screen->find("Shelf, 60 LEDs").has_value(); }));
  EXPECT_EQ(lights().size(), 1);
  show.click("Use new address");
  show.click("Shelf, 60 LEDs/Add");
  ASSERT_EQ(lights().size(), 2);
  EXPECT_EQ(lights()[0].light.address, launch.findable[1].address);
  EXPECT_EQ(lights()[0].light.count, 7);
  EXPECT_EQ(lights()[1].light, launch.findable[0]);
}

TEST_F(Lights, AnAbsentLightIsReportedOnceAndPickedUpWhenItComes) {
  const int port = Strip{}.port();
  HeadlessShow show(folders, lit_launch());
  scratch.write(
      "config/lights.toml",
      fmt::format("[[light]]\nname = 'Shelf'\naddress = '127.0.0.1:{}'\ncount = 9\n", port));
  ASSERT_TRUE(show.soon(
      [&] { return show.notices().find("Shelf cannot be reached") != std::string::npos; }));
  ASSERT_TRUE(show.soon([&] { return show.notices().empty(); }));
  show.run(2);
  EXPECT_EQ(show.notices(), "");
  Strip strip{port};
  EXPECT_TRUE(show.soon([&] { return strip.is_lit(); }));
  show.ask("set show.blackout true");
  EXPECT_TRUE(show.soon([&] { return !strip.is_lit(); }));
}

TEST_F(Lights, WithTheWindowHiddenEveryTickKeepsItsTime) {
  const HeadlessShow show(folders, lit_launch());
  EXPECT_EQ(ticks_a_frame(attention_to(show.application, Need::kSmall)), 1);
  EXPECT_GT(ticks_a_frame(attention_to(show.application, Need::kNever)), 1);
}

}  // namespace
}  // namespace emberscope
