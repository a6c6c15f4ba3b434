#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "analysis/networks/weights.hpp"
#include "analysis/numbers.hpp"
#include "emberscope/base/math.hpp"

// The layers of training/layers.py. Each takes its weights from the front of `weights`.

namespace emberscope {

inline float logistic(float x) { return 1 / (1 + std::exp(-std::clamp(x, -20.0F, 20.0F))); }

template <std::size_t kCount>
Numbers<kCount> rectified(Numbers<kCount> values) {
  for (float& value : values) value = std::max(value, 0.0F);
  return values;
}

template <std::size_t kCount>
Numbers<kCount> softmax(Numbers<kCount> logits) {
  const float highest = std::ranges::max(logits);
  float total = 0;
  for (float& logit : logits) total += logit = std::exp(std::max(logit - highest, -30.0F));
  for (float& chance : logits) chance /= total;
  return logits;
}

/// Of whole numbers, which every processor multiplies eight or more at a time.
template <std::size_t kCount>
std::int32_t sum_of_products(std::span<const std::int16_t, kCount> weights,
                             const std::array<std::int16_t, kCount>& inputs) {
  std::int32_t sum = 0;
  for (std::size_t i = 0; i < kCount; ++i) sum += weights[i] * inputs[i];
  return sum;
}

template <std::size_t kOutputs, std::size_t kInputs>
Numbers<kOutputs> dense(Weights& weights, const Numbers<kInputs>& inputs) {
  constexpr float kWeightScale = 2048;
  constexpr float kLargestInput = 8192;  // The trainer checks that no sum can then overflow.
  float largest = 1;
  for (const float input : inputs) largest = std::max(largest, std::abs(input));
  const float scale = kLargestInput / largest;
  std::array<std::int16_t, kInputs> whole{};
  for (std::size_t i = 0; i < kInputs; ++i)
    whole[i] = static_cast<std::int16_t>(round_to_int(scale * inputs[i]));
  Numbers<kOutputs> outputs{};
  for (float& output : outputs) {
    const std::int32_t sum = sum_of_products(weights.subspan<1, kInputs>(), whole);
    output = (real(weights[0]) + real(sum) / scale) / kWeightScale;
    weights = weights.subspan(1 + kInputs);
  }
  return outputs;
}

/// A dense layer and LSTM layers. The dense one that follows is the caller's.
template <std::size_t kWidth, std::size_t kLayers>
class Recurrent {
 public:
  /// Once a frame.
  template <std::size_t kInputs>
  const Numbers<kWidth>& step(Weights& weights, const Numbers<kInputs>& inputs) {
    Numbers<kWidth> below = rectified(dense<kWidth>(weights, inputs));
    for (Memory& memory : memories_) {
      memory.take(dense<4 * kWidth>(weights, concatenated(below, memory.output)));
      below = memory.output;
    }
    return memories_.back().output;
  }

 private:
  struct Memory {
    Numbers<kWidth> cells{};
    Numbers<kWidth> output{};

    void take(const Numbers<4 * kWidth>& gates) {
      // Training never runs for hours, in which a cell could pile up more than it can forget.
      constexpr float kLargestCell = 100;
      // The hyperbolic tangent, in a third of the library's time.
      const auto squashed = [](float x) { return 2 * logistic(2 * x) - 1; };
      for (std::size_t i = 0; i < kWidth; ++i) {
        const float kept = logistic(gates[kWidth + i]) * cells[i];
        const float added = logistic(gates[i]) * squashed(gates[2 * kWidth + i]);
        cells[i] = std::clamp(kept + added, -kLargestCell, kLargestCell);
        output[i] = logistic(gates[3 * kWidth + i]) * squashed(cells[i]);
      }
    }
  };

  std::array<Memory, kLayers> memories_{};
};

}  // namespace emberscope
