#pragma once

#include "app/application/undo/history.hpp"

namespace emberscope {

/// Those that take a step back, or make it again, in order.
Requests requests_to_retrace(const Changes& step, Way way);

/// What a step did, to follow "undid": "the ban of pyre".
std::string name_of_step(const Changes& step, const Library& library);

}  // namespace emberscope
