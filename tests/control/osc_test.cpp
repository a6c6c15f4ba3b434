#include "emberscope/control/osc/osc.hpp"

#include "emberscope/platform/descriptor.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

#include "control/osc/osc_pattern.hpp"
#include "emberscope/control/origin.hpp"
#include "emberscope/control/words/words.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "support/refusal.hpp"

namespace emberscope {
namespace {

using namespace std::string_literals;

std::string padded(std::string text) { return text.append(4 - text.size() % 4, '\0'); }

std::string text_message(const std::string& address, const std::string& text) {
  return padded(address) + padded(",s") + padded(text);
}

std::string bundle_of(const std::vector<std::string>& parts) {
  std::string bytes = padded("#bundle") + "timetag!";
  for (const std::string& part : parts)
    bytes += std::string{0, 0, static_cast<char>(part.size() / 256),
                         static_cast<char>(part.size() % 256)} +
             part;
  return bytes;
}

std::string effect_of(const OscMessage& message) {
  std::string effects;
  const std::string problem = refusal([&] {
    for (const Request& request : osc_requests(message, built_in_library())) {
      require_allowed(request, Origin::kNetwork);
      effects += (effects.empty() ? "" : "; ") + describe(request);
    }
  });
  return effects.empty() ? problem : effects;
}

/// A server on this machine, and a client of it.
class OscLink {
 public:
  void send(const std::string& packet) const {
    const sockaddr_in loopback{
        AF_INET, htons(static_cast<std::uint16_t>(server_.port())), {htonl(INADDR_LOOPBACK)}};
    ::sendto(client_.get(), packet.data(), packet.size(), 0,
             reinterpret_cast<const sockaddr*>(&loopback), sizeof loopback);
  }

  Requests poll() {
    Requests requests;
    server_.poll(built_in_library(), requests);
    return requests;
  }

