#pragma once

#include <optional>
#include <span>

#include "emberscope/stages/catalogue.hpp"
#include "emberscope/stages/colour.hpp"

// Each picture here is multiplied by its alpha, and each result has a margin all round.

namespace emberscope {

enum class WordFinish { kFire, kNeon, kGold, kPlain };

/// In the order of WordFinish.
std::span<const Entry> word_finish_entries();
std::span<const Entry> word_colour_entries();
/// For a place in those. Nothing, for the first, which is the finish's own.
std::optional<Colour> word_colour(std::size_t index);

/// `letters` are so many lines of white ones, with emoji, which keep their colours.
Picture finished_letters(const Picture& letters, int lines, WordFinish finish,
                         std::optional<Colour> colour);

/// A white letter's pixel in a colour.
Colour tinted(Colour letter, Colour colour);
/// These keep light letters legible over anything.
Picture with_dark_rim(const Picture& letters);
Picture with_shadow(const Picture& letters);

}  // namespace emberscope
