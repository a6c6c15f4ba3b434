#include "emberscope/platform/desktop.hpp"

#include <utility>

#include "platform/windows/windows.hpp"

namespace emberscope::platform {

bool midi_ports_are_exclusive() { return true; }
bool may_have_graphics_card() { return true; }
bool runs_on_wayland() { return false; }

/// Any loop that takes messages runs a thread's timers.
class SystemLoopWork {
 public:
  explicit SystemLoopWork(std::function<void()> work) : work_(std::move(work)) { idle_ = this; }
  SystemLoopWork(const SystemLoopWork&) = delete;
  SystemLoopWork& operator=(const SystemLoopWork&) = delete;
  ~SystemLoopWork() {
    ::KillTimer(nullptr, timer_);
    idle_ = nullptr;
  }

 private:
  static void CALLBACK on_timer(HWND /*window*/, UINT /*message*/, UINT_PTR /*id*/,
                                DWORD /*time*/) noexcept {
    GUITHREADINFO thread{.cbSize = sizeof thread};
    ::GetGUIThreadInfo(::GetCurrentThreadId(), &thread);
    if (idle_ == nullptr || (thread.flags & (GUI_INMOVESIZE | GUI_INMENUMODE)) == 0) return;
    SystemLoopWork* working = std::exchange(idle_, nullptr);
    working->work_();
    idle_ = working;
  }

  static inline SystemLoopWork* idle_ = nullptr;  ///< A timer carries no pointer.

  std::function<void()> work_;
  UINT_PTR timer_ = ::SetTimer(nullptr, 0, USER_TIMER_MINIMUM, on_timer);
};

std::shared_ptr<SystemLoopWork> work_in_system_loops(const std::function<void()>& work) {
  return std::make_shared<SystemLoopWork>(work);
}

}  // namespace emberscope::platform
