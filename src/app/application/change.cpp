#include "app/application/change.hpp"

#include <tuple>

#include "emberscope/base/overloaded.hpp"

namespace emberscope {

bool is_real(const Change& change) {
  const auto facts = [](const QueueState& state) {
    return std::tie(state.tracks, state.order, state.place, state.source);
  };
  return std::visit(
      Overloaded{
          [](const LookChange& look) { return *look.before != *look.after; },
          [&](const QueueChange& queue) { return facts(queue.before) != facts(queue.after); },
          [](const OtherPlayerChange&) { return true; },
          [](const FileChange& file) { return file.edit.before != file.edit.after; },
          [](const PlanChange& plan) { return !are_alike(plan.before, plan.after); },
          [](const auto& plain) { return plain.before != plain.after; },
      },
      change.what);
}

bool is_lasting(const Change& change) {
  const auto* of_setting = std::get_if<SettingChange>(&change.what);
  const bool for_one_run = change.origin == Origin::kNetwork && of_setting != nullptr &&
                           of_setting->setting->has(kUnsavedFromNetwork);
  return is_saved(change.origin) && !for_one_run;
}

}  // namespace emberscope
