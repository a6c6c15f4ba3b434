#include "audio/server_watch.hpp"

#include <utility>

namespace emberscope::audio {
namespace {

constexpr std::chrono::milliseconds kBetweenConnections{500};
constexpr std::chrono::milliseconds kBetweenGlances{50};
constexpr std::chrono::milliseconds kBetweenVouchings{2};  // Half of it adds to the latency.

/// The server announces a move before it sends sound from the new input. So whatever arrived
/// before a moment without news is from the old one, however late this thread runs.
void vouch_unless_news(Intake& intake, ServerLink& link) {
  const std::uint64_t arrived = intake.arrived();
  if (!link.await_news({})) intake.vouch_for(arrived);
}

}  // namespace

ServerWatch::ServerWatch(const std::stop_token& stop, std::function<void()> on_change)
    : on_change_(std::move(on_change)), thread_([this, stop] { run(stop); }) {}

ServerView ServerWatch::view() const {
  const std::scoped_lock lock(mutex_);
  return view_;
}

void ServerWatch::guard(std::shared_ptr<Intake> intake, std::string input) {
  const std::scoped_lock lock(mutex_);
  ward_ = {std::move(intake), std::move(input)};
}

void ServerWatch::run(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    ServerLink link;
    follow(link, stop);
    std::unique_lock lock(mutex_);
    never_notified_.wait_for(lock, stop, kBetweenConnections, [] { return false; });
  }
}

/// Returns when the link is lost.
void ServerWatch::follow(ServerLink& link, const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    // Read first: a survey says nothing about a stream that is opened after it.
    const auto [intake, input] = ward();
    const ServerView view = link.survey(stop);
    if (stop.stop_requested()) return;

    const bool lost = view.reach != Reach::kPresent;
    const bool strayed = !view.recorded.empty() && view.recorded != input;
    if (intake && (lost || strayed)) intake->condemn();
    publish(view);
    if (lost) return;

    const bool in_place = intake && view.recorded == input;
    while (!stop.stop_requested() && ward().intake == intake) {
      if (in_place) vouch_unless_news(*intake, link);
      if (link.await_news(in_place ? kBetweenVouchings : kBetweenGlances)) break;
    }
  }
}

ServerWatch::Ward ServerWatch::ward() const {
  const std::scoped_lock lock(mutex_);
  return ward_;
}

void ServerWatch::publish(const ServerView& view) {
  {
    const std::scoped_lock lock(mutex_);
    view_ = view;
  }
  on_change_();
}

}  // namespace emberscope::audio
