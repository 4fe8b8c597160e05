#pragma once

#include "ladders/analysis.hpp"
#include "ladders/base/work/remembered.hpp"
#include "ladders/markov/quantiles/quantiles.hpp"
#include "ladders/rules/chains/model.hpp"
#include "ladders/solving/analysis/length_equations.hpp"

namespace ladders {

/// How much a jump or an effect is used; see `Board::event_count`.
struct EventFigures {
  Number uses;
  std::optional<Number> probability;
};

Course course_of(const Model& model, SolvedChain& chain);

/// The equations of one piece also tell of its squares and its events.
template <class T>
class GameEquations : public LengthEquations<T> {
 public:
  GameEquations(const Model& model, SolvedChain& chain)
      : LengthEquations<T>(course_of(model, chain)), model_(model) {}

  const Model& model() const { return model_; }
  /// `probability` is left undefined.
  std::vector<SquareFigures> squares();
  /// As `event_figures`.
  const std::vector<EventFigures>& events(double budget);

 private:
  const Model& model_;
  Remembered<std::vector<EventFigures>> events_;
};

}  // namespace ladders
