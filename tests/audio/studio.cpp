#include "audio/studio.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>
#include <sstream>
#include <utility>

#include "audio/tracks.hpp"

namespace emberscope::audio {
namespace {

constexpr std::chrono::microseconds kTickTime{1'000'000 / kTickRate};

constexpr std::string_view kAlsaConfig = R"(
pcm.pulse {{
  @args [ DEVICE ]
  @args.DEVICE {{ type string default "" }}
  type pulse
  device $DEVICE
}}
pcm.card {{ type pulse server "unix:{0}/card" device "mic" }}
pcm.default {{ type pulse server "unix:{0}/card" }}
)";

/// Cuts every tie to the developer's own sound. It is made once, as the libraries read it once.
class PrivateFolder {
 public:
  PrivateFolder() {
    std::string name = "/tmp/emberscope-sound.XXXXXX";  // A socket's path must be short.
    if (!mkdtemp(name.data())) throw Error("cannot make {}", name);
    path_ = name;
    std::ofstream(path_ / "alsa.conf") << fmt::format(kAlsaConfig, name);
    std::ofstream(path_ / "client.conf") << "autospawn = no\n";

    for (const char* variable : {"DISPLAY", "PULSE_SINK", "PULSE_SOURCE", "PULSE_LATENCY_MSEC",
                                 "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH", "PIPEWIRE_REMOTE"}) {
      unsetenv(variable);
    }
    for (const char* variable :
         {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PIPEWIRE_RUNTIME_DIR"}) {
      setenv(variable, name.c_str(), 1);
    }
    setenv("ALSA_CONFIG_PATH", (name + "/alsa.conf").c_str(), 1);
    setenv("PULSE_CLIENTCONFIG", (name + "/client.conf").c_str(), 1);
    setenv("PULSE_COOKIE", (name + "/cookie").c_str(), 1);
    setenv("PULSE_SERVER", ("unix:" + name + "/server").c_str(), 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", ("unix:path=" + name + "/no-bus").c_str(), 1);
    setenv("JACK_DEFAULT_SERVER", path_.filename().c_str(), 1);
    setenv("JACK_NO_START_SERVER", "1", 1);
    setenv("LC_ALL", "C", 1);  // pactl translates its lists.
  }

  ~PrivateFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  PrivateFolder(const PrivateFolder&) = delete;
  PrivateFolder& operator=(const PrivateFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

const std::filesystem::path& folder() {
  static const PrivateFolder private_folder;
  return private_folder.path();
}

std::string contents_of(const std::filesystem::path& file) {
  return (std::ostringstream() << std::ifstream(file).rdbuf()).str();
}

std::string null_sink(const std::string& name) {
  return fmt::format(
      "sink_name={0} sink_properties=device.description={0} format=float32le rate=48000 "
      "norewinds=1",
      name);
}

bool near(float a, float b) { return std::abs(a - b) < 0.001F; }

}  // namespace

Program::Program(std::vector<std::string> words, const std::filesystem::path& output) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  id_ = fork();
  if (id_ < 0) throw Error("cannot start {}", words[0]);
  if (id_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(open(output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
  dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  execvp(arguments[0], arguments.data());
  _exit(127);
}

Program::~Program() {
  signal(SIGKILL);
  succeeds();
}

void Program::signal(int number) const {
  if (id_ > 0) kill(id_, number);
}

bool Program::succeeds() {
  int status = -1;
  if (id_ > 0) waitpid(std::exchange(id_, 0), &status, 0);
  return status == 0;
}

void Studio::SetUp() {
  if (std::filesystem::exists("/dev/dsp")) GTEST_SKIP() << "nothing hides OSS from PortAudio";
  folder();
  testing::internal::CaptureStderr();
  sound.emplace();
}

void Studio::TearDown() {
  if (IsSkipped()) return;
  sound.reset();
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

void ServerStudio::SetUp() {
#ifdef EMBERSCOPE_PULSE
  Studio::SetUp();
#else
  GTEST_SKIP() << "built without libpulse";
#endif
}

void Studio::start_server() { start_on("server"); }
void Studio::plug_in_sound_card() { start_on("card"); }

void Studio::start_on(const std::string& socket) {
  const std::string path = folder() / socket;
  address_ = "--server=unix:" + path;
  // -n skips the system's start-up script, so no hardware is touched.
  std::ofstream(folder() / "start.pa")
      << "load-module module-null-sink " << null_sink("speakers") << '\n'
      << "load-module module-null-sink " << null_sink("mic_feed") << '\n'
      << "load-module module-remap-source master=mic_feed.monitor source_name=mic\n"
      << "set-default-sink speakers\nset-default-source mic\n"
      << "load-module module-native-protocol-unix auth-anonymous=1 socket=" << path << '\n';
  server.emplace(std::vector<std::string>{"pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no",
                                          "--exit-idle-time=-1", "--realtime=no",
                                          "--high-priority=no", "--file", folder() / "start.pa"});
  const auto answers = [&] { return Program({"pactl", address_, "info"}).succeeds(); };
  if (!eventually(answers, kTickTime)) throw Error("these tests need pulseaudio and pactl");
  hum("mic_feed", kMicrophone);
}

void Studio::plug_in_headphones() {
  std::istringstream(pactl({"load-module", "module-null-sink", null_sink("headphones")})) >>
      headphones_;
}

void Studio::unplug_headphones() {
  hums_.erase("headphones");
  pactl({"unload-module", headphones_});
}

void Studio::make_default(const std::string& sink) {
  std::erase_if(hums_, [](const auto& hum) { return hum.first != "mic_feed"; });
  pactl({"set-default-sink", sink});
}

std::string Studio::pactl(std::vector<std::string> words) {
  words.insert(words.begin(), {"pactl", address_});
  EXPECT_TRUE(Program(words, folder() / "pactl.out").succeeds()) << words[2];
  return contents_of(folder() / "pactl.out");
}

void Studio::hum(const std::string& sink, float level) {
  constexpr int kSeconds = 60;
  // One byte a sample keeps the file small; 128 is zero.
  const std::filesystem::path file = folder() / fmt::format("{}.raw", level);
  if (!exists(file)) {
    std::ofstream(file) << std::string(kSeconds * kSampleRate,
                                       static_cast<char>(128 + static_cast<int>(128 * level)));
  }
  hums_.erase(sink);
  hums_.try_emplace(
      sink, std::vector<std::string>{"pacat", address_, "--device=" + sink, "--format=u8",
                                     "--rate=48000", "--channels=1", "--latency-msec=50", file});
}

std::vector<std::string> Studio::recordings() {
  std::vector<std::string> ids;
  const std::string ours = fmt::format("application.process.id = \"{}\"", getpid());
  std::istringstream lines(pactl({"list", "source-outputs"}));
  for (std::string line, id; std::getline(lines, line);) {
    if (line.starts_with("Source Output #")) id = line.substr(line.find('#') + 1);
    if (line.ends_with(ours)) ids.push_back(id);
  }
  return ids;
}

void Studio::tick() {
  const std::span taken = sound->take(1);
  samples.assign(taken.begin(), taken.end());
  for (const StereoSample sample : samples) {
    loudest = std::max(loudest, sample.left);
  }
  for (const SoundEvent& event : sound->take_events()) {
    if (event.kind == SoundEvent::Kind::kDeviceChanged) new_devices.push_back(event.text);
  }
}

template <typename Condition>
bool Studio::tick_until(Condition condition) {
  return eventually([&] { return tick(), condition(); }, kTickTime);
}

bool Studio::hears(float level) {
  const auto at_level = [&](StereoSample s) { return near(s.left, level) && near(s.right, level); };
  return tick_until([&] { return !samples.empty() && std::ranges::all_of(samples, at_level); });
}

bool Studio::reaches(SoundState state) {
  return tick_until([&] { return sound->status().state == state; });
}

bool Studio::lists(const std::string& source) {
  return tick_until(
      [&] { return std::ranges::count(sound->status().sources, source, &SourceInfo::name) == 1; });
}

bool Studio::speakers_sound(float level, const std::string& sink) {
  const std::filesystem::path file = folder() / "recorded.raw";
  std::filesystem::remove(file);
  const Program recorder({"parec", address_, "--device=" + sink + ".monitor", "--format=float32le",
                          "--rate=48000", "--latency-msec=20"},
                         file);
  return tick_until([&] {
    const std::string bytes = contents_of(file);
    if (bytes.size() < sizeof(float)) return false;
    float last = 0;
    std::memcpy(&last, &bytes[(bytes.size() / sizeof last - 1) * sizeof last], sizeof last);
    return near(last, level);
  });
}

}  // namespace emberscope::audio
