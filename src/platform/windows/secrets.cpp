#include "emberscope/platform/secrets.hpp"

#include "emberscope/base/error.hpp"
#include "platform/windows/windows.hpp"
// After Windows' main header, which it needs.
#include <bcrypt.h>

namespace emberscope::platform {

void fill_with_secret_bytes(std::span<std::uint8_t> bytes) {
  if (::BCryptGenRandom(nullptr, bytes.data(), static_cast<ULONG>(bytes.size()),
                        BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0)
    throw Error("no key could be made");
}

}  // namespace emberscope::platform
