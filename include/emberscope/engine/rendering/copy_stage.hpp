#pragma once

#include <optional>
#include <vector>

#include "emberscope/engine/rendering/animated_look.hpp"
#include "emberscope/engine/rendering/planes.hpp"
#include "emberscope/stages/resample.hpp"

namespace emberscope {

/// Lays a look's copies into a field and its dyes.
class CopyStage {
 public:
  explicit CopyStage(Size size) : heat_(size) {}

  void copy(Planes& planes, const AnimatedLook& look);

 private:
  /// For planes of one size.
  class Copier {
   public:
    explicit Copier(Size size) : size_(size), pyramid_(size) {}

    void aim(const AnimatedLook& look);
    void copy(Field& field, Field& scratch, float keep, float trail);

   private:
    Size size_;
    Pyramid pyramid_;
    std::vector<SourceMap> maps_;  ///< One for each copy.
  };

  Copier heat_;
  std::optional<Copier> dyes_;
};

}  // namespace emberscope
