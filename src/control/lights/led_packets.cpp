#include "emberscope/control/lights/led_packets.hpp"

#include <algorithm>
#include <iterator>

#include "emberscope/platform/secrets.hpp"

namespace emberscope {
namespace {

std::string big_endian(std::size_t number, int bytes) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(number >> (8 * bytes));
  return text;
}

/// One of sACN's three layers, each of which holds the next.
std::string sacn_layer(const std::string& content) {
  return big_endian(0x7000U | (content.size() + 2), 2) + content;
}

std::string padded(std::string text, std::size_t bytes) {
  text.resize(bytes);
  return text;
}

}  // namespace

LedPackets::LedPackets(LightAddress address) : address_(std::move(address)) {
  platform::fill_with_secret_bytes(sender_);
  sender_[6] = (sender_[6] & 0x0FU) | 0x40U;  // These mark a random UUID.
  sender_[8] = (sender_[8] & 0x3FU) | 0x80U;
}

/// Three times, in case one is lost. A receiver ignores the levels in sACN's last packets.
std::vector<std::string> LedPackets::releasing(std::size_t count) {
  std::vector<std::string> all;
  for (const bool ends : {false, true, true, true})
    std::ranges::move(packets(LedLevels(count), ends), std::back_inserter(all));
  return all;
}

std::vector<std::string> LedPackets::packets(const LedLevels& levels, bool ends) {
  constexpr std::size_t kLedsInDdp = 480;
  std::string channels;
  for (const auto [red, green, blue] : levels)
    channels += {static_cast<char>(red), static_cast<char>(green), static_cast<char>(blue)};
  const bool is_ddp = address_.protocol == LightProtocol::kDdp;
  const std::size_t most = 3 * (is_ddp ? kLedsInDdp : LightAddress::kLedsInUniverse);
  std::vector<std::string> made;
  for (std::size_t offset = 0; offset < channels.size(); offset += most) {
    const std::string_view part = std::string_view{channels}.substr(offset, most);
    made.push_back(
        is_ddp ? ddp_packet(part, offset, offset + most >= channels.size())
               : sacn_packet(part, address_.universe + static_cast<int>(made.size()), ends));
  }
  ++pictures_;
  return made;
}

std::string LedPackets::ddp_packet(std::string_view channels, std::size_t offset, bool last) const {
  constexpr unsigned kVersion1 = 0x40;
  constexpr unsigned kShowNow = 0x01;
  constexpr unsigned kRgbBytes = 0x0B;
  constexpr unsigned kDisplay = 1;
  return big_endian(last ? kVersion1 | kShowNow : kVersion1, 1) +
         big_endian(pictures_ % 15 + 1, 1) + big_endian(kRgbBytes, 1) + big_endian(kDisplay, 1) +
         big_endian(offset, 4) + big_endian(channels.size(), 2) + std::string{channels};
}

std::string LedPackets::sacn_packet(std::string_view channels, int universe, bool ends) const {
  constexpr unsigned kRootOfData = 4;
  constexpr unsigned kDataPacket = 2;
  constexpr unsigned kUsualPriority = 100;
  constexpr unsigned kStreamEnds = 0x40;
  constexpr unsigned kSetBytes = 0x02A1;
  const std::string values = '\0' + std::string{channels};  // After DMX's start code.
  // From address 0, in steps of 1.
  const std::string data = sacn_layer(big_endian(kSetBytes, 2) + big_endian(0, 2) +
                                      big_endian(1, 2) + big_endian(values.size(), 2) + values);
  const std::string framing =
      sacn_layer(big_endian(kDataPacket, 4) + padded("emberscope", 64) +
                 big_endian(kUsualPriority, 1) + big_endian(0, 2) + big_endian(pictures_, 1) +
                 big_endian(ends ? kStreamEnds : 0, 1) + big_endian(universe, 2) + data);
  return big_endian(16, 2) + big_endian(0, 2) + padded("ASC-E1.17", 12) +
         sacn_layer(big_endian(kRootOfData, 4) + std::string(sender_.begin(), sender_.end()) +
                    framing);
}

}  // namespace emberscope
