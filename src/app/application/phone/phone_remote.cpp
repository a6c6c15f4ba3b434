#include "app/application/phone/phone_remote.hpp"

#include <algorithm>

#include "app/application/application.hpp"
#include "emberscope/control/network/qr_code.hpp"
#include "emberscope/control/words/words.hpp"
#include "emberscope/files/saved/phone_key_file.hpp"

namespace emberscope {
namespace {

/// It sets type, or may start a new picture with all its tables.
bool is_costly(const Request& request) {
  const Setting* setting = setting_of(request);
  if (setting) return setting->has(kCostly) || setting == &row_of(kSetting.director.set);
  return is_one_of<ShowScene, Action, ProgramAction, PlayTrack>(request);
}

}  // namespace

PhoneRemote::PhoneRemote(PhoneSetup setup, Autosave& autosave)
    : setup_(std::move(setup)),
      autosave_(autosave),
      site_(std::make_shared<PhoneSite>(setup_.server.host)) {}

void PhoneRemote::start() {
  if (wish_.on) return;
  if (setup_.key.empty()) forget_phones();
  wish_.on = true;
  site_->gate.set_key(setup_.key);
  if (!server_) server_.emplace(setup_.server, site_);
  server_->wish(wish_);
}

void PhoneRemote::stop() {
  wish_.on = false;
  site_->gate.set_key("");
  commands_.clear();
  if (server_) server_->wish(wish_);
}

void PhoneRemote::forget_phones() {
  setup_.key = new_phone_key();
  site_->gate.set_key(wish_.on ? setup_.key : "");
  site_->commands.take();
  commands_.clear();
  autosave_.save_phone_key(setup_.key);
}

void PhoneRemote::choose_network(std::string address) {
  wish_.network = std::move(address);
  if (server_) server_->wish(wish_);
}

std::string PhoneRemote::link_to(const Endpoint& place) const {
  return fmt::format("http://{}/#{}", to_text(place), setup_.key);
}

PhoneStatus PhoneRemote::status() {
  if (!wish_.on) return {};
  const PhoneServer::Reach reach = server_->reach();
  PhoneStatus status{.on = true,
                     .place = reach.place,
                     .problem = reach.problem,
                     .connected = site_->gate.connected(Clock::now())};
  for (const platform::Network& network : reach.networks) {
    const bool wireless = network.kind == platform::Network::Kind::kWireless;
    status.networks.push_back({wireless ? "Wi-Fi" : network.name, network.address});
  }
  if (reach.place.host.empty()) return status;
  if (const std::string link = link_to(reach.place); std::exchange(coded_link_, link) != link)
    code_ = std::make_shared<Picture>(qr_code(link));
  status.code = code_;
  return status;
}

std::string PhoneRemote::start_and_wait() {
  start();
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds{2})) {
    const PhoneServer::Reach reach = server_->reach();
    if (!reach.problem.empty()) throw Error("{}", reach.problem);
    if (!reach.place.host.empty()) return link_to(reach.place);
  }
}

/// One command a frame, in the order in which they came.
void PhoneRemote::before_frame(Application& application) {
  std::ranges::move(site_->commands.take(), std::back_inserter(commands_));
  std::erase_if(commands_, [](const Question<Reply>& asked) { return asked.answer.expired(); });
  if (commands_.empty()) return;
  const auto answer = commands_.front().answer.lock();
  if (!answer) return;
  if (const std::optional<Reply> reply = carry_out(application, commands_.front().words)) {
    answers_.emplace_back(answer, *reply);
    commands_.pop_front();
  }
}

std::optional<Reply> PhoneRemote::carry_out(Application& application, const std::string& words) {
  constexpr int kTicksBetweenCostly = 12;
  try {
    const Request request = parse_request(words, {application.engine().library()});
    require_allowed(request, Origin::kPhone);
    if (is_costly(request)) {
      if (ticks_to_costly_ > 0) return std::nullopt;
      ticks_to_costly_ = kTicksBetweenCostly;
    }
    return application.take(request, Origin::kPhone);
  } catch (const Error& error) {
    return Refusal{error.what()};
  }
}

void PhoneRemote::take_tick(const FinishedTick& tick) {
  constexpr int kTicksAPicture = 5;
  constexpr int kRows = 180;
  ticks_to_costly_ = std::max(ticks_to_costly_ - 1, 0);
  if (site_->take_wish_for_picture()) watched_ticks_ = ticks_in(2);
  if (watched_ticks_ == 0) return;
  if (--watched_ticks_ == 0) return site_->picture.set(nullptr);
  if (tick.engine.ticks() % kTicksAPicture != 0) return;
  const Size size = tick.engine.field().size();
  const int rows = std::min(kRows, size.height);
  site_->picture.set(std::make_shared<SharedPicture>(
      tick.engine, Size{std::clamp(rows * size.width / size.height, 1, 4 * kRows), rows}));
}

void PhoneRemote::show(const Snapshot& now, const Pictures& pictures) {
  if (!wish_.on) return;
  if (std::optional<std::string> json = lists_.update(now))
    site_->lists.set(std::make_shared<std::string>(std::move(*json)));
  site_->publish_state(phone_state(now, lists_.version()));
  for (const auto& [answer, reply] : std::exchange(answers_, {})) answer->set_value(reply);
  for (const auto& [name, asker] : site_->thumbnails.take()) {
    // Of recombinations only those that are listed, as making one takes time.
    const bool listed = !random_number_in(name) || now.show.ratings.contains(name);
    const SceneRef scene = listed ? now.show.library->scene(name) : nullptr;
    if (const auto answer = asker.lock())
      answer->set_value(scene ? pictures.thumbnail(scene) : nullptr);
  }
}

}  // namespace emberscope
