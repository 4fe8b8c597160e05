#pragma once

#include "ladders/chain/absorption.hpp"
#include "ladders/game/model.hpp"

namespace ladders {

/// The linear systems of one game, each solved once and only if needed.
template <class T>
class SolvedGame {
 public:
  SolvedGame(const Model& model, Work& work, SystemOptions options = {})
      : model_(model), walk_(model.chain(), model.fate, model.start, work, options) {}

  const Model& model() const { return model_; }
  Absorption<T>& walk() { return walk_; }
  /// From each state, the expected turns until the piece finishes or is trapped.
  const Solution<T>& turns_left();
  /// Of those turns, from the start.
  const Estimate<T>& variance();

  Moments moments();
  std::vector<SquareFigures> squares();
  /// About the turn by which all but exp(-`tail`) of the pieces have finished or been trapped.
  double horizon(double tail);

 private:
  const Model& model_;
  Absorption<T> walk_;
  std::optional<Solution<T>> turns_left_;
  std::optional<Estimate<T>> variance_;
};

/// The figures by which games are compared, from a fresh solve.
struct Summary {
  Number finish_probability;
  Number mean;
  Number stddev;
};

Summary summarize(const Model& model, bool fractions, Work& work);
/// `SolvedGame::horizon`, for callers that have no other use for the solution.
double horizon(const Model& model, double tail, Work& work);
ShortestGame shortest_game(const Model& model);

}  // namespace ladders
