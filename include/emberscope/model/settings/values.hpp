#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "emberscope/model/scene/library.hpp"
#include "emberscope/model/settings/setting.hpp"

namespace emberscope {

/// Throws an Error that names the setting and what it takes.
Value parse_value(const Setting& setting, std::string_view text, const Lookup& lookup);

/// Text that `parse_value` turns back into the value.
std::string to_text(const Setting& setting, const Value& value);

/// The same for people: short, and with names as they were typed.
std::string shown_text(const Setting& setting, const Value& value);

/// What the setting takes, as in "0 to 8" or "true or false".
std::string accepted_values(const Setting& setting);

/// The next choice, the opposite boolean, or a number some notches on. `by` is 1 or -1.
Value stepped(const Setting& setting, const Value& value, int by, const Library& library,
              float notches = 1);

/// The value for a knob that is turned to `share`, 0 to 1. Nothing, if no knob can give one.
std::optional<Value> value_at_share(const Setting& setting, float share, const Library& library);

/// Whether a setting is given such values in many small steps, as by dragging or typing.
bool is_gradual(const Setting& setting, const Value& value);

/// Of a numeric setting: the number, and the nearest value in range to a number.
float as_number(const Value& value);
Value clamped_value(const Setting& setting, float number);

}  // namespace emberscope
