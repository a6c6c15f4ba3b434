#include "emberscope/platform/desktop.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "emberscope/base/path.hpp"

namespace emberscope::platform {

bool midi_ports_are_exclusive() { return false; }

bool may_have_graphics_card() {
  // The last is that of Windows' subsystem for Linux.
  return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"},
                             [](const Path& device) {
                               std::error_code unknown;
                               return exists(device, unknown);
                             });
}

bool runs_on_wayland() { return std::getenv("WAYLAND_DISPLAY") != nullptr; }

std::shared_ptr<SystemLoopWork> work_in_system_loops(const std::function<void()>& /*work*/) {
  return nullptr;
}

}  // namespace emberscope::platform
