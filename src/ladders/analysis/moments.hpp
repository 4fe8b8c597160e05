#pragma once

#include "ladders/chain/absorption.hpp"
#include "ladders/game/model.hpp"

namespace ladders {

/// The linear systems of one game, each solved once and only if needed.
template <class T>
class SolvedGame {
 public:
  SolvedGame(const Model& model, Work& work)
      : model_(model), walk_(model.chain(), model.fate, model.start, work) {}

  const Model& model() const { return model_; }
  Absorption<T>& walk() { return walk_; }
  /// From each state, the expected turns until the piece finishes or is trapped.
  const Vector<T>& turns_left();

  Moments moments();
  std::vector<SquareFigures> squares();
  /// About the turn by which all but exp(-`tail`) of the pieces have finished or been trapped.
  double horizon(double tail);

 private:
  const Model& model_;
  Absorption<T> walk_;
  std::optional<Vector<T>> turns_left_;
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
