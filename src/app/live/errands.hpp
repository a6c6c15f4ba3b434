#pragma once

#include <functional>
#include <memory>

#include "emberscope/base/mailbox.hpp"
#include "emberscope/base/worker.hpp"
#include "emberscope/files/problems.hpp"
#include "emberscope/ui/notices.hpp"

namespace emberscope {

/// Does what could keep the show waiting, such as reading and writing files, in order, on a thread.
class Errands {
 public:
  /// Runs on the main thread once its errand is done. May be empty.
  using Sequel = std::function<void()>;
  /// Must own all that it touches; only its sequel may refer to the show.
  using Errand = std::function<Sequel()>;

  /// What an errand throws becomes a notice.
  explicit Errands(Notices& notices);

  void send(Errand errand);
  /// Once a frame.
  void run_sequels();
  /// At exit: gives what is left a second to finish, and says what failed.
  Problems finish();

 private:
  struct Boxes {
    Mailbox<Errand> errands{1000};
    Mailbox<Sequel> sequels{1000};
  };

  Notices& notices_;
  std::shared_ptr<Boxes> boxes_ = std::make_shared<Boxes>();
  Worker worker_;
};

}  // namespace emberscope
