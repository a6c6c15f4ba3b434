#include "emberscope/model/formulas/formula_runner.hpp"

#include "emberscope/base/tick.hpp"
#include "model/formulas/compiled_formula.hpp"

namespace emberscope {

std::size_t FormulaRunner::begin_tick(const FormulaPair& formulas, const SignalSource& source,
                                      float pace) {
  if (formulas_ != formulas) {
    formulas_ = formulas;
    x_ = std::make_shared<CompiledFormula>(formulas.x.kind(), formulas.x.text());
    y_ = std::make_shared<CompiledFormula>(formulas.y.kind(), formulas.y.text());
  }
  x_->begin_tick(seconds_, source);
  y_->begin_tick(seconds_, source);
  seconds_ += pace / double{kTickRate};
  // Length stands in for time, which would differ between machines, and the picture with it.
  constexpr std::size_t kBytesATick = 300'000;
  return kBytesATick / (formulas.x.text().size() + formulas.y.text().size());
}

Vec2 FormulaRunner::at(const FormulaPoint& point) const { return {x_->at(point), y_->at(point)}; }

}  // namespace emberscope
