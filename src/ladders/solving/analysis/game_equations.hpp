#pragma once

#include "ladders/analysis.hpp"
#include "ladders/base/work/remembered.hpp"
#include "ladders/markov/quantiles/quantiles.hpp"
#include "ladders/rules/chains/model.hpp"

namespace ladders {

/// How much a jump or an effect is used; see `Board::event_count`.
struct EventFigures {
  Number uses;
  std::optional<Number> probability;
};

/// What the linear equations of one game give in one arithmetic, each solved once and only if
/// needed.
template <class T>
class GameEquations {
 public:
  GameEquations(const Model& model, SolvedChain& chain)
      : model_(model), chain_(chain), walk_(chain, model.reach, model.start) {}

  const Model& model() const { return model_; }
  SolvedChain& chain() { return chain_; }
  Absorption<T>& walk() { return walk_; }
  /// From each state, the expected turns until the piece finishes or is trapped.
  const Solution<T>& turns_left();
  /// Of those turns, from the start.
  const Estimate<T>& variance();

  Moments moments();
  /// `probability` is left undefined.
  std::vector<SquareFigures> squares();
  /// Of the turns until the piece finishes or is trapped.
  Length length();

  /// As `find_shape` and `event_figures`.
  const Shape& shape(double budget);
  const std::vector<EventFigures>& events(double budget);

  /// Bounds the relative error of every figure so far, the variance apart.
  double error() const { return std::max(walk_.error(), further_error_); }
  /// Of a figure that was found with more than these systems.
  void allow_for(double error) { further_error_ = std::max(further_error_, error); }

 private:
  Number mean_rolls(const Number& mean_turns);

  const Model& model_;
  SolvedChain& chain_;
  Absorption<T> walk_;
  std::optional<Solution<T>> turns_left_;
  std::optional<Estimate<T>> variance_;
  std::optional<Estimate<T>> rolls_left_;
  Remembered<Shape> shape_;
  Remembered<std::vector<EventFigures>> events_;
  double further_error_ = 0;
};

}  // namespace ladders
