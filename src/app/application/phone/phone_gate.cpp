#include "app/application/phone/phone_gate.hpp"

#include <algorithm>
#include <array>

#include "emberscope/base/error.hpp"
#include "emberscope/base/text.hpp"

namespace emberscope {
namespace {

/// Takes as long wherever they differ. The key's length is no secret.
bool is_same_key(std::string_view given, std::string_view key) {
  if (given.size() != key.size() || key.empty()) return false;
  volatile unsigned differences = 0;
  for (std::size_t i = 0; i < key.size(); ++i)
    differences = differences | static_cast<unsigned char>(given[i] ^ key[i]);
  return differences == 0;
}

/// A name in the public DNS may be another site's, turned to this address for the moment.
bool is_local_host(std::string_view host_and_port, std::string_view own_name) {
  const std::string host = lower_case(host_and_port.substr(0, host_and_port.rfind(':')));
  return host.find('.') == std::string::npos || host.ends_with(".local") ||
         host.find_first_not_of("0123456789.") == std::string::npos || same_name(host, own_name);
}

/// One of our own words, so that no stranger's reach the panels.
std::string_view kind_of_browser(std::string_view user_agent) {
  constexpr std::array<std::string_view, 3> kKinds{"iPhone", "iPad", "Android"};
  const auto* kind = std::ranges::find_if(kKinds, [&](std::string_view name) {
    return user_agent.find(name) != std::string_view::npos;
  });
  return kind != kKinds.end() ? *kind : "A browser";
}

}  // namespace

void PhoneGate::set_key(std::string key) {
  const std::scoped_lock lock{mutex_};
  key_ = std::move(key);
  senders_.clear();
}

PhoneGate::Sender& PhoneGate::sender_of(const HttpRequest& request, Clock::time_point now) {
  constexpr std::size_t kMostSenders = 256;
  if (senders_.size() == kMostSenders && !senders_.contains(request.sender))
    senders_.erase(
        std::ranges::min_element(senders_, {}, [](auto& one) { return one.second.asked_at; }));
  Sender& sender = senders_[request.sender];
  sender.asked_at = now;
  return sender;
}

std::optional<HttpReply> PhoneGate::check_sender(const HttpRequest& request,
                                                 Clock::time_point now) {
  const std::scoped_lock lock{mutex_};
  if (!sender_of(request, now).rate.allows(now)) {
    return HttpReply{HttpStatus::kTooManyRequests,
                     fmt::format("more than the limit of {} requests a second", kRequestsASecond)};
  }
  const std::string_view host = request.header("host");
  const std::string_view origin = request.header("origin");
  if (!is_local_host(host, own_name_) ||
      (!origin.empty() && !same_name(origin, "http://" + std::string{host})))
    return HttpReply{HttpStatus::kForbidden, "another site's page is not answered"};
  return std::nullopt;
}

std::optional<HttpReply> PhoneGate::check_key(const HttpRequest& request, Clock::time_point now) {
  std::string_view given = request.header("authorization");
  const std::scoped_lock lock{mutex_};
  if (!same_name(take_word(given), "bearer") || !is_same_key(given, key_))
    return HttpReply{HttpStatus::kUnauthorized, "scan the code on the computer"};
  Sender& sender = sender_of(request, now);
  sender.admitted_at = now;
  sender.kind = kind_of_browser(request.header("user-agent"));
  return std::nullopt;
}

std::vector<std::string> PhoneGate::connected(Clock::time_point now) const {
  constexpr std::chrono::seconds kLately{4};
  const std::scoped_lock lock{mutex_};
  std::vector<std::string> names;
  for (const auto& [address, sender] : senders_) {
    if (sender.admitted_at && now - *sender.admitted_at < kLately)
      names.push_back(fmt::format("{} at {}", sender.kind, address));
  }
  return names;
}

}  // namespace emberscope
