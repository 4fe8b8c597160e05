#include "ladders/solving/analysis/events.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/solving/analysis/renewal.hpp"

namespace ladders {
namespace {

/// Chances of events are printed to a few digits, and there may be thousands to solve for.
constexpr double event_goal = trusted_error / 10;

/// The chance of taking one of these rolls, from a copy of the chain in which they end the walk.
template <class T>
Estimate<T> chance_by_fresh_solve(const Model& model, const std::vector<Transition>& rolls,
                                  Work& work) {
  Chain chain = model.chain();
  const State taken = chain.size();
  chain.add_absorbing_state();
  for (const Transition roll : rolls) chain.edges[roll.edge].to = taken;
  const Reachability reach(chain, std::array{taken});
  SolvedChain solved(chain, work, {.goal = event_goal});
  Absorption<T> walk(solved, reach, model.start);
  const T chance = walk.probability();
  return {chance, walk.error()};
}

/// By `solve(rewards, wanted)` for each state in which the rolls leave the piece. The error is
/// infinite if they leave it in too many, or if some are made inside a trap.
template <class T, class Solve>
Estimate<T> chance_from_uses(const Model& model, const std::vector<Transition>& rolls,
                             const Solve& solve) {
  constexpr std::size_t most_ends = 12;
  if (rolls.empty()) return {};
  const Chain& chain = model.chain();
  // By the state after a roll and then the one before, its chance.
  std::map<State, std::map<State, Rational>> ends;
  for (const Transition roll : rolls) {
    const Edge edge = chain.edges[roll.edge];
    ends[edge.to][roll.from] += chain.weights[edge.weight];
    if (ends.size() > most_ends || !model.reach.transient[roll.from]) return {T{}, infinity};
  }
  std::vector<State> wanted;
  wanted.reserve(ends.size() + 1);
  for (const auto& [end, chances] : ends) wanted.push_back(end);
  wanted.push_back(model.start);

  std::vector<std::vector<T>> equations;
  double error = 0;
  for (const auto& [end, chances] : ends) {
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

/// For each set of steps, the chance that the piece ever takes one of them: a solve for each set.
template <class T>
std::vector<Estimate<T>> chances_of_taking(GameEquations<T>& solved,
                                           const std::vector<std::vector<Transition>>& rolls,
                                           std::string_view task) {
  Work& work = solved.chain().work();
  const Model& model = solved.model();
  System<T>& system = solved.walk().system();
  const auto report_progress = [&](std::size_t event) {
    work.progress(task, static_cast<double>(event) / static_cast<double>(rolls.size()));
  };
  std::vector<Estimate<T>> chances(rolls.size(), {T{}, infinity});
  work.for_blocks(rolls.size(), [&](std::size_t event, std::size_t /*worker*/) {
    report_progress(event);
    try {
      chances[event] =
          chance_from_uses<T>(model, rolls[event], [&](const auto& b, const auto& wanted) {
            return system.unjudged_totals(b, event_goal, wanted);
          });
    } catch (const OutOfRange&) {
      // `Wide` has no wider type to go on to; its system finds another method below.
      if (!std::is_same_v<T, Wide>) throw;
    }
  });
  // A finer solve may change the system's method, so the rest go one by one.
  for (std::size_t event = 0; event < rolls.size(); ++event) {
    if (chances[event].error <= trusted_error) continue;
    report_progress(event);
    chances[event] = chance_from_uses<T>(
        model, rolls[event], [&](const auto& b, const auto&) { return system.finest(b); });
    if (chances[event].error > trusted_error)
      chances[event] = chance_by_fresh_solve<T>(model, rolls[event], work);
  }
  return chances;
}

template <class T>
double cost_of_resting_chances(GameEquations<T>& solved, std::size_t squares) {
  // A square in a trap needs a chain of its own.
  constexpr double solves_in_a_fresh_one = 30;
  const Model& model = solved.model();
  const System<T>& system = solved.walk().system();
  const double each = 3 * system.selective_cost() + model.chain().size();
  const double fresh = solves_in_a_fresh_one *
                       (system.solve_cost() + static_cast<double>(model.chain().edges.size()));
  return each * static_cast<double>(squares) +
         fresh * static_cast<double>(model.trap_squares().size());
}

/// By row, the steps within reach that can be the first to leave the piece resting on its square.
std::vector<std::vector<Transition>> steps_to_rest(const Model& model,
                                                   const std::vector<SquareFigures>& rows) {
  const Chain& chain = model.chain();
  std::vector<std::size_t> row_of(chain.size(), rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row)
    model.for_each_state_between_turns(rows[row].square, [&](State state) { row_of[state] = row; });
  const Flags reached = reachable_from(chain, model.start);
  std::vector<std::vector<Transition>> steps(rows.size());
  model.for_each_transition([&](Transition step) {
    const std::size_t row = row_of[model.target_of(step)];
    if (reached[step.from] && row < rows.size() && row != row_of[step.from] &&
        row != row_of[model.start] && row != row_of[model.finish()])
      steps[row].push_back(step);
  });
  return steps;
}

}  // namespace

std::vector<std::vector<Transition>> rolls_by_event(const GameChain& game) {
  const Board& board = game.board();
  std::vector<std::vector<Transition>> rolls(board.event_count());
  game.for_each_event([&](int first, Transition roll) {
    for (int event = first; event != no_jump; event = board.jumps().after(event)) {
      if (rolls[event].empty() || rolls[event].back().edge != roll.edge)
        rolls[event].push_back(roll);
    }
  });
  return rolls;
}

template <class T>
std::vector<EventFigures> event_uses(GameEquations<T>& solved) {
  const Model& model = solved.model();
  const std::size_t count = model.board().event_count();
  const auto weights = scaled_weights<T>(model.chain());
  const Solution<T>& visits = solved.walk().visits();
  const Flags trapped = model.traps();
  Vector<T> uses(count);
  uses.scale = visits.scale * weights.scale;
  std::vector<std::int64_t> endless(count);
  std::vector<std::size_t> landings(count);
  std::size_t most_landings = 0;
  model.for_each_event([&](int event, Transition roll) {
    most_landings = std::max(most_landings, ++landings[event]);
    add_product(uses.parts[event], visits.parts[roll.from],
                weights.parts[model.chain().edges[roll.edge].weight]);
    endless[event] += trapped[roll.from];
  });
  // Each use is a sum over some of the rolls.
  solved.allow_for(visits.error + roundoff_of<T> * static_cast<double>(most_landings + 3));
  model.board().jumps().credit_chained(uses.parts);
  model.board().jumps().credit_chained(endless);

  std::vector<EventFigures> rows;
  rows.reserve(count);
  for (State event = 0; event < count; ++event)
    rows.push_back({endless[event] > 0 ? infinity : to_number(uses[event])});
  return rows;
}

template <class T>
std::vector<EventFigures> event_figures(GameEquations<T>& solved, double budget) {
  const Board& board = solved.model().board();
  const std::size_t count = board.event_count();
  const double each = 3 * solved.walk().system().selective_cost() * Band(board).width();
  if (each * static_cast<double>(count) > budget)
    fail<TooLarge>("the chance of taking each of {}{} needs a solve of its own",
                   counted(count, "jump"), board.game().effects.empty() ? "" : " and effects");

  auto rows = event_uses(solved);
  const auto chances =
      chances_of_taking(solved, rolls_by_event(solved.model()), "Solving for each jump");
  for (std::size_t event = 0; event < count; ++event) {
    rows[event].probability = to_number(std::min(chances[event].value, T{1}));
    solved.allow_for(chances[event].error);
  }
  return rows;
}

template <class T>
void add_resting_chances(GameEquations<T>& solved, double budget,
                         std::vector<SquareFigures>& rows) {
  if (cost_of_resting_chances(solved, rows.size()) > budget) return;
  const Model& model = solved.model();
  const auto chances =
      chances_of_taking(solved, steps_to_rest(model, rows), "Solving for each square");
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const State state = model.state_on(rows[row].square);
    rows[row].probability = rows[row].square == model.square_of(model.start) ? to_number(T{1})
                            : state == model.finish()
                                ? solved.walk().reported_probability()
                                : to_number(std::min(chances[row].value, T{1}));
    solved.allow_for(chances[row].error);
  }
}

template void add_resting_chances(GameEquations<double>&, double, std::vector<SquareFigures>&);
template void add_resting_chances(GameEquations<Wide>&, double, std::vector<SquareFigures>&);
template void add_resting_chances(GameEquations<Rational>&, double, std::vector<SquareFigures>&);
template std::vector<EventFigures> event_uses(GameEquations<double>&);
template std::vector<EventFigures> event_uses(GameEquations<Wide>&);
template std::vector<EventFigures> event_uses(GameEquations<Rational>&);
template std::vector<EventFigures> event_figures(GameEquations<double>&, double);
template std::vector<EventFigures> event_figures(GameEquations<Wide>&, double);
template std::vector<EventFigures> event_figures(GameEquations<Rational>&, double);

}  // namespace ladders
