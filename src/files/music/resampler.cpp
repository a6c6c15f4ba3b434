#include "files/music/resampler.hpp"

#include <algorithm>

namespace emberscope {
namespace {

using Converter = Handle<SwrContext, swr_free>;

Converter converter_for(const AVFrame& frame, std::uint64_t speakers) {
  AVChannelLayout stereo{};
  AVChannelLayout layout{};
  av_channel_layout_default(&stereo, 2);
  av_channel_layout_from_mask(&layout, speakers);
  SwrContext* context = nullptr;
  swr_alloc_set_opts2(&context, &stereo, AV_SAMPLE_FMT_FLT, kSampleRate, &layout,
                      static_cast<AVSampleFormat>(frame.format), frame.sample_rate, 0, nullptr);
  return Converter{context};
}

/// The library's weights are those of ITU-R BS.775, here scaled so that their sum cannot clip.
/// Null for speakers that it has no weights for.
Converter standard_mix(const AVFrame& frame) {
  AVChannelLayout layout = frame.ch_layout;
  if (layout.order != AV_CHANNEL_ORDER_NATIVE)
    av_channel_layout_default(&layout, frame.ch_layout.nb_channels);
  constexpr std::uint64_t kWeighted = (AV_CH_SIDE_RIGHT << 1U) - 1;
  if (layout.order != AV_CHANNEL_ORDER_NATIVE || (layout.u.mask & ~kWeighted) != 0) return nullptr;
  Converter converter = converter_for(frame, layout.u.mask);
  if (!converter) return nullptr;
  av_opt_set_double(converter.get(), "rematrix_maxval", 1, 0);
  return swr_init(converter.get()) < 0 ? nullptr : std::move(converter);
}

/// Channels go left and right by turns.
Converter alternating_mix(const AVFrame& frame) {
  const int channels = frame.ch_layout.nb_channels;
  Converter converter = channels < 64 ? converter_for(frame, (1ULL << channels) - 1) : nullptr;
  if (!converter) return nullptr;
  const int a_side = (channels + 1) / 2;
  std::vector<double> matrix(2 * static_cast<std::size_t>(channels));
  for (int i = 0; i < std::max(channels, 2); ++i)
    matrix[i % 2 * channels + i % channels] = 1.0 / a_side;
  swr_set_matrix(converter.get(), matrix.data(), channels);
  return swr_init(converter.get()) < 0 ? nullptr : std::move(converter);
}

}  // namespace

void Resampler::convert(const AVFrame* frame, std::vector<StereoSample>& out) {
  if (frame) configure(*frame);
  if (!context_) return;
  const int count = frame ? frame->nb_samples : 0;
  const int room = std::max(swr_get_out_samples(context_.get(), count), 0);
  const std::size_t start = out.size();
  out.resize(start + room);
  auto* target = reinterpret_cast<std::uint8_t*>(out.data() + start);
  const auto** source = frame ? const_cast<const std::uint8_t**>(frame->extended_data) : nullptr;
  out.resize(start + std::max(swr_convert(context_.get(), &target, room, source, count), 0));
}

void Resampler::configure(const AVFrame& frame) {
  constexpr int kLowestRate = 100;  // Below it, one frame would become hours.
  const std::tuple shape{frame.format, frame.sample_rate, frame.ch_layout.nb_channels,
                         av_channel_layout_subset(&frame.ch_layout, UINT64_MAX)};
  if (shape == shape_) return;
  shape_ = shape;
  context_.reset();
  if (frame.sample_rate < kLowestRate || frame.ch_layout.nb_channels < 1) return;
  context_ = standard_mix(frame);
  if (!context_) context_ = alternating_mix(frame);
}

}  // namespace emberscope
