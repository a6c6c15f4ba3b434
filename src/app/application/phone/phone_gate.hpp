#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "emberscope/base/worker.hpp"
#include "emberscope/control/network/http.hpp"

namespace emberscope {

/// Lets so many things happen in a second, and as many at once after a pause.
class RateLimit {
 public:
  explicit RateLimit(int a_second)
      : spacing_(Clock::duration{std::chrono::seconds{1}} / a_second) {}

  bool allows(Clock::time_point now) {
    const Clock::time_point next = std::max(used_until_, now - std::chrono::seconds{1}) + spacing_;
    if (next <= now) used_until_ = next;
    return next <= now;
  }

 private:
  Clock::duration spacing_;
  Clock::time_point used_until_ = Clock::time_point::min();
};

/// Decides who is answered. For any thread.
class PhoneGate {
 public:
  static constexpr int kRequestsASecond = 300;  ///< From one address.

  /// A page may also call this machine by `own_name`.
  explicit PhoneGate(std::string own_name) : own_name_(std::move(own_name)) {}

  /// An empty one lets nobody in.
  void set_key(std::string key);

  /// Each gives the refusal, if there is one. The first is for every request.
  std::optional<HttpReply> check_sender(const HttpRequest& request, Clock::time_point now);
  std::optional<HttpReply> check_key(const HttpRequest& request, Clock::time_point now);

  /// Those who have shown the key in the last few seconds.
  std::vector<std::string> connected(Clock::time_point now) const;

 private:
  struct Sender {
    RateLimit rate{kRequestsASecond};
    Clock::time_point asked_at;
    std::optional<Clock::time_point> admitted_at;
    std::string_view kind;  ///< A literal.
  };

  Sender& sender_of(const HttpRequest& request, Clock::time_point now);

  std::string own_name_;
  mutable std::mutex mutex_;
  std::string key_;
  std::map<std::string, Sender> senders_;
};

}  // namespace emberscope
