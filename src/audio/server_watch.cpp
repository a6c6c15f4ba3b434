#include "audio/server_watch.hpp"

#include <utility>

namespace emberscope::audio {
namespace {

constexpr std::chrono::milliseconds kBetweenConnections{500};
constexpr std::chrono::milliseconds kBetweenChecks{50};
constexpr std::chrono::milliseconds kBetweenConfirmations{2};  // Half of it adds to the latency.

/// The server announces a move before it sends sound from the new input. So whatever arrived
/// before a moment without news is from the old one, however late this thread runs.
void confirm_unless_news(CaptureBuffer& capture, platform::ServerLink& link) {
  const std::uint64_t arrived = capture.arrived();
  if (!link.await_news({})) capture.confirm(arrived);
}

}  // namespace

ServerWatch::ServerWatch(const std::stop_token& stop, std::function<void()> on_change)
    : on_change_(std::move(on_change)), thread_([this, stop] { run(stop); }) {}

platform::ServerView ServerWatch::view() const {
  const std::scoped_lock lock(mutex_);
  return view_;
}

void ServerWatch::guard(GuardedStream stream) {
  const std::scoped_lock lock(mutex_);
  guarded_ = std::move(stream);
}

void ServerWatch::run(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    platform::ServerLink link;
    follow(link, stop);
    rest(stop, kBetweenConnections);
  }
}

/// Returns when the link is lost.
void ServerWatch::follow(platform::ServerLink& link, const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    // Read first: a query says nothing about a stream that is opened after it.
    const auto [capture, input, unhurried] = guarded();
    const platform::ServerView view = link.query(stop);
    if (stop.stop_requested()) return;

    const bool lost = view.state != platform::ServerState::kPresent;
    const bool strayed = !view.recorded.empty() && view.recorded != input;
    if (capture && (lost || strayed)) capture->discard();
    publish(view);
    if (lost) return;

    const bool in_place = capture && view.recorded == input;
    while (!stop.stop_requested() && guarded().capture == capture) {
      if (in_place) confirm_unless_news(*capture, link);
      if (link.await_news(in_place && !unhurried ? kBetweenConfirmations : kBetweenChecks)) break;
    }
  }
}

ServerWatch::GuardedStream ServerWatch::guarded() const {
  const std::scoped_lock lock(mutex_);
  return guarded_;
}

void ServerWatch::publish(const platform::ServerView& view) {
  {
    const std::scoped_lock lock(mutex_);
    view_ = view;
  }
  on_change_();
}

}  // namespace emberscope::audio
