#include "ladders/front/api/simulate.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/front/api/ring.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/simulation.hpp"
#include "ladders/solving/analysis/over_time.hpp"
#include "ladders/solving/simulation/capped.hpp"
#include "ladders/solving/simulation/forecast.hpp"
#include "ladders/solving/simulation/random.hpp"
#include "ladders/solving/simulation/simulator.hpp"
#include "ladders/solving/strategy/best_policy.hpp"
#include "ladders/write.hpp"

namespace ladders {
namespace {

void warn_of_cap(const Analysis& exact, std::int64_t max_turns, Work& work) {
  const Number& mean = exact.moments->mean_if_finished;
  if (!mean.log10_beyond_range() && !(mean.value() > static_cast<double>(max_turns))) return;
  work.warn(message(
      "the exact mean is {} turns, so {} will hit the cap of {}; raise `max_turns`, or use analyze",
      decimal(mean),
      mean.value() < 10 * static_cast<double>(max_turns) ? "many games" : "nearly every game",
      counted(max_turns, "turn")));
}

std::optional<Analysis> solve_beside_sample(SolvedGame& game, bool fractions) {
  try {
    if (game.has_model())
      return analyze(game,
                     {.parts = {Part::moments, Part::shape, Part::jumps}, .fractions = fractions});
  } catch (const TooLarge&) {
    if (fractions) throw;
  }
  game.work().warn(
      fmt::format("this game is too large to solve quickly, so the exact figures are left out{}",
                  game.has_model() ? "" : ", and games that cannot finish count as capped"));
  return std::nullopt;
}

void add_capped_figures(SolvedGame& game, bool fractions, Simulation& result) {
  // The cap matters if it stopped a game, or if more than about 1e-9 of games last that long.
  constexpr double tail = 21;
  const auto cap = static_cast<double>(result.max_turns);
  const bool is_affordable =
      cap * static_cast<double>(game.model().chain().edges.size()) <= brief_budget &&
      result.max_turns <= limits::rows;
  if (is_affordable && (result.capped > 0 || cap < game.horizon(tail)))
    result.exact_capped = capped_figures(game, result.max_turns, fractions, brief_budget);
  if (result.capped > 0 && !result.exact_capped)
    game.work().warn(
        "the exact figures are those of the game without a cap, as those with it are out of reach");
}

}  // namespace

Simulation sample_to_play(const Game& game, const SimulateOptions& options) {
  require_between(mention("games"), options.games.value_or(1), 1, limits::games);
  require_between(mention("max_turns"), options.max_turns, 0, limits::max_turns);
  return {.game = game,
          .seed = seed_or_fresh(options.seed),
          .games = options.games.value_or(usual_games),
          .max_turns = options.max_turns};
}

void record_sample(const Board& board, Tally tally, Simulation& result) {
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
  board.jumps().credit_chained(tally.events);
  auto count = tally.events.begin();
  for (const Jump jump : board.game().jumps) result.jumps.push_back({jump, *count++});
  for (const auto& [square, effect] : board.game().effects)
    result.effects.push_back({square, effect, *count++});
}

Simulation simulate(SolvedGame& game, const SimulateOptions& options) {
  Simulation result = sample_to_play(game.game(), options);
  result.at = game.at();
  if (options.fractions) game.model();
  build_model_for_play(game);
  result.exact = solve_beside_sample(game, options.fractions);
  if (result.exact) warn_of_cap(*result.exact, options.max_turns, game.work());
  const Experiment experiment{game, result.games, result.seed, options.max_turns};
  record_sample(game.board(), play_games(experiment, game.placed().front(), game.work()), result);
  if (game.has_model() && result.length.max)
    result.exact_cumulative = cumulative_up_to(game.course(), *result.length.max, brief_budget);
  if (result.exact) add_capped_figures(game, options.fractions, result);
  return result;
}

Simulation simulate(const Game& game, const SimulateOptions& options, const Context& context) {
  Work work(context);
  if (has_several_pieces(game)) {
    TeamMatch match = team_match(game, options.at, 1, options.fractions, work);
    return simulate(match, options);
  }
  const PlayedBoard board = board_to_play(game, options.fractions, work);
  SolvedGame solved(board, options.at, work);
  return is_ring(game) ? simulate_ring(solved, options) : simulate(solved, options);
}

template void write(std::ostream&, const Simulation&, Format, const WriteOptions&);

}  // namespace ladders
