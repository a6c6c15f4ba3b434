#include "app/application/undo/history.hpp"

#include <algorithm>

#include "emberscope/base/overloaded.hpp"
#include "emberscope/base/tick.hpp"
#include "emberscope/model/settings/values.hpp"

namespace emberscope {
namespace {

bool can_be_undone(const Change& change) {
  const auto* of_setting = std::get_if<SettingChange>(&change.what);
  return is_by_hand(change.origin) && is_lasting(change) &&
         (of_setting == nullptr || !of_setting->setting->has(kNoUndo));
}

/// The setting, if this is one of the many small changes of a drag, a turn or some typing.
const Setting* dragged_by(const Change& change) {
  if (const auto* look = std::get_if<LookChange>(&change.what))
    return look->gradual ? look->setting : nullptr;
  const auto* of_setting = std::get_if<SettingChange>(&change.what);
  return of_setting && is_gradual(*of_setting->setting, of_setting->after) ? of_setting->setting
                                                                           : nullptr;
}

/// The same for a light, of which only the brightness or the delay has changed.
bool is_dragged_light(const Changes& step) {
  const auto* change = step.size() == 1 ? std::get_if<LightsChange>(&step[0].what) : nullptr;
  const auto but_sliders = [](RoomLight light) {
    light.brightness = 0;
    light.delay = 0;
    return light;
  };
  return change != nullptr &&
         std::ranges::equal(change->before, change->after, {}, but_sliders, but_sliders);
}

/// Says whether `later` is of the same thing, and so has become part of `earlier`.
bool extend(Change& earlier, const Change& later) {
  return std::visit(Overloaded{
                        [](SettingChange& first, const SettingChange& last) {
                          if (first.setting == last.setting) first.after = last.after;
                          return first.setting == last.setting;
                        },
                        [](LookChange& first, const LookChange& last) {
                          first.after = last.after;
                          return true;
                        },
                        [](LightsChange& first, const LightsChange& last) {
                          first.after = last.after;
                          return true;
                        },
                        [](const auto&, const auto&) { return false; },
                    },
                    earlier.what, later.what);
}

}  // namespace

void History::note(Changes step, std::int64_t tick) {
  constexpr std::size_t kMostSteps = 100;
  std::erase_if(step, std::not_fn(can_be_undone));
  if (std::ranges::none_of(step, is_real)) return;

  if (goes_on_with(step, tick)) {
    Changes& last = done_.back();
    for (const Change& change : step) {
      const auto takes_it = [&](Change& earlier) { return extend(earlier, change); };
      if (std::none_of(last.rbegin(), last.rend(), takes_it)) last.push_back(change);
    }
  } else {
    if (done_.size() == kMostSteps) done_.pop_front();
    done_.push_back(std::move(step));
  }
  undone_.clear();
  last_tick_ = tick;
}

const Changes* History::next(Way way) const {
  const std::deque<Changes>& steps = way == Way::kUndo ? done_ : undone_;
  return steps.empty() ? nullptr : &steps.back();
}

void History::move(Way way) {
  std::deque<Changes>& from = way == Way::kUndo ? done_ : undone_;
  (way == Way::kUndo ? undone_ : done_).push_back(std::move(from.back()));
  from.pop_back();
  last_tick_.reset();
}

/// One setting is dragged until it rests for two seconds. Another joins in only if no hand could
/// have gone to it that quickly, as when a logo is dragged across and up.
bool History::goes_on_with(const Changes& step, std::int64_t tick) const {
  if (!last_tick_) return false;
  if (is_dragged_light(step))
    return is_dragged_light(done_.back()) && tick - *last_tick_ < ticks_in(2);
  if (!std::ranges::all_of(done_.back(), dragged_by)) return false;
  return std::ranges::all_of(step, [&](const Change& change) {
    const Setting* dragged = dragged_by(change);
    const bool again = std::ranges::count(done_.back(), dragged, dragged_by) > 0;
    return dragged != nullptr && tick - *last_tick_ < ticks_in(again ? 2 : 0.25F);
  });
}

}  // namespace emberscope
