#include "emberscope/model/scene/activity.hpp"

namespace emberscope {

float energy_of(const Activity& activity) {
  return saturate(0.5F + 0.27F * std::log2(activity.motion / kUsualActivity.motion + 1e-3F) +
                  0.05F * std::log2(activity.light / kUsualActivity.light + 1e-3F));
}

}  // namespace emberscope
