#pragma once

#include <memory>

namespace emberscope {

template <auto Release>
struct Releaser {
  template <typename T>
  void operator()(T* handle) const {
    // Some C libraries take the address of the pointer, in order to clear it.
    if constexpr (requires { Release(handle); }) {
      Release(handle);
    } else {
      Release(&handle);
    }
  }
};

/// Owns a C library's handle: `Handle<SDL_Window, SDL_DestroyWindow>`.
template <typename T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

}  // namespace emberscope
