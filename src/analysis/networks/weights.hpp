#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace emberscope {

enum class NetworkName { kBeats, kBeatsAhead, kDrums, kLead };

/// Layer by layer, each output's bias and then its weights, as training/layers.py writes them.
using Weights = std::span<const std::int16_t>;

/// A file of the folder `weights`, built into the program.
std::string_view weights_file(NetworkName network);

/// The first call allocates.
template <NetworkName kNetwork>
Weights weights_of() {
  static const std::vector<std::int16_t> weights = [] {
    const std::string_view bytes = weights_file(kNetwork);
    std::vector<std::int16_t> numbers(bytes.size() / 2);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      numbers[i] = static_cast<std::int16_t>(static_cast<unsigned char>(bytes[2 * i]) +
                                             256 * static_cast<unsigned char>(bytes[2 * i + 1]));
    }
    return numbers;
  }();
  return weights;
}

}  // namespace emberscope
