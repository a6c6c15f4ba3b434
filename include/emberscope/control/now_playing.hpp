#pragma once

#include <memory>
#include <string>
#include <vector>

#include "emberscope/base/mailbox.hpp"
#include "emberscope/base/worker.hpp"
#include "emberscope/platform/now_playing.hpp"

namespace emberscope {

/// Follows the desktop's music players, on a thread.
class NowPlaying {
 public:
  NowPlaying()
      : worker_([titles = titles_](const std::stop_token& stop) {
          platform::watch_players(*titles, stop);
        }) {}

  /// The tracks that have started since the last call, as "Artist - Title".
  std::vector<std::string> take() { return titles_->take(); }

 private:
  std::shared_ptr<Mailbox<std::string>> titles_ = std::make_shared<Mailbox<std::string>>(4);
  Worker worker_;
};

}  // namespace emberscope
