#include "emberscope/platform/descriptor.hpp"

#include <unistd.h>

namespace emberscope::platform {

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

}  // namespace emberscope::platform
