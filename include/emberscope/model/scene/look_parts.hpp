#pragma once

#include "emberscope/model/settings/setting.hpp"

namespace emberscope {

/// `look`, with the settings and the ties of the marked parts taken from `donor`.
inline Look with_parts(const Look& look, const Look& donor, const Locks& parts) {
  ShowSettings merged{.look = look};
  const ShowSettings given{.look = donor};
  for (const Setting& setting : setting_table()) {
    if (setting.lock && parts.*setting.lock) setting.set(merged, setting.get(given));
  }
  merged.look.ties = {};
  for (const Tie& tie : look.ties) {
    if (!(parts.*tie.setting->lock)) merged.look.ties.add(tie);
  }
  for (const Tie& tie : donor.ties) {
    if (parts.*tie.setting->lock) merged.look.ties.add(tie);
  }
  return merged.look;
}

}  // namespace emberscope
