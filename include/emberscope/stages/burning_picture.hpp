#pragma once

#include <memory>

#include "emberscope/stages/colour.hpp"

namespace emberscope {

/// A picture, multiplied by its alpha, that a glowing front eats away.
class BurningPicture {
 public:
  enum class From { kEdges, kLeft };

  /// `variant` is any small number, and gives the front its shape.
  BurningPicture(std::shared_ptr<const Picture> whole, From from, int variant);

  /// From 0 to 1, at which nothing is left. It only goes forward.
  void burn_to(float progress);

  const Picture& picture() const { return *left_; }
  /// Of the front.
  const Field& heat() const { return heat_; }

 private:
  std::shared_ptr<const Picture> whole_;
  std::shared_ptr<Picture> left_;  ///< Shared, so that a copy of an Overlay stays good.
  Field order_;                    ///< In which the pixels go.
  Field heat_;
  int front_;
};

}  // namespace emberscope
