#pragma once

#include <atomic>
#include <future>

#include "app/application/phone/phone_gate.hpp"
#include "app/application/shared_picture.hpp"
#include "emberscope/base/latest.hpp"
#include "emberscope/base/mailbox.hpp"
#include "emberscope/control/pictures.hpp"
#include "emberscope/control/request.hpp"

namespace emberscope {

/// Something that only the main thread can answer.
template <typename Answer>
struct Question {
  std::string words;
  std::weak_ptr<std::promise<Answer>> answer;  ///< Expired once the asker has given up.
};

/// All that a phone can fetch or ask. The server's threads call `answer`, and the main thread the
/// rest. It reads what the main thread has left, and never the application.
class PhoneSite {
 public:
  static constexpr int kCommandsASecond = 20;  ///< From all phones together.

  explicit PhoneSite(std::string own_name) : gate(std::move(own_name)) {}

  HttpReply answer(const HttpRequest& request);

  /// JSON. Phones that wait for a change get it at once.
  void publish_state(std::string state);
  /// Whether one has been asked for since the last call.
  bool take_wish_for_picture() { return picture_wanted_.exchange(false); }

  PhoneGate gate;
  Latest<std::shared_ptr<const std::string>> lists;
  Latest<std::shared_ptr<const SharedPicture>> picture;
  Mailbox<Question<Reply>> commands{kCommandsASecond};
  Mailbox<Question<PictureRef>> thumbnails{8};  ///< By the scene's name.

 private:
  HttpReply answer_with_key(const HttpRequest& request);
  HttpReply state_after(std::string_view known_version);
  HttpReply reply_to_command(const std::string& body);
  HttpReply live_picture();

  std::mutex mutex_;  ///< For the next five.
  std::condition_variable changed_;
  std::string state_;
  int version_ = 0;
  int waiting_ = 0;
  RateLimit command_rate_{kCommandsASecond};

  std::atomic<bool> picture_wanted_ = false;
  std::mutex encoding_;  ///< For the next two.
  std::shared_ptr<const SharedPicture> encoded_;
  std::string jpeg_;
};

}  // namespace emberscope
