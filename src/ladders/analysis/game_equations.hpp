#pragma once

#include "ladders/chain/landmarks.hpp"
#include "ladders/game/model.hpp"

namespace ladders {

/// The linear systems of one game, each solved once and only if needed.
template <class T>
class SolvedGame {
 public:
  SolvedGame(const Model& model, Work& work, SystemOptions options = {})
      : model_(model), walk_(model.chain(), model.reach, model.start, work, options) {}

  const Model& model() const { return model_; }
  Absorption<T>& walk() { return walk_; }
  /// From each state, the expected turns until the piece finishes or is trapped.
  const Solution<T>& turns_left();
  /// Of those turns, from the start.
  const Estimate<T>& variance();

  Moments moments();
  std::vector<SquareFigures> squares();
  /// Of the turns until the piece finishes or is trapped.
  Length length();

  /// Bounds the relative error of every figure so far, the variance apart.
  double error() const { return std::max(walk_.error(), further_error_); }
  /// Of a figure that was found with more than these systems.
  void allow_for(double error) { further_error_ = std::max(further_error_, error); }

 private:
  const Model& model_;
  Absorption<T> walk_;
  std::optional<Solution<T>> turns_left_;
  std::optional<Estimate<T>> variance_;
  double further_error_ = 0;
};

/// The figures by which games are compared, from a fresh solve.
struct Summary {
  Number finish_probability;
  Number mean;
  Number stddev;
};

Summary summarize(const Model& model, bool fractions, Work& work, SystemOptions options = {});
/// The same for a piece on each of these states, all from one solve.
std::vector<Summary> summarize_from_each(const Model& model, std::span<const State> starts,
                                         bool fractions, Work& work);
/// `Length::horizon`, for callers that have no other use for the solution.
double horizon(const Model& model, double tail, Work& work);
ShortestGame shortest_game(const Model& model);

}  // namespace ladders
