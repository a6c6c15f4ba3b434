#pragma once

#include <functional>
#include <memory>

// Where the desktops differ in what their windows and devices do.

namespace emberscope::platform {

/// Whether a MIDI port that one program opens is shut to all others.
bool midi_ports_are_exclusive();

/// False only where there is surely none, so that OpenGL would be drawn by the processor.
bool may_have_graphics_card();

/// Whether the windows are a Wayland compositor's, also by way of XWayland.
bool runs_on_wayland();

class SystemLoopWork;

/// Windows holds the main thread in a loop of its own while a window is dragged or its menu is
/// open. For as long as the result lives, that loop calls `work` again and again.
std::shared_ptr<SystemLoopWork> work_in_system_loops(const std::function<void()>& work);

}  // namespace emberscope::platform
