#include <algorithm>

#include "ladders/api/write.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/game/grid.hpp"
#include "ladders/game/model.hpp"
#include "ladders/ladders.hpp"
#include "ladders/simulate/random.hpp"
#include "ladders/simulate/sampler.hpp"

namespace ladders {
namespace {

void require_possible_rolls(const Dice& dice, const std::vector<int>& rolls) {
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    if (!dice.can_show(rolls[i]))
      fail("`rolls`: roll {} is {}, which the dice {} cannot show; change it, or `dice`", i + 1,
           rolls[i], in_quotes(dice.text()));
  }
}

/// Looks at a game only once it has grown long, as that takes its chain.
class StuckCheck {
 public:
  StuckCheck(const Board& board, std::optional<Square> at) : board_(board), at_(at) {}

  bool gives_up(std::int64_t turns, Piece piece) {
    constexpr std::int64_t interval = 1000;
    if (turns == 0 || turns % interval != 0) return false;
    if (turns == interval && GameChain::is_quick_to_build(board_)) model_.emplace(board_, at_);
    return model_ && model_->is_stuck(piece);
  }

 private:
  const Board& board_;
  std::optional<Square> at_;
  std::optional<Model> model_;
};

}  // namespace

BoardView show(const Game& game, const Context& context) {
  Work work(context);
  BoardView view{Board(game, work).game()};
  const Grid grid(view.game);
  view.grid.assign(grid.rows, std::vector<Square>(grid.columns));
  for (Square square = 1; square <= game.squares; ++square)
    view.grid[grid.row_of(square)][grid.column_of(square)] = square;
  return view;
}

Playthrough play(const Game& game, const PlayOptions& options, const Context& context) {
  Work work(context);
  const Board board(game, work);
  const std::int64_t max_turns = options.max_turns.value_or(SimulateOptions{}.max_turns);
  require_between(mention("max_turns"), max_turns, 0, limits::max_turns);
  if (options.rolls && options.seed)
    fail("`seed` and `rolls` both say how the dice fall; give one of them");
  const auto given = options.rolls.value_or(std::vector<int>{});
  require_possible_rolls(game.rules.dice, given);
  Playthrough result{.game = board.game(), .at = options.at, .path = {board.placed(options.at)}};
  if (!options.rolls) result.seed = seed_or_fresh(options.seed);
  Random random(result.seed.value_or(0));
  const OutcomeSampler chance(board);
  StuckCheck stuck_check(board, options.at);

  for (Piece piece = Piece::on(result.path.front()); !board.has_finished(piece);) {
    if (options.rolls && result.moves.size() == given.size()) break;
    if (piece.begins_turn()) {
      result.stuck =
          !options.rolls && !options.max_turns && stuck_check.gives_up(result.turns, piece);
      if (result.stuck || result.turns == max_turns) break;
      ++result.turns;
      result.path.emplace_back();
    }
    if (std::ssize(result.moves) == limits::rows)
      fail<TooLarge>("this game runs past {} rolls, which is too many to list; lower `max_turns`",
                     grouped(limits::rows));
    work.poll();
    const Outcome& outcome = options.rolls
                                 ? board.outcome_showing(piece, given[result.moves.size()])
                                 : chance.draw(piece, random);
    const Step step = board.apply(piece, outcome);
    result.moves.push_back({result.turns, outcome.value, piece.square(), step.landed,
                            step.after.square(), step.event});
    piece = step.after;
    result.path.back() = piece.square();
  }
  result.finished = result.path.back() == board.last();
  if (result.moves.size() < given.size())
    work.warn(message("`rolls`: play stopped with {} to spare",
                      counted(given.size() - result.moves.size(), "roll")));
  return result;
}

template void write(std::ostream&, const BoardView&, Format);
template void write(std::ostream&, const Playthrough&, Format);

}  // namespace ladders
