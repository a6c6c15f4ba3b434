#include "emberscope/model/formulas/formula_runner.hpp"
#include "fuzz.hpp"

// Whatever is accepted must also run, and give numbers.
FUZZ([](std::string_view text) {
  const Formula formula = Formula{FormulaKind::kWarp, "0"}.with_text(text);
  const AudioFrame silence;
  std::array<Vec2, 3> results;
  FormulaRunner{}.run({formula, formula}, {silence, 0, 1}, 1, results, [](std::size_t i) {
    return FormulaPoint{real(i) - 1, 0.5F, real(i), -3};
  });
  if (!std::isfinite(length(results[0] + results[1] + results[2]))) std::abort();
})
