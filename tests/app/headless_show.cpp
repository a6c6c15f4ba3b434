#include <imgui_internal.h>

#include <thread>

#include "app/headless_show.hpp"
#include "app/live/inputs/cue_input.hpp"
#include "app/live/opening.hpp"
#include "emberscope/control/words/words.hpp"
#include "emberscope/files/pictures/image_file.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

std::string little_endian(std::uint32_t number, int bytes) {
  std::string text;
  for (int byte = 0; byte < bytes; ++byte) text += static_cast<char>(number >> (8 * byte));
  return text;
}

constexpr std::uint32_t kTrackRate = 8000;

/// One channel, of a byte a sample.
std::string wave_file(const std::string& samples) {
  const auto bytes = static_cast<std::uint32_t>(samples.size());
  return "RIFF" + little_endian(bytes + 36, 4) + "WAVEfmt " + little_endian(16, 4) +
         little_endian(1, 2) + little_endian(1, 2) + little_endian(kTrackRate, 4) +
         little_endian(kTrackRate, 4) + little_endian(1, 2) + little_endian(8, 2) + "data" +
         little_endian(bytes, 4) + samples;
}

Outputs with_usual(Outputs outputs, std::initializer_list<std::shared_ptr<Output>> usual) {
  outputs.insert(outputs.begin(), usual);
  return outputs;
}

}  // namespace

std::vector<std::string> Home::tracks(const std::vector<std::string>& titles) const {
  const std::string wave = wave_file(std::string(std::size_t{120} * kTrackRate, '\x80'));
  std::vector<std::string> paths(titles.size());
  std::ranges::transform(titles, paths.begin(), [&](const std::string& title) {
    return scratch.write("music/" + title + ".wav", wave).string();
  });
  return paths;
}

std::string Home::track(const std::string& title, const Clip& sound) const {
  std::string samples;
  for (std::size_t at = 0; at < sound.size(); at += kSampleRate / kTrackRate)
    samples += static_cast<char>(128 + round_to_int(100 * sound[at].left));
  return scratch.write("music/" + title + ".wav", wave_file(samples)).string();
}

Path Home::picture(const std::string& name) const {
  Picture green{{16, 16}};
  std::ranges::fill(green.pixels, rgb(0, 255, 0));
  return scratch.write(name, png_bytes(green));
}

std::string Home::text_of(const std::string& file) const {
  return is_present(scratch / file) ? read_file(scratch / file, kMebibyte) : "";
}

HeadlessShow::HeadlessShow(const Folders& folders, const Launch& launch)
    : screen(std::make_shared<HeadlessScreen>(launch.window)),
      application(setup_for(folders, launch)),
      live_(application, stopwatch_,
            {.inputs = {screen, application.phone(), std::make_shared<CueInput>(std::move(cues_))},
             .outputs = with_usual(launch.outputs, {screen, application.phone(),
                                                    application.lights(), application.recorder()}),
             .follows_screen = launch.follows_window,
             .clock = {[this] { return now_; },
                       [this](Pacer::Time time) { now_ = std::max(now_, time); }}}) {
  screen->presence = launch.presence;
  settle();
}

HeadlessShow::~HeadlessShow() { EXPECT_EQ(live_.finish(), Problems{}); }

ApplicationSetup HeadlessShow::setup_for(const Folders& folders, const Launch& launch) {
  // Listening through silent tracks would only take the time.
  std::vector<std::string> sets = launch.sets;
  if (!launch.music.empty()) sets.insert(sets.begin(), "director.ahead=false");
  Opening opening = read_opening({.inputs = launch.music,
                                  .size = Size{32, 18},
                                  .seed = 1,
                                  .scene = launch.scene,
                                  .sets = sets,
                                  .cues = launch.cues},
                                 {}, folders);
  cues_ = std::move(opening.cues);
  ApplicationSetup& setup = opening.application;
  setup.player.devices = Sound::Devices::kAbsent;
  setup.lights.find = [found = launch.findable] { return found; };
  setup.phone.server = {.ports = {0}, .list_networks = [] {
                          using enum platform::Network::Kind;
                          return platform::Networks{{"tunnel", "127.0.0.2", kVirtual},
                                                    {"wlan0", "127.0.0.1", kWireless}};
                        }};
  setup.file_manager = [shown = shown_in_folder](const Path& file) { shown->set(file); };
  setup.dialog = [answer = chosen](const platform::FileDialog&, const std::stop_token&) {
    return answer->get();
  };
  setup.player.follow_others = [other = other_player](platform::PlayerLink& link,
                                                      const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      link.status.set(other->status.get());
      for (const TransportCommand& command :
           link.commands.await(std::chrono::milliseconds{2}, stop))
        other->commands.post(command);
    }
  };
  return std::move(setup);
}

