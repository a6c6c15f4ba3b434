#include "emberscope/engine/rendering/copy_stage.hpp"

#include "engine/rendering/keep_while.hpp"

namespace emberscope {

void CopyStage::Copier::aim(const AnimatedLook& look) {
  const Copying& copying = copyings()[look.copies.mode.index];
  if (std::ssize(maps_) != copying.count) maps_.resize(copying.count, SourceMap{size_});
  for (int copy = 0; copy < copying.count; ++copy)
    copying.map(copy, look.copies, {look.pose().on_screen({}, size_), polar(1, look.facing)},
                maps_[copy]);
}

void CopyStage::Copier::copy(Field& field, Field& scratch, float keep, float trail) {
  std::swap(field, scratch);
  fade_edges(scratch);
  pyramid_.build(scratch, std::ranges::max_element(maps_, {}, &SourceMap::levels)->levels());
  lay_copies(pyramid_, field, maps_, {.copies = keep, .original = trail});
}

void CopyStage::copy(Planes& planes, const AnimatedLook& look) {
  const CopySettings& copies = look.copies;
  heat_.aim(look);
  heat_.copy(planes.heat, planes.scratch, copies.keep, copies.trail);
  if (!keep_while(planes.dyed.has_value(), dyes_, planes.heat.size().halved())) return;
  dyes_->aim(look);
  // Dyes must outlast the heat that they colour.
  for (Field& dye : planes.dyed->dyes)
    dyes_->copy(dye, planes.dyed->scratch, std::sqrt(copies.keep), copies.trail);
  if (copies.hue != 0) turn_dyes(planes.dyed->dyes, copies.hue / kDyes);
}

}  // namespace emberscope
