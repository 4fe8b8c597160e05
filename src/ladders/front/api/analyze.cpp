#include "ladders/front/api/analyze.hpp"

#include <algorithm>
#include <set>

#include "ladders/base/words/names.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/ring.hpp"
#include "ladders/front/api/teams.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/markov/quantiles/refiner.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/solving/analysis/events.hpp"
#include "ladders/solving/analysis/shape.hpp"
#include "ladders/solving/strategy/best_policy.hpp"

namespace ladders {
namespace {

template <class T>
void add_part(Part part, GameEquations<T>& solved, const AnalysisPlan& plan, Analysis& result) {
  const Model& model = solved.model();
  switch (part) {
    case Part::moments:
      result.moments = solved.moments();
      break;
    case Part::shape:
      result.shape = solved.shape(plan.budget);
      break;
    case Part::shortest:
      result.shortest_game = shortest_game(model);
      break;
    case Part::jumps:
      set_uses(
          model.board().game(),
          plan.jump_detail == JumpDetail::uses ? event_uses(solved) : solved.events(plan.budget),
          result);
      break;
    case Part::squares:
      result.squares = solved.squares();
      add_resting_chances(solved, plan.resting_budget, *result.squares);
      break;
  }
}

template <class T>
Analysis analyze_in(GameEquations<T>& solved, const AnalysisPlan& plan, Work& work) {
  const Model& model = solved.model();
  // Not a braced list: if a later item of one throws, GCC 12 destroys an omitted `Game` twice.
  Analysis result;
  result.state_count = std::ranges::count(model.chain().begins_turn, 1);
  result.finish_probability = solved.walk().reported_probability();
  result.trap_squares = model.trap_squares();
  std::vector<std::string> notes;
  for (const Part part : std::set(plan.parts.begin(), plan.parts.end())) {
    work.progress("Solving", -1);
    try {
      add_part(part, solved, plan, result);
    } catch (const TooLarge& error) {
      if (part != Part::shape && part != Part::jumps) throw;
      // Without a solution there is nothing to give, and that is an error and not a skip.
      solved.walk().system();
      result.skipped.push_back(part);
      if (part == Part::jumps && plan.jump_detail == JumpDetail::chances_if_affordable)
        set_uses(model.board().game(), event_uses(solved), result);
      notes.push_back(fmt::format(
          "'{}' is left out, as {}{}", name_of(part), reason(error),
          plan.budget < limits::operations && !dynamic_cast<const PastTheLastTurn*>(&error)
              ? message("; `only={}` tries for longer", name_of(part))
              : ""));
    }
  }
  result.error_bound = solved.error();
  if (plan.explains_skips)
    std::ranges::for_each(notes, [&](const std::string& note) { work.warn(note); });
  return result;
}

void warn_of_limits(const Analysis& result, Work& work) {
  warn_if_beyond_range("the chance of finishing", result.finish_probability, work);
  if (const auto& moments = result.moments) {
    warn_if_beyond_range("the mean", moments->mean_if_finished, work);
    warn_if_beyond_range("the variance", moments->variance, work);
  }
  const auto is_beyond = [](const Number& number) {
    return number.exact() == nullptr && number.log10_beyond_range();
  };
  if ((result.jumps && std::ranges::any_of(*result.jumps, is_beyond, &JumpFigures::uses)) ||
      std::ranges::any_of(result.effects, is_beyond, &EffectFigures::uses) ||
      (result.squares && std::ranges::any_of(*result.squares, [&](const SquareFigures& row) {
         return is_beyond(row.visits) || is_beyond(row.remaining) || is_beyond(row.probability);
       }))) {
    work.warn(message(
        "some figures of jumps or squares are finite but past the range of a double, and are left "
        "out of JSON and CSV; `fractions=true` gives them exactly"));
  }
}

}  // namespace

void set_uses(const Game& game, const std::vector<EventFigures>& events, Analysis& result) {
  auto event = events.begin();
  result.jumps.emplace().reserve(game.jumps.size());
  for (const Jump jump : game.jumps) {
    result.jumps->push_back({jump, event->uses, event->probability});
    ++event;
  }
  for (const auto& [square, effect] : game.effects) {
    result.effects.push_back({square, effect, event->uses, event->probability});
    ++event;
  }
}

void warn_if_beyond_range(std::string_view name, const Number& number, Work& work) {
  if (number.exact() != nullptr || !number.log10_beyond_range()) return;
  work.warn(
      message("{} is {}, which is past the range of a double, so it is left out of JSON and "
              "CSV; `fractions=true` gives it exactly",
              name, decimal(number)));
}

Analysis analyze(SolvedGame& game, const AnalysisPlan& plan) {
  Analysis result = game.solve(
      plan.fractions, [&](auto& equations) { return analyze_in(equations, plan, game.work()); });
  warn_of_limits(result, game.work());
  result.game = game.game();
  result.at = game.at();
  return result;
}

Analysis analyze(const Game& game, const AnalyzeOptions& options, const Context& context) {
  Work work(context);
  if (options.rewards && !is_ring(game))
    fail(
        "`rewards` is for a ring; for a game with a finish, write its matrix to a file, and give "
        "that to chain");
  const bool is_chosen = !options.only.empty();
  const AnalysisPlan plan{.parts = is_chosen ? options.only : every_part(),
                          .fractions = options.fractions,
                          .budget = is_chosen ? limits::operations : default_budget,
                          .jump_detail = JumpDetail::chances_or_nothing,
                          .explains_skips = true,
                          .resting_budget = is_chosen ? brief_budget : brief_budget / 10};
  if (!has_several_pieces(game)) {
    const PlayedBoard board = board_to_play(game, options.fractions, work);
    SolvedGame solved(board, options.at, work);
    return is_ring(game) ? analyze_ring(solved, options) : analyze(solved, plan);
  }
  for (const Part part : options.only) {
    if (part == Part::shortest || part == Part::squares)
      fail("`only`: '{}' follows one piece, and `pieces` is {}; ask for moments, shape or jumps",
           name_of(part), game.rules.pieces);
  }
  TeamMatch match = team_match(game, options.at, 1, options.fractions, work);
  LoneTeam team(match);
  Analysis result = analyze(match, team, plan);
  warn_of_limits(result, work);
  return result;
}

template void write(std::ostream&, const Analysis&, Format, const WriteOptions&);

}  // namespace ladders
