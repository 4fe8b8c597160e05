#include "ladders/analysis/jumps.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "ladders/analysis/renewal.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"

namespace ladders {
namespace {

/// Chances of jumps are printed to a few digits, and there may be thousands to solve for.
constexpr double jump_goal = trusted_error / 10;

/// Calls `visit(jump, taking)` for each roll that lands on the first square of a jump.
template <class Visit>
void for_each_landing(const GameChain& game, const Visit& visit) {
  for (State state = 0; state < game.finish(); ++state) {
    game.for_each_landing(state, [&](int jump, std::uint32_t face) {
      visit(jump, Taking{state, game.chain().row_begin[state] + face});
    });
  }
}

/// The chance of taking one of these rolls, from a copy of the chain in which they end the walk.
template <class T>
Estimate<T> chance_by_fresh_solve(const Model& model, const std::vector<Taking>& takings,
                                  Work& work) {
  Chain chain = model.chain();
  const State taken = chain.size();
  chain.add_absorbing_state();
  for (const Taking taking : takings) chain.edges[taking.edge].to = taken;
  const Fate fate(chain, std::array{taken});
  Absorption<T> walk(chain, fate, model.start, work, {.goal = jump_goal});
  const T chance = walk.probability();
  return {chance, walk.error()};
}

/// By `solve(rewards, wanted)` for each state in which the rolls leave the piece. The error is
/// infinite if they leave it in too many, or if some are made inside a trap.
template <class T, class Solve>
Estimate<T> chance_from_uses(const Model& model, const std::vector<Taking>& takings,
                             const Solve& solve) {
  constexpr std::size_t most_ends = 12;
  if (takings.empty()) return {};
  const Chain& chain = model.chain();
  // By the state after a roll and then the one before, its chance.
  std::map<State, std::map<State, Rational>> rolls;
  for (const Taking taking : takings) {
    const Edge edge = chain.edges[taking.edge];
    rolls[edge.to][taking.from] += chain.weights[edge.weight];
    if (rolls.size() > most_ends || !model.fate.transient[taking.from]) return {T{}, infinity};
  }
  std::vector<State> wanted;
  wanted.reserve(rolls.size() + 1);
  for (const auto& [end, chances] : rolls) wanted.push_back(end);
  wanted.push_back(model.start);

  std::vector<std::vector<T>> equations;
  double error = 0;
  for (const auto& [end, chances] : rolls) {
    Vector<T> rewards(chain.size());
    for (const auto& [from, chance] : chances) rewards.parts[from] = from_rational<T>(chance);
    const Solution<T> uses = solve(rewards, wanted);
    error = std::max(error, uses.error + 16 * roundoff_of<T>);
    std::vector<T>& equation = equations.emplace_back();
    for (const State state : wanted) equation.push_back(uses[state]);
    equation[equations.size() - 1] += T{1};
  }
  return error < 1 ? chance_by_renewal(std::move(equations), error) : Estimate<T>{T{}, infinity};
}

/// For each jump, the chance of taking it.
template <class T>
std::vector<Estimate<T>> chances_of_taking(SolvedGame<T>& solved, Work& work) {
  const Model& model = solved.model();
  System<T>& system = solved.walk().system();
  const auto takings = rolls_by_jump(model.game);
  const auto report_progress = [&](std::size_t jump) {
    work.progress("Solving for each jump",
                  static_cast<double>(jump) / static_cast<double>(takings.size()));
  };
  std::vector<Estimate<T>> chances(takings.size(), {T{}, infinity});
  work.for_blocks(takings.size(), [&](std::size_t jump, std::size_t /*worker*/) {
    report_progress(jump);
    try {
      chances[jump] =
          chance_from_uses<T>(model, takings[jump], [&](const auto& b, const auto& wanted) {
            return system.unjudged_totals(b, jump_goal, wanted);
          });
    } catch (const OutOfRange&) {
      // `Wide` has no wider type to go on to; its system finds another method below.
      if (!std::is_same_v<T, Wide>) throw;
    }
  });
  // A finer solve may change the system's method, so the rest go one by one.
  for (std::size_t jump = 0; jump < takings.size(); ++jump) {
    if (chances[jump].error <= trusted_error) continue;
    report_progress(jump);
    chances[jump] = chance_from_uses<T>(
        model, takings[jump], [&](const auto& b, const auto&) { return system.finest(b); });
    if (chances[jump].error > trusted_error)
      chances[jump] = chance_by_fresh_solve<T>(model, takings[jump], work);
  }
  return chances;
}

}  // namespace

std::vector<std::vector<Taking>> rolls_by_jump(const GameChain& game) {
  const Board& board = game.board();
  std::vector<std::vector<Taking>> takings(board.game().jumps.size());
  for_each_landing(game, [&](int first, Taking taking) {
    for (int jump = first; jump != Board::no_jump; jump = board.next_jump(jump))
      takings[jump].push_back(taking);
  });
  return takings;
}

template <class T>
std::vector<JumpFigures> jump_uses(SolvedGame<T>& solved) {
  const Model& model = solved.model();
  const auto& jumps = model.board().game().jumps;
  const auto weights = scaled_weights<T>(model.chain());
  const Solution<T>& visits = solved.walk().visits();
  const Flags trapped = model.traps();
  Vector<T> uses(jumps.size());
  uses.scale = visits.scale * weights.scale;
  std::vector<std::int64_t> endless(jumps.size());
  std::vector<std::size_t> landings(jumps.size());
  std::size_t most_landings = 0;
  for_each_landing(model.game, [&](int jump, Taking taking) {
    most_landings = std::max(most_landings, ++landings[jump]);
    add_product(uses.parts[jump], visits.parts[taking.from],
                weights.parts[model.chain().edges[taking.edge].weight]);
    endless[jump] += trapped[taking.from];
  });
  // Each use is a sum over some of the rolls.
  solved.allow_for(visits.error + roundoff_of<T> * static_cast<double>(most_landings + 3));
  model.board().credit_chained_jumps(uses.parts);
  model.board().credit_chained_jumps(endless);

  std::vector<JumpFigures> rows;
  rows.reserve(jumps.size());
  for (State jump = 0; jump < jumps.size(); ++jump)
    rows.push_back({jumps[jump], endless[jump] > 0 ? infinity : to_number(uses[jump]), undefined});
  return rows;
}

template <class T>
std::vector<JumpFigures> jump_figures(SolvedGame<T>& solved, double budget, Work& work) {
  const Board& board = solved.model().board();
  const std::size_t count = board.game().jumps.size();
  const double each = 3 * solved.walk().system().selective_cost() * board.bonus_levels();
  if (each * static_cast<double>(count) > budget)
    fail<TooLarge>("the chance of taking each of {} needs a solve of its own",
                   counted(count, "jump"));

  auto rows = jump_uses(solved);
  const auto chances = chances_of_taking(solved, work);
  for (std::size_t jump = 0; jump < count; ++jump) {
    rows[jump].probability = to_number(std::min(chances[jump].value, T{1}));
    solved.allow_for(chances[jump].error);
  }
  return rows;
}

template std::vector<JumpFigures> jump_uses(SolvedGame<double>&);
template std::vector<JumpFigures> jump_uses(SolvedGame<Wide>&);
template std::vector<JumpFigures> jump_uses(SolvedGame<Rational>&);
template std::vector<JumpFigures> jump_figures(SolvedGame<double>&, double, Work&);
template std::vector<JumpFigures> jump_figures(SolvedGame<Wide>&, double, Work&);
template std::vector<JumpFigures> jump_figures(SolvedGame<Rational>&, double, Work&);

}  // namespace ladders
