#pragma once

#include <mutex>
#include <optional>

#include "emberscope/engine/engine.hpp"
#include "emberscope/stages/small_picture.hpp"

namespace emberscope {

/// A tick's finished picture, for other threads. The main thread colours only some rows of it, and
/// the first that needs it makes it small.
class SharedPicture {
 public:
  SharedPicture(const Engine& engine, Size size)
      : rows_(engine.pipeline().paint_rows(size.height)), width_(size.width) {}

  const SmallPicture& get() const {
    std::call_once(once_, [this] { small_.emplace(std::exchange(rows_, Picture{{}}), width_); });
    return *small_;
  }

 private:
  mutable Picture rows_;
  int width_;
  mutable std::once_flag once_;
  mutable std::optional<SmallPicture> small_;
};

}  // namespace emberscope
