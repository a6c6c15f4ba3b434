#include "emberscope/platform/secrets.hpp"

#include <unistd.h>

#include "emberscope/base/error.hpp"
#include "emberscope/platform/descriptor.hpp"

namespace emberscope::platform {

void fill_with_secret_bytes(std::span<std::uint8_t> bytes) {
  if (::getentropy(bytes.data(), bytes.size()) != 0)
    throw Error("no key could be made: {}", system_message());
}

}  // namespace emberscope::platform
