#include "ladders/analysis/over_time.hpp"
#include "ladders/api/analyze.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/ladders.hpp"
#include "ladders/simulate/random.hpp"
#include "ladders/simulate/simulator.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {
namespace {

void warn_of_cap(const Analysis& exact, std::int64_t max_turns, Work& work) {
  const Number& mean = exact.moments->mean_if_finished;
  if (!mean.log10_beyond_range() && !(mean.value() > static_cast<double>(max_turns))) return;
  work.warn(fmt::format(
      "the exact mean is {} turns, so {} will hit the cap of {}; raise --max-turns, or use analyze",
      decimal(mean),
      mean.value() < 10 * static_cast<double>(max_turns) ? "many games" : "nearly every game",
      counted(max_turns, "turn")));
}

void record(const Board& board, Tally tally, Simulation& result) {
  result.capped = tally.capped;
  result.stuck = tally.stuck;
  const auto lengths = tally.lengths();
  result.length = describe_lengths(lengths);
  const auto share = [&](std::int64_t games) {
    return static_cast<double>(games) / static_cast<double>(result.games);
  };
  for (const auto& [turns, games] : lengths) {
    result.histogram.push_back(
        {turns, games, share(result.finished + games), share(result.games - result.finished)});
    result.finished += games;
  }
  board.credit_chained_jumps(tally.landings);
  for (std::size_t jump = 0; jump < tally.landings.size(); ++jump)
    result.jumps.push_back({board.game().jumps[jump], tally.landings[jump]});
}

}  // namespace

Simulation simulate(const Game& game, const SimulateOptions& options, const Context& context) {
  require_between("--games", options.games, 1, limits::games);
  require_between("--max-turns", options.max_turns, 0, limits::max_turns);
  Work work(context);
  const Board board(game, work);
  const Square start = board.placed(options.at);
  Simulation result{.game = board.game(),
                    .at = options.at,
                    .seed = seed_or_fresh(options.seed),
                    .games = options.games,
                    .max_turns = options.max_turns};
  std::optional<Model> model;
  try {
    model.emplace(board, options.at);
    result.exact = analyze_model(
        *model, {{Part::moments, Part::shape, Part::jumps}, options.fractions, brief_budget}, work);
    warn_of_cap(*result.exact, options.max_turns, work);
  } catch (const TooLarge&) {
    if (options.fractions) throw;
    work.warn(fmt::format("this game is too large to solve, so the exact figures are left out{}",
                          model ? "" : ", and games that cannot finish count as capped"));
  }
  record(
      board,
      play_games({board, model ? &*model : nullptr, options.games, result.seed, options.max_turns},
                 start, work),
      result);
  if (model && result.length.max)
    result.exact_cumulative = cumulative_up_to(*model, *result.length.max, brief_budget, work);
  return result;
}

}  // namespace ladders
