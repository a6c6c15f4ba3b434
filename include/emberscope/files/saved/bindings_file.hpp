#pragma once

#include <functional>
#include <string_view>

#include "emberscope/files/disk/disk.hpp"
#include "emberscope/files/disk/problems.hpp"

// keys.toml and midi.toml each hold a table [bindings], from a key or a knob to cue words.

namespace emberscope {

/// An Error that it throws is put down to the binding's line.
using Binder = std::function<void(std::string_view trigger, std::string_view words)>;

void parse_bindings(std::string_view text, const Path& file, Problems& problems,
                    const Binder& bind);
/// A file that does not exist has no bindings.
void read_bindings(const Path& path, Problems& problems, const Binder& bind);

/// Empty `words` remove the binding. Leaves a damaged file alone, and throws an Error.
void store_binding(const Path& path, std::string_view trigger, std::string_view words);

}  // namespace emberscope
