#pragma once

#include "emberscope/model/scene/look.hpp"

namespace emberscope {

// Each runs from 0, for looks that are alike in it, to 1.
float shape_contrast(const Look& a, const Look& b);
float hue_contrast(const Look& a, const Look& b);

}  // namespace emberscope
