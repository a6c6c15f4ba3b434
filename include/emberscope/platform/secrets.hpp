#pragma once

#include <cstdint>
#include <span>

namespace emberscope::platform {

/// From the system's own source, which nobody can foretell. At most 256. Throws an Error.
void fill_with_secret_bytes(std::span<std::uint8_t> bytes);

}  // namespace emberscope::platform
