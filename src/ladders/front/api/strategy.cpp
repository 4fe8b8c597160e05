#include "ladders/front/api/strategy.hpp"

#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/analyze.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/solving/strategy/decisions.hpp"

namespace ladders {
namespace {

BestStrategy::Baseline figures_of(const std::string& label, SolvedGame& game, bool fractions) {
  return game.solve(fractions, [&](auto& equations) { return baseline_of(label, equations); });
}

std::vector<BestStrategy::Baseline> baselines(const Game& given, const StrategyOptions& options,
                                              Work& work) {
  std::vector<BestStrategy::Baseline> found;
  const auto add = [&](const std::string& label, const Game& game) {
    const PlayedBoard board = ready_to_play(Board(game), options.fractions, work);
    SolvedGame solved(board, options.at, work);
    found.push_back(figures_of(label, solved, options.fractions));
    warn_if_beyond_range("the mean of " + label, found.back().mean_if_finished, work);
  };
  for (const Strategy simple : {Strategy::first, Strategy::random}) {
    Game game = given;
    game.strategies = {simple};
    add(name_of(simple), game);
  }
  for (const Dice& dice : given.rules.dice.options()) {
    Game game = given;
    const bool can_enter = change_dice(game, dice);
    const Number never = options.fractions ? Number(Rational()) : 0;
    if (can_enter) {
      // A plain game may not roll again on every value, even where a turn must end at the finish.
      if (!Board::if_sound(game)) game.rules.dice = Dice(dice.text() + " or " + dice.text());
      add(dice.text(), game);
    } else {
      // A piece that is in play could still finish, but the game is no longer one that can be set
      // up.
      found.push_back({dice.text(), options.at ? undefined : never,
                       options.at ? undefined : infinity, undefined});
    }
  }
  return found;
}

}  // namespace

BestStrategy best_strategy(Game game, const StrategyOptions& options, StrategyDetail detail,
                           Work& work) {
  game.strategies.clear();
  Board rules(game, work);
  require_lone_pieces(rules.game(), 1);
  rules.placed(options.at);
  std::optional<BestPolicy> best;
  Proof proof;
  if (rules.offers_choices())
    std::tie(best, proof) = find_best_policy(rules, options.fractions, work);
  const PlayedBoard board(std::move(rules), std::move(best));

  BestStrategy result;
  result.game = board.game();
  result.at = options.at;
  result.is_proven = proof.is_complete;
  if (detail.has_baselines) result.baselines = baselines(result.game, options, work);

  SolvedGame solved(board, options.at, work);
  const BestStrategy::Baseline figures = figures_of("", solved, options.fractions);
  result.finish_probability = figures.finish_probability;
  result.mean = figures.mean;
  result.mean_if_finished = figures.mean_if_finished;
  result.error_bound =
      solved.solve(options.fractions, [](auto& equations) { return equations.error(); });
  warn_if_beyond_range("the chance of finishing", result.finish_probability, work);
  warn_if_beyond_range("the mean", result.mean_if_finished, work);
  if (board.offers_choices())
    list_decisions(solved, proof, options.fractions, detail.most_options, result);
  result.error_bound += proof.doubt;
  return result;
}

BestStrategy strategy(const Game& game, const StrategyOptions& options, const Context& context) {
  require_finish(game, "strategy");
  Work work(context);
  if (has_several_pieces(game)) {
    Game alone = game;
    alone.strategies.clear();
    TeamMatch match = team_match(alone, options.at, 1, options.fractions, work);
    return best_strategy(match, options);
  }
  if (options.rolled)
    fail("`rolled` is about one position; give both players' squares, as in `at=76,78`");
  BestStrategy result = best_strategy(game, options, {}, work);
  if (result.decisions_are_cut)
    work.warn(fmt::format(
        "there are too many decisions to list, so they stop at square {}; the runs are whole",
        result.decisions.back().square));
  return result;
}

template void write(std::ostream&, const BestStrategy&, Format, const WriteOptions&);

}  // namespace ladders
