#pragma once

#include <optional>

#include "emberscope/model/formulas/formula.hpp"
#include "emberscope/model/scene/signals.hpp"

namespace emberscope {

class CompiledFormula;

/// Works out a pair of formulas at many points. Copies must stay on one thread.
class FormulaRunner {
 public:
  /// Once a tick. `point_at(i)` gives what is known of point i. A tick has time for all the points
  /// of a usual formula; those of a very long one take turns, so that it cannot stall the show.
  template <typename PointAt>
  void run(const FormulaPair& formulas, const SignalSource& source, float pace,
           std::span<Vec2> results, PointAt point_at) {
    const std::size_t count = std::min(begin_tick(formulas, source, pace), results.size());
    for (std::size_t done = 0; done < count; ++done) {
      results[next_] = at(point_at(next_));
      if (++next_ == results.size()) next_ = 0;
    }
  }

 private:
  /// Says how many points there is time for.
  std::size_t begin_tick(const FormulaPair& formulas, const SignalSource& source, float pace);
  Vec2 at(const FormulaPoint& point) const;

  std::optional<FormulaPair> formulas_;
  std::shared_ptr<CompiledFormula> x_;
  std::shared_ptr<CompiledFormula> y_;
  double seconds_ = 0;
  std::size_t next_ = 0;
};

}  // namespace emberscope
