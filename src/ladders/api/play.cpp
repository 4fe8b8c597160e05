#include <algorithm>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/game/grid.hpp"
#include "ladders/game/model.hpp"
#include "ladders/ladders.hpp"
#include "ladders/simulate/random.hpp"
#include "ladders/simulate/sampler.hpp"

namespace ladders {
namespace {

std::vector<std::size_t> faces_showing(const Dice& dice, const std::vector<int>& rolls) {
  std::vector<std::size_t> faces;
  for (const int roll : rolls) {
    if (!dice.can_show(roll))
      fail("--rolls: roll {} is {}, which the dice {} cannot show; change it, or --dice",
           faces.size() + 1, roll, in_quotes(dice.text()));
    faces.push_back(std::ranges::lower_bound(dice.faces(), roll, {}, &Dice::Face::value) -
                    dice.faces().begin());
  }
  return faces;
}

/// Looks at a game only once it has grown long, as that takes its chain.
class StuckCheck {
 public:
  StuckCheck(const Board& board, std::optional<Square> at) : board_(board), at_(at) {}

  bool gives_up(std::int64_t turns, Square square) {
    constexpr std::int64_t interval = 1000;
    if (turns == 0 || turns % interval != 0) return false;
    if (turns == interval && GameChain::is_quick_to_build(board_)) model_.emplace(board_, at_);
    return model_ && !model_->can_finish_from(square);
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
  require_between("--max-turns", max_turns, 0, limits::max_turns);
  if (options.rolls && options.seed)
    fail("--seed and --rolls both say how the dice fall; give one of them");
  const auto given = faces_showing(game.rules.dice, options.rolls.value_or(std::vector<int>{}));
  Playthrough result{.game = board.game(), .at = options.at, .path = {board.placed(options.at)}};
  if (!options.rolls) result.seed = seed_or_fresh(options.seed);
  Random random(result.seed.value_or(0));
  const Sampler dice(game.rules.dice);
  StuckCheck stuck_check(board, options.at);

  for (Piece piece{result.path.front()}; piece.square != board.last();) {
    if (options.rolls && result.moves.size() == given.size()) break;
    if (piece.bonus == 0) {
      result.stuck =
          !options.rolls && !options.max_turns && stuck_check.gives_up(result.turns, piece.square);
      if (result.stuck || result.turns == max_turns) break;
      ++result.turns;
      result.path.emplace_back();
    }
    if (std::ssize(result.moves) == limits::rows)
      fail<TooLarge>("this game runs past {} rolls, which is too many to list; lower --max-turns",
                     grouped(limits::rows));
    work.poll();
    const std::size_t face = options.rolls ? given[result.moves.size()] : dice.draw(random);
    const Roll roll = board.play_roll(piece, face);
    result.moves.push_back({result.turns, board.face_value(face), piece.square, roll.landed,
                            roll.after.square, roll.event});
    piece = roll.after;
    result.path.back() = piece.square;
  }
  result.finished = result.path.back() == board.last();
  if (result.moves.size() < given.size())
    work.warn(fmt::format("--rolls: play stopped with {} to spare",
                          counted(given.size() - result.moves.size(), "roll")));
  return result;
}

}  // namespace ladders
