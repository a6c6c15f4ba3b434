#include "emberscope/model/formulas/formula.hpp"

#include "emberscope/base/error.hpp"
#include "model/formulas/compiled_formula.hpp"

namespace emberscope {
namespace {

constexpr std::array kWarpNames{
    Entry{"x", "To the right of the middle; the nearer edge is 1 away"},
    Entry{"y", "Up from the middle"},
    Entry{"r", "The distance from the middle"},
    Entry{"a", "The angle round the middle, in radians"},
};

constexpr std::array kWaveNames{
    Entry{"u", "From 0 to 1 along the line"},
    Entry{"s", "The waveform there, -1 to 1"},
    Entry{"f", "The spectrum there, 0 to 1, from low notes to high"},
};

constexpr std::array kCommonNames{
    Entry{"t", "Seconds, at the scene's pace"},
    Entry{"pi", "Half a turn, in radians"},
};

constexpr std::array kFunctions{
    Entry{"sin(x)", "Swings between -1 and 1"},
    Entry{"cos(x)", "The same, a quarter turn ahead"},
    Entry{"tan(x)", "The tangent"},
    Entry{"tanh(x)", "Squeezes anything into -1 to 1"},
    Entry{"atan2(y, x)", "The angle of a point"},
    Entry{"sqrt(x)", "The square root"},
    Entry{"exp(x)", "e to the power of x"},
    Entry{"log(x)", "The natural logarithm"},
    Entry{"abs(x)", "Without its sign"},
    Entry{"sign(x)", "-1, 0 or 1"},
    Entry{"min(x, y)", "The lesser"},
    Entry{"max(x, y)", "The greater"},
    Entry{"floor(x)", "Rounded down"},
    Entry{"fract(x)", "What rounding down takes off"},
    Entry{"mod(x, y)", "What is left of x after whole ys"},
    Entry{"mix(x, y, share)", "From x, at 0, to y, at 1"},
    Entry{"noise(x, y)", "Smooth hills between -1 and 1, about 1 apart"},
};

}  // namespace

Formula Formula::with_text(std::string_view text) const {
  if (text.size() > kLongest) throw Error("longer than the limit of {} bytes", kLongest);
  const CompiledFormula proof{kind_, text};
  Formula formula{kind_, {}};
  formula.typed_ = std::make_shared<const std::string>(text);
  formula.text_ = *formula.typed_;
  return formula;
}

std::span<const Entry> point_names(FormulaKind kind) {
  return kind == FormulaKind::kWarp ? std::span<const Entry>{kWarpNames} : kWaveNames;
}

std::span<const Entry> common_names() { return kCommonNames; }
std::span<const Entry> formula_functions() { return kFunctions; }

}  // namespace emberscope
