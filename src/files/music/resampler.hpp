#pragma once

#include <tuple>
#include <vector>

#include "emberscope/music/sample.hpp"
#include "files/libav.hpp"

namespace emberscope {

/// Makes our stereo samples of decoded frames, whose rate and layout can change within a file.
class Resampler {
 public:
  /// Appends to `out`. Null drains what is held back.
  void convert(const AVFrame* frame, std::vector<StereoSample>& out);

 private:
  void configure(const AVFrame& frame);

  Handle<SwrContext, swr_free> context_;
  std::tuple<int, int, int, std::uint64_t> shape_;
};

}  // namespace emberscope
