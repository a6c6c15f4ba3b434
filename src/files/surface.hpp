#pragma once

#include <SDL.h>

#include "emberscope/base/error.hpp"
#include "emberscope/base/handle.hpp"
#include "emberscope/stages/colour.hpp"

namespace emberscope {

using SurfaceHandle = Handle<SDL_Surface, SDL_FreeSurface>;

/// Takes what an SDL function returned, and gives the `heat_of` each pixel.
template <typename HeatOf>
Field heats_of(SDL_Surface* loaded, HeatOf heat_of) {
  const SurfaceHandle original{loaded};
  const SurfaceHandle surface{
      original ? SDL_ConvertSurfaceFormat(original.get(), SDL_PIXELFORMAT_BGRA32, 0) : nullptr};
  if (!surface || surface->w == 0 || surface->h == 0) throw Error("{}", SDL_GetError());
  Field field{{surface->w, surface->h}};
  for (int y = 0; y < field.height(); ++y) {
    const auto* row = static_cast<const Colour*>(surface->pixels) + y * (surface->pitch / 4);
    std::transform(row, row + field.width(), field.row(y), heat_of);
  }
  return field;
}

}  // namespace emberscope