 private:
  OscServer server_{"0"};
  platform::Descriptor client_{::socket(AF_INET, SOCK_DGRAM, 0)};
};

TEST(Osc, SettingsScenesAndActionsHaveAddresses) {
  EXPECT_EQ(effect_of({"/emberscope/flame/mode", "down"}), "Set flame to down");
  EXPECT_EQ(effect_of({"/emberscope/wave/size", 99.0F}), "Set wave size to 4");
  EXPECT_EQ(effect_of({"/emberscope/director/on", 0.0F}), "Turn off director");
  EXPECT_EQ(effect_of({"/emberscope/scene", "aurora"}), "Scene aurora");
  EXPECT_EQ(effect_of({"/emberscope/scene/aurora", 1.0F}), "Scene aurora");
  EXPECT_EQ(effect_of({"/emberscope/next/warp/mode", {}}), "Next warp");
  EXPECT_EQ(effect_of({"/emberscope/recall", 0.0F}), "Recall a slot");
  EXPECT_TRUE(osc_requests({"/emberscope/tap", 0.0F}, built_in_library()).empty())
      << "a button's release";
}

TEST(Osc, ANumberGoesToACommandThatTakesOne) {
  const auto asked = [](const char* address, float number) {
    return osc_requests({address, number}, built_in_library()).at(0);
  };
  EXPECT_EQ(std::get<SeekTo>(*part_of<TransportCommand>(asked("/emberscope/seek", 0))).seconds, 0);
  EXPECT_EQ(part_of<PlayTrack>(asked("/emberscope/play/track", 2))->row, 1);
}

TEST(Osc, CannotNameAFileWriteOneOrQuit) {
  for (const char* address :
       {"palette/name", "warp/mode", "message/image", "logo/image", "scene", "set/palette/name"}) {
    EXPECT_THAT(effect_of({"/emberscope/"s + address, "/tmp/a.map"}),
                HasSubstr("a file cannot be named"))
        << address;
  }
  for (const char* address : {"quit", "QUIT", "screenshot", "record", "store/1", "open/files",
                              "clear/queue", "export/scene"}) {
    EXPECT_THAT(effect_of({"/emberscope/"s + address, {}}),
                HasSubstr("cannot be done from the network"))
        << address;
  }
}

TEST(Osc, BundlesAreOpenedAndMalformedPacketsDropped) {
  const auto count_in = [](const std::string& bytes) {
    std::vector<char> packet{bytes.begin(), bytes.end()};
    std::deque<OscMessage> messages;
    decode_osc(packet, messages);
    return messages.size();
  };
  const std::string message = text_message("/a", "b");
  EXPECT_EQ(
      count_in(padded("#bundle") + "timetag!" + "\0\0\0\14"s + message + "\0\0\0\14"s + message),
      2);
  EXPECT_EQ(count_in(padded("#bundle") + "timetag!" + "\x7F\0\0\0"s + message), 0);
  for (std::size_t length = 0; length < message.size(); ++length)
    EXPECT_EQ(count_in(message.substr(0, length)), 0);
  EXPECT_EQ(count_in(padded("/a") + padded(",f") + "\x7F\xC0\0\0"s), 0) << "not a number";
  EXPECT_EQ(count_in(padded("/a") + padded(",")), 1) << "no argument";
  EXPECT_EQ(count_in(padded("/a") + padded(",b")), 0) << "a blob without its length";
}

TEST(Osc, EachKindOfArgumentIsReadAsWhatItIs) {
  using Argument = decltype(OscMessage::argument);
  const auto argument_of = [](const std::string& types, const std::string& data) {
    const std::string bytes = padded("/a") + padded(types) + data;
    std::vector<char> packet{bytes.begin(), bytes.end()};
    std::deque<OscMessage> messages;
    decode_osc(packet, messages);
    return messages.at(0).argument;
  };
  EXPECT_EQ(argument_of(",i", "\0\0\0\7"s), Argument{7.0F});
  EXPECT_EQ(argument_of(",h", "\0\0\0\0\0\0\0\7"s), Argument{7.0F});
  EXPECT_EQ(argument_of(",f", "\x3F\0\0\0"s), Argument{0.5F});
  EXPECT_EQ(argument_of(",d", "\x3F\xE0\0\0\0\0\0\0"s), Argument{0.5F});
  EXPECT_EQ(argument_of(",T", ""), Argument{1.0F});
  EXPECT_EQ(argument_of(",F", ""), Argument{0.0F});
  EXPECT_EQ(argument_of(",S", padded("up")), Argument{"up"});
  for (const char* types : {",", ",N", ",I"})
    EXPECT_EQ(argument_of(types, ""), Argument{}) << types;
  EXPECT_EQ(argument_of(",b", "\0\0\0\4blob"s), Argument{});
}

TEST(Osc, PatternsMatchAsTheSpecificationSays) {
  for (const char* pattern :
       {"/a/b-c", "/?/b?c", "/*/*", "/a/*b*-*c*", "/[a-c]/[!a][x-]c", "/[z-a]/B-C",
        "/{x,a}/{b,b-}c", "/a/b{,-}c", "//b-c", "/a//b-c", "//*"})
    EXPECT_TRUE(osc_matches(pattern, "/a/b-c")) << pattern;
  for (const char* pattern :
       {"/*", "/a?b-c", "/a[/]b-c", "/a[!x]b-c", "/{a/b}-c", "/a/b", "/a/b-c?", "/[!a]/b-c",
        "/[b-c]/b-c", "/[]/b-c", "/[a/b-c", "/{a/b-c", "//-c", "//a"})
    EXPECT_FALSE(osc_matches(pattern, "/a/b-c")) << pattern;
}

TEST(Osc, APatternReachesEveryAddressThatTakesItsArgument) {
  EXPECT_EQ(effect_of({"/emberscope/logo/[xy]", 0.5F}), "Set logo x to 0.5; Set logo y to 0.5");
  EXPECT_EQ(effect_of({"/emberscope/{flame,mirror}/*", "up-fast"}), "Set flame to up-fast");
  EXPECT_EQ(effect_of({"/*/scene/auror?", {}}), "Scene aurora");
  EXPECT_EQ(effect_of({"//beat/ha*", {}}), "Halve the tempo");
  EXPECT_THAT(effect_of({"/emberscope/z*", {}}), HasSubstr("matches no address"));
  EXPECT_THAT(effect_of({"/emberscope/qu*", {}}), HasSubstr("cannot be done from the network"));
  EXPECT_THAT(effect_of({'/' + std::string(300, '*'), {}}), HasSubstr("limit of 200"));
}

TEST(Osc, ALargeBundleArrivesWholeAndInOrderOverSeveralTicks) {
  std::vector<std::string> parts;
  std::vector<Value> sent;
  for (int delay = 0; delay < 1000; ++delay) {
    const std::string message = text_message("/emberscope/audio/delay", std::to_string(delay));
    parts.push_back(delay % 7 == 0 ? bundle_of({message}) : message);
    if (delay % 50 == 0) parts.push_back(text_message("/unknown", ""));
    sent.emplace_back(delay);
  }
  OscLink link;
  link.send(bundle_of(parts));
  std::vector<Value> received;
  for (int tick = 0; tick < 20; ++tick) {
    const Requests requests = link.poll();
    EXPECT_LE(requests.size(), 256);
    for (const Request& request : requests) received.push_back(part_of<Set>(request)->value);
  }
  EXPECT_TRUE(received == sent) << received.size();
}

TEST(Osc, AFloodOfWordsIsDrawnOnce) {
  OscLink link;
  for (int i = 0; i < 100; ++i) link.send(text_message("/emberscope/message/text", "hi"));
  EXPECT_EQ(link.poll().size(), 1);
  EXPECT_EQ(link.poll().size(), 0);
}

}  // namespace
}  // namespace emberscope
