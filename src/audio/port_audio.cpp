#include "audio/port_audio.hpp"

#include <portaudio.h>

#include <array>
#include <mutex>
#include <utility>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"
#include "emberscope/platform/sound_libraries.hpp"

namespace emberscope::audio {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr Seconds kCaptureLatency{0.02};
constexpr Seconds kUnhurriedLatency{0.16};
constexpr Seconds kPlaybackLatency{0.05};  // Any less underflows.
constexpr Seconds kLongestLatency{1};      // Beyond Bluetooth: a driver's nonsense.

/// PortAudio's lists of devices and streams are global, and have no lock of their own.
std::mutex port_audio_mutex;

void check(PaError result) {
  if (result != paNoError) throw Error("PortAudio: {}", Pa_GetErrorText(result));
}

bool is_windows_mme(const PaDeviceInfo& device) {
  return Pa_GetHostApiInfo(device.hostApi)->type == paMME;
}

/// Of MME's outputs only the first, the mapper, follows the default when that changes.
PaDeviceIndex default_output() {
  for (PaDeviceIndex device = 0; device < Pa_GetDeviceCount(); ++device) {
    const PaDeviceInfo& info = *Pa_GetDeviceInfo(device);
    if (info.maxOutputChannels > 0 && is_windows_mme(info)) return device;
  }
  return Pa_GetDefaultOutputDevice();
}

PaDeviceIndex direct_device(const Route& route) {
  if (!route.input) return default_output();
  for (PaDeviceIndex device = 0; device < Pa_GetDeviceCount(); ++device) {
    const PaDeviceInfo& info = *Pa_GetDeviceInfo(device);
    if (info.maxInputChannels > 0 && info.name == *route.input) return device;
  }
  return paNoDevice;
}

std::string description_of(const std::string& name) {
  // These stand for whatever the default input is, which their names do not give away.
  const bool is_alias =
      name == "default" || name == "sysdefault" || name == "pulse" || name == "pipewire";
  return is_alias ? name + " (usually the microphone)" : name;
}

}  // namespace

void close_stream(PaStream* stream) {
  const std::scoped_lock lock(port_audio_mutex);
  Pa_CloseStream(stream);  // Aborts it first.
}

PortAudio::PortAudio() {
  const std::scoped_lock lock(port_audio_mutex);
  initialised_ = Pa_Initialize() == paNoError;
}

PortAudio::~PortAudio() {
  const std::scoped_lock lock(port_audio_mutex);
  if (initialised_) Pa_Terminate();
}

std::vector<SourceInfo> PortAudio::inputs() const {
  const std::scoped_lock lock(port_audio_mutex);
  std::vector<SourceInfo> inputs;
  for (PaDeviceIndex device = 0; initialised_ && device < Pa_GetDeviceCount(); ++device) {
    const PaDeviceInfo& info = *Pa_GetDeviceInfo(device);
    if (info.maxInputChannels > 0) inputs.push_back({info.name, description_of(info.name)});
  }
  return inputs;
}

class PortAudioStream : public DeviceStream {
 public:
  PortAudioStream(const Route& route, std::shared_ptr<CaptureBuffer> capture,
                  std::shared_ptr<PlaybackBuffer> playback)
      : capture_(std::move(capture)), playback_(std::move(playback)) {
    open(route);
    if (const PaStreamInfo* info = Pa_GetStreamInfo(stream_.get())) {
      buffer_latency_ = Seconds(info->outputLatency);
    }
    last_block_.note();
    check(Pa_StartStream(stream_.get()));
  }

  bool alive() const override {
    return Pa_IsStreamActive(stream_.get()) == 1 && last_block_.recent();
  }

 private:
  void open(const Route& route) {
    const std::scoped_lock lock(port_audio_mutex);
    const Seconds capture_latency = route.unhurried ? kUnhurriedLatency : kCaptureLatency;
    PaStreamParameters wanted{
        .device = paUseHostApiSpecificDeviceSpecification,
        .channelCount = 2,
        .sampleFormat = paFloat32,
        .suggestedLatency = (capture_ ? capture_latency : kPlaybackLatency).count()};
    if (route.via == Route::Via::kDirect) {
      wanted.device = direct_device(route);
      if (wanted.device == paNoDevice) check(paDeviceUnavailable);
      const PaDeviceInfo& info = *Pa_GetDeviceInfo(wanted.device);
      if (playback_ && is_windows_mme(info)) wanted.suggestedLatency = info.defaultLowOutputLatency;
      mono_ = capture_ && info.maxInputChannels == 1;
      if (mono_) wanted.channelCount = 1;
      return check(try_to_open(wanted, route.block()));
    }
    for (const auto& by_name : platform::server_stream_infos(route.input)) {
      wanted.hostApiSpecificStreamInfo = by_name.get();
      if (try_to_open(wanted, route.block()) == paNoError) return;
    }
    check(paDeviceUnavailable);
  }

  PaError try_to_open(const PaStreamParameters& wanted, std::size_t block) {
    PaStream* stream = nullptr;
    const PaError result =
        Pa_OpenStream(&stream, capture_ ? &wanted : nullptr, capture_ ? nullptr : &wanted,
                      kSampleRate, static_cast<unsigned>(block), paNoFlag, on_block, this);
    if (result == paNoError) stream_.reset(stream);
    return result;
  }

  /// Real-time, as is all that it calls.
  static int on_block(const void* input, void* output, unsigned long frames,
                      const PaStreamCallbackTimeInfo* times, PaStreamCallbackFlags /*flags*/,
                      void* stream) {
    auto& self = *static_cast<PortAudioStream*>(stream);
    self.last_block_.note();
    if (output) {
      self.playback_->play({static_cast<StereoSample*>(output), frames}, self.latency(*times));
    } else if (self.mono_) {
      self.capture_mono({static_cast<const float*>(input), frames});
    } else {
      self.capture_->push({static_cast<const StereoSample*>(input), frames});
    }
    return paContinue;
  }

  void capture_mono(std::span<const float> block) noexcept {
    for (const float value : block) capture_->push(std::array{StereoSample{value, value}});
  }

  /// The driver's figure takes in the server and the device, where the driver has one.
  Clock::duration latency(const PaStreamCallbackTimeInfo& times) const noexcept {
    const Seconds reported(times.outputBufferDacTime - times.currentTime);
    const bool credible = reported > Seconds::zero() && reported < kLongestLatency;
    return std::chrono::duration_cast<Clock::duration>(credible ? reported : buffer_latency_);
  }

  std::shared_ptr<CaptureBuffer> capture_;
  std::shared_ptr<PlaybackBuffer> playback_;
  bool mono_ = false;
  Seconds buffer_latency_ = kPlaybackLatency;
  LastBlock last_block_;
  Handle<PaStream, close_stream> stream_;  // Last, so that the callback ends first.
};

std::unique_ptr<DeviceStream> open_stream(const Route& route,
                                          std::shared_ptr<CaptureBuffer> capture) {
  return std::make_unique<PortAudioStream>(route, std::move(capture), nullptr);
}

std::unique_ptr<DeviceStream> open_stream(const Route& route,
                                          std::shared_ptr<PlaybackBuffer> playback) {
  return std::make_unique<PortAudioStream>(route, nullptr, std::move(playback));
}

}  // namespace emberscope::audio
