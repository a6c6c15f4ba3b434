#include "emberscope/control/osc.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

#include "emberscope/control/words.hpp"
#include "emberscope/files/library_files.hpp"
#include "support/refusal.hpp"

namespace emberscope {
namespace {

using namespace std::string_literals;

std::string padded(std::string text) { return text.append(4 - text.size() % 4, '\0'); }

std::string text_message(const std::string& address, const std::string& text) {
  return padded(address) + padded(",s") + padded(text);
}

std::string effect_of(const OscMessage& message) {
  std::optional<Command> command;
  const std::string problem = refusal([&] { command = osc_command(message, built_in_library()); });
  return command ? describe(*command) : problem;
}

TEST(Osc, SettingsScenesAndActionsHaveAddresses) {
  EXPECT_EQ(effect_of({"/emberscope/flame/mode", "down"}), "Set flame to down");
  EXPECT_EQ(effect_of({"/emberscope/wave/size", 99.0F}), "Set wave size to 4");
  EXPECT_EQ(effect_of({"/emberscope/director/on", 0.0F}), "Turn off director");
  EXPECT_EQ(effect_of({"/emberscope/scene", "aurora"}), "Scene aurora");
  EXPECT_EQ(effect_of({"/emberscope/scene/aurora", 1.0F}), "Scene aurora");
  EXPECT_EQ(effect_of({"/emberscope/next/warp/mode", {}}), "Next warp");
  EXPECT_EQ(effect_of({"/emberscope/recall", 0.0F}), "Recall a slot");
  EXPECT_FALSE(osc_command({"/emberscope/tap", 0.0F}, built_in_library())) << "a button's release";
}

TEST(Osc, CannotNameAFileWriteOneOrQuit) {
  for (const char* address :
       {"palette/name", "warp/mode", "message/image", "logo/image", "scene", "set/palette/name"}) {
    EXPECT_THAT(effect_of({"/emberscope/"s + address, "/tmp/a.map"}),
                HasSubstr("a file cannot be named"))
        << address;
  }
  for (const char* address : {"quit", "QUIT", "screenshot", "record", "store/1", "open/files"}) {
    EXPECT_THAT(effect_of({"/emberscope/"s + address, {}}), HasSubstr("cannot be done over OSC"))
        << address;
  }
}

TEST(Osc, BundlesAreOpenedAndMalformedPacketsDropped) {
  const auto count_in = [](const std::string& bytes) {
    std::vector<char> packet{bytes.begin(), bytes.end()};
    std::vector<OscMessage> messages;
    decode_osc(packet, 64, messages);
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
    std::vector<OscMessage> messages;
    decode_osc(packet, 1, messages);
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

TEST(Osc, AFloodGivesOnlyAFewCommandsATick) {
  OscServer server{"0"};
  const platform::Descriptor client{::socket(AF_INET, SOCK_DGRAM, 0)};
  const sockaddr_in loopback{
      AF_INET, htons(static_cast<std::uint16_t>(server.port())), {htonl(INADDR_LOOPBACK)}};
  const auto commands_from = [&](const std::string& packet) {
    for (int i = 0; i < 100; ++i) {
      ::sendto(client.get(), packet.data(), packet.size(), 0,
               reinterpret_cast<const sockaddr*>(&loopback), sizeof loopback);
    }
    std::vector<std::size_t> counts;
    for (int tick = 0; tick < 3; ++tick) {
      Commands commands;
      server.poll(built_in_library(), commands);
      counts.push_back(commands.size());
    }
    return counts;
  };
  EXPECT_THAT(commands_from(text_message("/emberscope/scene", "sun")), ElementsAre(64, 36, 0));
  EXPECT_THAT(commands_from(text_message("/emberscope/message/text", "hi")), ElementsAre(1, 0, 0));
}

}  // namespace
}  // namespace emberscope
