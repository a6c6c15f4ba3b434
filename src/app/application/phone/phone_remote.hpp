#pragma once

#include <deque>

#include "app/application/input.hpp"
#include "app/application/output.hpp"
#include "app/application/phone/phone_json.hpp"
#include "app/application/phone/phone_server.hpp"
#include "app/application/saving/autosave.hpp"

namespace emberscope {

struct PhoneSetup {
  std::string key;  ///< From an earlier run, or empty.
  PhoneServerSetup server;
};

/// The phones' page, as the show sees it: takes their commands, and leaves them what to show.
/// Nothing listens until `start`.
class PhoneRemote : public Input, public Output {
 public:
  PhoneRemote(PhoneSetup setup, Autosave& autosave);

  void start();
  void stop();
  /// Changes the key.
  void forget_phones();
  void choose_network(std::string address);

  PhoneStatus status();
  /// Starts, waits until it serves, and gives the page's address with the key. Throws an Error.
  std::string start_and_wait();

  void before_frame(Application& application) override;
  Need need() const override { return watched_ticks_ > 0 ? Need::kSmall : Need::kNever; }
  void take_tick(const FinishedTick& tick) override;
  void show(const Snapshot& now, const Pictures& pictures) override;

 private:
  std::string link_to(const Endpoint& place) const;
  /// Nothing, if it has to wait.
  std::optional<Reply> carry_out(Application& application, const std::string& words);

  PhoneSetup setup_;
  Autosave& autosave_;
  std::shared_ptr<PhoneSite> site_;
  PhoneServer::Wish wish_;
  std::optional<PhoneServer> server_;
  PhoneLists lists_;
  std::deque<Question<Reply>> commands_;
  /// They go out once the state shows what was done.
  std::vector<std::pair<std::shared_ptr<std::promise<Reply>>, Reply>> answers_;
  int ticks_to_costly_ = 0;
  int watched_ticks_ = 0;  ///< Left, after a phone last asked for the picture.
  std::string coded_link_;
  PictureRef code_;
};

}  // namespace emberscope
