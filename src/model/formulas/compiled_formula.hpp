#pragma once

#include <muParser.h>

#include <vector>

#include "emberscope/model/formulas/formula.hpp"
#include "emberscope/model/scene/signals.hpp"

namespace emberscope {

/// A formula as the library runs it. It can reach nothing but the numbers that are held here.
class CompiledFormula {
 public:
  /// Throws an Error that says what is wrong with the text.
  CompiledFormula(FormulaKind kind, std::string_view text);
  CompiledFormula(const CompiledFormula&) = delete;
  CompiledFormula& operator=(const CompiledFormula&) = delete;

  void begin_tick(double seconds, const SignalSource& source);
  /// Finite, and of a size that is safe to compute with.
  float at(const FormulaPoint& point);

 private:
  void define_names(FormulaKind kind);

  mu::Parser parser_;  ///< Points into the members below.
  std::array<double, std::tuple_size_v<FormulaPoint>> point_{};
  double seconds_ = 0;
  std::vector<double> signals_;
};

}  // namespace emberscope
