#include "ladders/analysis/jumps.hpp"

#include <algorithm>
#include <array>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"

namespace ladders {
namespace {

/// A roll that takes a jump.
struct Taking {
  State from;
  std::uint32_t edge;
};

/// Calls `visit(jump, taking)` for each roll that lands on the first square of a jump.
template <class Visit>
void for_each_landing(const GameChain& game, const Visit& visit) {
  const Board& board = game.board();
  for (State state = 0; state < game.finish(); ++state) {
    for (std::uint32_t face = 0; face < board.face_count(); ++face) {
      const Roll roll = board.play_roll(game.piece(state), face);
      if (roll.jumped)
        visit(board.jump_at(roll.landed), Taking{state, game.chain().row_begin[state] + face});
    }
  }
}

/// The chance of taking one of these rolls, from a copy of the chain in which they end the walk.
template <class T>
T chance_by_fresh_solve(const Model& model, const std::vector<Taking>& takings, Work& work) {
  Chain chain = model.chain();
  const State taken = chain.size();
  chain.add_absorbing_state();
  for (const Taking taking : takings) chain.edges[taking.edge].to = taken;
  const Fate fate(chain, std::array{taken});
  return Absorption<T>(chain, fate, model.start, work).probability();
}

template <class T>
T chance_of_taking(SolvedGame<T>& solved, const std::vector<Taking>& takings, Work& work) {
  if (takings.empty()) return T{};
  const Model& model = solved.model();
  const Chain& chain = model.chain();
  const State after = chain.edges[takings.front().edge].to;
  const bool renews = std::ranges::all_of(takings, [&](Taking taking) {
    return chain.edges[taking.edge].to == after && model.fate.transient[taking.from];
  });
  if (!renews) return chance_by_fresh_solve<T>(model, takings, work);
  // Every use leaves the piece in one state, so uses = chance * (1 + uses from that state).
  Vector<T> rewards(chain.size());
  for (const Taking taking : takings)
    rewards.parts[taking.from] += from_rational<T>(chain.weights[chain.edges[taking.edge].weight]);
  const Vector<T> uses = solved.walk().system().totals(std::move(rewards));
  return uses.parts[model.start] / (uses.scale + uses.parts[after]);
}

}  // namespace

template <class T>
std::vector<JumpFigures> jump_uses(SolvedGame<T>& solved) {
  const Model& model = solved.model();
  const auto& jumps = model.board().game().jumps;
  const auto weights = scaled_weights<T>(model.chain());
  const Vector<T>& visits = solved.walk().visits();
  const Flags trapped = model.traps();
  Vector<T> uses(jumps.size());
  uses.scale = visits.scale * weights.scale;
  std::vector<std::int64_t> endless(jumps.size());
  for_each_landing(model.game, [&](int jump, Taking taking) {
    add_product(uses.parts[jump], visits.parts[taking.from],
                weights.parts[model.chain().edges[taking.edge].weight]);
    endless[jump] += trapped[taking.from];
  });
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
  const Model& model = solved.model();
  const Board& board = model.board();
  const std::size_t count = board.game().jumps.size();
  constexpr double fresh_solve_factor = 10;
  const double each = 3 * solved.walk().system().solve_cost() *
                      (model.chain().every_step_is_a_turn() ? 1 : fresh_solve_factor);
  if (each * static_cast<double>(count) > budget)
    fail<TooLarge>("the chance of taking each of {} needs a solve of its own",
                   counted(count, "jump"));

  std::vector<std::vector<Taking>> takings(count);
  for_each_landing(model.game, [&](int first, Taking taking) {
    for (int jump = first; jump != Board::no_jump; jump = board.next_jump(jump))
      takings[jump].push_back(taking);
  });
  auto rows = jump_uses(solved);
  for (std::size_t jump = 0; jump < count; ++jump) {
    work.progress("Solving for each jump", static_cast<double>(jump) / static_cast<double>(count));
    rows[jump].probability =
        to_number(std::min(chance_of_taking(solved, takings[jump], work), T{1}));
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
