#include "ladders/solving/analysis/solved_game.hpp"

#include "ladders/markov/long_run/variances.hpp"

namespace ladders {

const Model& SolvedGame::model() {
  const Model& model = model_.get(infinity, [&] { return Model(board_, placed_); });
  if (!chain_) chain_.emplace(model.chain(), work_, options_);
  return model;
}

SolvedChain& SolvedGame::chain() {
  model();
  return *chain_;
}

double SolvedGame::horizon(double tail) {
  return solve_in_floating_point([&](auto& equations) { return equations.length().horizon(tail); });
}

void SolvedGame::give_up_doubles() {
  needs_wide_ = true;
  std::get<std::optional<GameEquations<double>>>(equations_).reset();
  chain().forget_doubles();
}

Summary summarize(SolvedGame& game, bool fractions) {
  return game.solve(fractions, [&]<class T>(GameEquations<T>& equations) -> Summary {
    if (!game.model().is_certain())
      return {equations.walk().reported_probability(), infinity, infinity};
    const Moments moments = equations.moments();
    return {to_number(T{1}), moments.mean, moments.stddev};
  });
}

std::vector<Summary> summarize_from_each(SolvedGame& game, std::span<const State> starts,
                                         bool fractions) {
  const Model& model = game.model();
  return game.solve(fractions, [&]<class T>(GameEquations<T>& equations) {
    const Solution<T>& means = equations.turns_left();
    Variances<T> variances(game.chain(), equations.walk().system(), model.chain().begins_turn,
                           means, game.work());
    const auto summary_from = [&](State start) -> Summary {
      if (model.reach.must_finish[start])
        return {to_number(T{1}), to_number(means[start]), square_root(variances.from(start).value)};
      if (!model.reach.can_finish[start]) return {to_number(T{}), infinity, infinity};
      return {uncertain_chance(equations.walk().finish_chances()[start]), infinity, infinity};
    };
    std::vector<Summary> summaries;
    summaries.reserve(starts.size());
    for (const State start : starts) {
      game.work().progress(
          "Sweeping", static_cast<double>(summaries.size()) / static_cast<double>(starts.size()));
      summaries.push_back(summary_from(start));
    }
    return summaries;
  });
}

}  // namespace ladders
