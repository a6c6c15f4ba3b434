#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "emberscope/stages/catalogue.hpp"

namespace emberscope {

/// The name of the warp, and of the wave, that formulas give. It is the last of each catalogue.
constexpr std::string_view kFormulaName = "formula";

enum class FormulaKind { kWarp, kWave };

/// The text of a formula that is known to parse. Copying one never allocates.
class Formula {
 public:
  static constexpr std::size_t kLongest = 2000;  ///< Bytes.

  /// For a default, which is a literal and is not checked.
  Formula(FormulaKind kind, std::string_view literal) : kind_(kind), text_(literal) {}

  /// Another of the same kind. Throws an Error that says what is wrong with it.
  Formula with_text(std::string_view text) const;

  FormulaKind kind() const { return kind_; }
  std::string_view text() const { return text_; }

  bool operator==(const Formula& other) const { return text_ == other.text_; }

 private:
  FormulaKind kind_;
  std::shared_ptr<const std::string> typed_;
  std::string_view text_;
};

struct FormulaPair {
  Formula x;
  Formula y;

  bool operator==(const FormulaPair&) const = default;
};

/// What a formula knows of the point that it is asked about, in the order of `point_names`.
using FormulaPoint = std::array<float, 4>;

std::span<const Entry> point_names(FormulaKind kind);
/// `t` and `pi`. Each signal has a name too.
std::span<const Entry> common_names();
/// With their arguments, as in "mix(from, to, share)".
std::span<const Entry> formula_functions();

}  // namespace emberscope
