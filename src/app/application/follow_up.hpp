#pragma once

#include <vector>

#include "app/application/change.hpp"

namespace emberscope {

/// What has come of work in the background: one step, for undo.
struct FollowUp {
  Origin origin;  ///< That of the request which began the work.
  Requests requests;
  Changes made;  ///< By the work itself.
};

/// The application's, which carries them out once a frame.
using FollowUps = std::vector<FollowUp>;

}  // namespace emberscope
