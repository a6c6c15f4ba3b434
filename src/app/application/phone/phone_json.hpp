#pragma once

#include <string>

#include "emberscope/control/snapshot.hpp"

// What the phone's page is told. Its types are in assets/phone/types.js.

namespace emberscope {

/// The scenes and the queue, which are long and seldom change.
class PhoneLists {
 public:
  /// Their JSON, if they differ from the last call's.
  std::optional<std::string> update(const Snapshot& now);
  int version() const { return version_; }

 private:
  struct Sources {
    std::shared_ptr<const Library> library;
    Ratings ratings;
    std::uint64_t queue_version = 0;
    int queue_track = 0;

    bool operator==(const Sources&) const = default;
  };

  Sources sources_;
  int version_ = 0;
};

std::string phone_state(const Snapshot& now, int lists_version);

}  // namespace emberscope
