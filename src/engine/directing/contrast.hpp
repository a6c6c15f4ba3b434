#pragma once

#include "emberscope/model/scene/look.hpp"

namespace emberscope {

/// From 0, for looks of the same kind and figure, to 1.
float shape_contrast(const Look& a, const Look& b);

}  // namespace emberscope
