#pragma once

#include <functional>
#include <memory>

#include "emberscope/base/worker.hpp"
#include "emberscope/platform/players.hpp"

namespace emberscope {

/// A thread that talks to the desktop about music players.
struct PlayerThread {
  using Job = std::function<void(platform::PlayerLink&, const std::stop_token&)>;

  explicit PlayerThread(const Job& job)
      : worker([job, shared = link](const std::stop_token& stop) { job(*shared, stop); }) {}

  std::shared_ptr<platform::PlayerLink> link = std::make_shared<platform::PlayerLink>();
  Worker worker;
};

}  // namespace emberscope
