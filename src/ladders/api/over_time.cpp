#include "ladders/analysis/over_time.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "ladders/api/on_solved_game.hpp"
#include "ladders/api/write.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/ladders.hpp"
#include "ladders/strategy/policy_iteration.hpp"

namespace ladders {

Distribution distribution(const Game& game, const DistributionOptions& options,
                          const Context& context) {
  auto turns = options.turns;
  for (const auto turn : turns) require_between(mention("turns"), turn, 0, limits::turn);
  std::ranges::sort(turns);
  turns.erase(std::unique(turns.begin(), turns.end()), turns.end());
  Work work(context);
  const Board board = board_to_play(game, options.fractions, work);
  SolvedGame solved(board, options.at, work);
  const Model& model = solved.model();
  return {board.game(), options.at, model.trap_squares(),
          distribution_rows(solved, turns, options.fractions), model.is_possible()};
}

Position position(const Game& game, const PositionOptions& options, const Context& context) {
  require_between(mention("turn"), options.turn, 0, limits::turn);
  Work work(context);
  const Board board = board_to_play(game, options.fractions, work);
  SolvedGame solved(board, options.at, work);
  Position result;
  for_each_position(solved, {options.turn}, options.fractions,
                    [&](Position&& found) { result = std::move(found); });
  result.game = board.game();
  result.at = options.at;
  return result;
}

TransitionMatrix matrix(const Game& game, const MatrixOptions& options, const Context& context) {
  require_between(mention("power"), options.power, 0, limits::turn);
  Work work(context);
  const Board board = board_to_play(game, options.fractions, work);
  std::vector<Square> placed(options.all_squares ? game.squares + 1 : 0);
  std::iota(placed.begin(), placed.end(), 0);
  return matrix(GameChain(board, placed), options, work);
}

TransitionMatrix matrix(const GameChain& chain, const MatrixOptions& options, Work& work) {
  const Board& board = chain.board();
  const UserNumbering numbering(chain);
  const auto number_of = [&](Square square) {
    return numbering.numbers[chain.state_for_square(square)];
  };

  TransitionMatrix result{.game = board.game(),
                          .power = options.power,
                          .states = numbering.squares,
                          .start_state = number_of(board.home()),
                          .waits = numbering.waits};
  for (Square square = 0; square <= board.last(); ++square)
    result.square_to_state.push_back(number_of(square));
  std::set<std::int32_t> chosen;
  for (const Square square : options.rows) {
    require_between(mention("rows"), square, std::min(board.home(), 0), board.last());
    if (!chain.rests_on(square))
      work.warn(
          message("`rows`: no piece rests on square {}, so its row is that of square {}; "
                  "`all_squares=true` gives it its own",
                  square, board.end_of(square)));
    chosen.insert(number_of(square));
  }
  result.rows.assign(chosen.begin(), chosen.end());
  for (std::int32_t number = 0; number < std::ssize(result.states) && chosen.empty(); ++number)
    result.rows.push_back(number);
  result.entries =
      matrix_entries(chain, numbering, result.rows, options.power, options.fractions, work);
  return result;
}

template void write(std::ostream&, const Distribution&, Format);
template void write(std::ostream&, const Position&, Format);
template void write(std::ostream&, const TransitionMatrix&, Format);

}  // namespace ladders
