#include <algorithm>

#include "ladders/api/write.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/names.hpp"
#include "ladders/game/grid.hpp"
#include "ladders/game/model.hpp"
#include "ladders/ladders.hpp"
#include "ladders/simulate/random.hpp"
#include "ladders/simulate/sampler.hpp"

namespace ladders {
namespace {

void require_possible_rolls(const Board& board, const std::vector<int>& rolls) {
  // With other dice on some squares, it depends on where each roll is made.
  if (!board.game().dice_on.empty()) return;
  const Dice& dice = board.game().rules.dice;
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    if (!dice.can_show(rolls[i]))
      fail("`rolls`: roll {} is {}, which the dice {} cannot show; change it, or `dice`", i + 1,
           rolls[i], in_quotes(dice.text()));
  }
}

const Outcome& given_roll(const Board& board, Piece piece, const std::vector<int>& rolls,
                          std::size_t index) {
  const Outcome* const outcome = board.outcome_showing(piece, rolls[index]);
  if (outcome == nullptr)
    fail("`rolls`: roll {} is {}, which the dice cannot show from square {}; change it", index + 1,
         rolls[index], square_name(piece.square()));
  return *outcome;
}

/// Adds a step to the last move, or as a new one if it is a roll.
void record_step(const Board& board, Piece piece, const Outcome& outcome, const Step& step,
                 Playthrough& result) {
  if (outcome.kind == Outcome::Kind::pass) return;
  if (outcome.kind == Outcome::Kind::roll)
    result.moves.push_back(
        {result.turns, outcome.value, piece.square(), step.landed, 0, step.event});
  result.moves.back().to = step.after.square();
  if (board.game().effects.empty()) return;
  board.for_each_passage(step, [&](const Passage& passage) {
    const bool is_jump = !board.has_effect_on(passage.from);
    // An action that is yet to be drawn comes with the next step.
    if (!is_jump && passage.action == nullptr) return;
    result.detours.push_back(
        {result.moves.size() - 1, passage.from, passage.to,
         is_jump ? kind_name({passage.from, passage.to}) : passage.action->text()});
  });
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
  const bool needs_seed = !options.rolls || board.effects().has_draws();
  if (options.seed && !needs_seed)
    fail("`seed` and `rolls` both say how the dice fall; give one of them");
  const auto given = options.rolls.value_or(std::vector<int>{});
  require_possible_rolls(board, given);
  Playthrough result{.game = board.game(), .at = options.at, .path = {board.placed(options.at)}};
  if (needs_seed) result.seed = seed_or_fresh(options.seed);
  Random random(result.seed.value_or(0));
  const OutcomeSampler chance(board);
  StuckCheck stuck_check(board, options.at);

  for (Piece piece = Piece::on(result.path.front()); !board.has_finished(piece);) {
    const bool is_held = piece.begins_turn() && board.is_hold(piece.square());
    const bool has_no_roll_left = options.rolls && result.moves.size() == given.size();
    if (has_no_roll_left && !piece.is_drawing() && !is_held) break;
    if (piece.begins_turn()) {
      result.stuck = is_held || (!options.rolls && !options.max_turns &&
                                 stuck_check.gives_up(result.turns, piece));
      if (result.stuck || result.turns == max_turns) break;
      ++result.turns;
      result.path.emplace_back();
    }
    if (std::max({std::ssize(result.moves), std::ssize(result.detours), result.turns - 1}) >=
        limits::rows)
      fail<TooLarge>("this game runs past {} rolls, which is too many to list; lower `max_turns`",
                     grouped(limits::rows));
    work.poll();
    const Outcome& outcome = options.rolls && board.rolls(piece)
                                 ? given_roll(board, piece, given, result.moves.size())
                                 : chance.draw(piece, random);
    const Step step = board.apply(piece, outcome);
    record_step(board, piece, outcome, step, result);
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
