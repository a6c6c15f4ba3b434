#pragma once

#include <vector>

#include "emberscope/stages/light.hpp"

namespace emberscope {

/// A picture that is averaged down in linear light.
class SmallPicture {
 public:
  /// `rows` are evenly spread over a picture, at its full width. Each becomes one row of this.
  SmallPicture(const Picture& rows, int width);

  Size size() const { return size_; }
  /// Of the cells that a box touches. Its corners run from 0 to 1 across and down.
  Light mean(Vec2 from, Vec2 to) const;
  Picture colours() const;

 private:
  Size size_;
  std::vector<Light> cells_;
};

}  // namespace emberscope
