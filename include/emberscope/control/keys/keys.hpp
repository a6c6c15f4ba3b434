#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emberscope/control/keys/chord.hpp"
#include "emberscope/control/request.hpp"

namespace emberscope {

/// Like "Ctrl+Shift+F". Throws an Error with the nearest names of keys.
Chord parse_chord(std::string_view text);
std::string to_text(const Chord& chord);

/// Which key gives which request.
class Keys {
 public:
  /// Replaces the chord's binding. Empty words, or "none", only remove it. Throws an Error.
  void bind(std::string_view chord_text, std::string_view words, const Lookup& lookup);

  /// A held key repeats only where it nudges a number or steps the fire.
  std::optional<Request> press(const KeyPress& press) const;

  /// A line for each binding.
  std::vector<ControlHelp> list() const;
  /// A line for each effect, with all of its keys.
  std::vector<ControlHelp> help() const;

 private:
  struct Binding {
    Chord chord;
    Request request;
    std::string effect;
  };

  std::vector<Binding> bindings_;
};

}  // namespace emberscope