void HeadlessShow::run(float seconds) {
  const std::int64_t end = application.engine().ticks() + std::max(ticks_in(seconds), 1);
  while (application.engine().ticks() < end) live_.run_frame();
}

bool HeadlessShow::soon(const std::function<bool()>& holds) {
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds{60};
  while (!holds()) {
    if (Clock::now() > deadline) return false;
    live_.run_frame();
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  return true;
}

/// One frame takes the requests, and the next shows what they did. A popup needs one more.
void HeadlessShow::settle() {
  live_.run_frame();
  EXPECT_TRUE(soon([&] { return !application.busy(); }));
  live_.run_frame();
  live_.run_frame();
}

void HeadlessShow::press(std::string_view chord) {
  screen->press({parse_chord(chord)});
  settle();
}

Reply HeadlessShow::ask(std::string_view words, Origin origin) {
  const Library& library = application.engine().library();
  const Loader loader = file_loader(library);
  Reply reply = application.take(parse_request(words, {library, &loader}), origin);
  settle();
  return reply;
}

Box HeadlessShow::box_of(std::string_view path) const {
  const std::optional<Box> box = screen->find(path);
  if (!box) throw Error("'{}' is not in sight, among:\n{}", path, screen->words());
  return *box;
}

void HeadlessShow::move_mouse(ImVec2 to) {
  ImGui::GetIO().MousePos = to;
  live_.run_frame();
}

void HeadlessShow::hold(ImGuiMouseButton button, bool down) {
  ImGui::GetIO().MouseDown[button] = down;
  live_.run_frame();
  if (!down) settle();
}

void HeadlessShow::point_at(std::string_view path, float share) {
  move_mouse(box_of(path).at(share, 0.5F));
}

void HeadlessShow::click(std::string_view path, float share) {
  point_at(path, share);
  hold(ImGuiMouseButton_Left, true);
  hold(ImGuiMouseButton_Left, false);
}

void HeadlessShow::right_click(std::string_view path) {
  point_at(path);
  hold(ImGuiMouseButton_Right, true);
  hold(ImGuiMouseButton_Right, false);
}

void HeadlessShow::open_menu() {
  move_mouse({20, 20});
  hold(ImGuiMouseButton_Right, true);
  hold(ImGuiMouseButton_Right, false);
}

void HeadlessShow::drag(std::string_view path, ImVec2 by) {
  constexpr int kSteps = 4;
  const ImVec2 start = box_of(path).at(0.5F, 0.5F);
  move_mouse(start);
  hold(ImGuiMouseButton_Left, true);
  for (int step = 1; step <= kSteps + 1; ++step) {
    const float share = std::min(real(step) / kSteps, 1.0F);
    move_mouse(moved(start, share * by.x, share * by.y));
  }
  hold(ImGuiMouseButton_Left, false);
}

void HeadlessShow::drag(std::string_view path, std::string_view onto) {
  const ImVec2 from = box_of(path).at(0.5F, 0.5F);
  drag(path, moved(box_of(onto).at(0.5F, 0.5F), -from.x, -from.y));
}

void HeadlessShow::type(std::string_view path, const std::string& words) {
  click(path);
  ImGui::GetInputTextState(ImGui::GetActiveID())->SelectAll();
  ImGui::GetIO().AddInputCharactersUTF8(words.c_str());
  live_.run_frame();
  settle();
}

std::string HeadlessShow::setting(std::string_view key) {
  const Setting& row = find_setting(key);
  return to_text(row, row.get(application.snapshot().settings));
}

std::string HeadlessShow::notices() {
  std::string lines;
  for (const Notice& notice : application.snapshot().notices) lines += notice.text + '\n';
  return lines;
}

std::string HeadlessShow::queue() {
  const std::shared_ptr<const TrackQueue> tracks = application.snapshot().music.queue;
  std::string titles;
  for (const int track : tracks->order())
    titles += (titles.empty() ? "" : " ") + (*tracks)[track].title;
  return titles;
}

}  // namespace emberscope
