#include <algorithm>
#include <numeric>
#include <set>

#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/front/api/write.hpp"
#include "ladders/markov/chain/labelled_chain.hpp"
#include "ladders/solving/analysis/fundamental.hpp"
#include "ladders/solving/analysis/over_time.hpp"
#include "ladders/solving/strategy/best_policy.hpp"

namespace ladders {
namespace {

/// The numbers of the states that `options.rows` asks for, or of all, in order.
std::vector<std::int32_t> rows_asked_for(const GameChain& chain, const UserNumbering& numbering,
                                         const MatrixOptions& options, Work& work) {
  const Board& board = chain.board();
  std::set<std::int32_t> chosen;
  for (const Square square : options.rows) {
    require_between(mention("rows"), square, std::min(board.home(), 0), last_square(board.game()));
    if (!chain.rests_on(square))
      work.warn(
          message("`rows`: no piece rests on square {}, so its row is that of square {}; "
                  "`all_squares=true` gives it its own",
                  square, board.end_of(square)));
    chosen.insert(numbering.numbers[chain.state_for_square(square)]);
  }
  if (!chosen.empty()) return {chosen.begin(), chosen.end()};
  std::vector<std::int32_t> all(numbering.states.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

/// Narrows the rows to the transient states, and solves for those.
void add_fundamental(const GameChain& game, const UserNumbering& numbering,
                     const MatrixOptions& options, TransitionMatrix& result, Work& work) {
  const Flags transient = Reachability(game.chain(), std::array{game.finish()}).transient;
  auto& fundamental = result.fundamental.emplace(TransitionMatrix::Fundamental{});
  std::vector<NumberedState> columns;
  for (const State state : numbering.states) {
    if (!transient[state]) continue;
    columns.push_back({state, numbering.numbers[state]});
    fundamental.transient.push_back(numbering.numbers[state]);
  }
  std::erase_if(result.rows, [&](std::int32_t row) { return !transient[numbering.states[row]]; });
  if (result.rows.empty() && !options.rows.empty())
    fail(
        "`rows`: the fundamental matrix has no row for the last square or for a trap, as those are "
        "not transient; name other squares");
  std::vector<NumberedState> rows;
  rows.reserve(result.rows.size());
  for (const std::int32_t row : result.rows) rows.push_back({numbering.states[row], row});
  auto found = fundamental_entries(game.chain(), transient, rows, columns, options.fractions, work);
  result.entries = std::move(found.value);
  fundamental.error_bound = found.error;
}

}  // namespace

TransitionMatrix matrix(const Game& game, const MatrixOptions& options, const Context& context) {
  require_between(mention("power"), options.power, 0, limits::turn);
  if (options.fundamental && options.power != 1)
    fail("`fundamental` is the sum of all the powers; leave out `power`");
  if (options.fundamental) require_finish(game, mention("fundamental"));
  Work work(context);
  const PlayedBoard board = board_to_play(game, options.fractions, work);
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
                          .states = numbering.places,
                          .start_state = number_of(board.home())};
  for (Square square = 0; square <= last_square(board.game()); ++square)
    result.square_to_state.push_back(number_of(square));
  result.rows = rows_asked_for(chain, numbering, options, work);
  if (options.fundamental) {
    add_fundamental(chain, numbering, options, result, work);
  } else {
    result.entries =
        matrix_entries(chain, numbering, result.rows, options.power, options.fractions, work);
  }
  return result;
}

MarkovChain markov_chain(const Game& game, const Context& context) {
  const TransitionMatrix turn = matrix(game, {.fractions = true}, context);
  std::vector<MarkovChain::Entry> entries;
  entries.reserve(turn.entries.size());
  for (const auto& [from, to, chance] : turn.entries)
    entries.push_back(
        {static_cast<std::size_t>(from), static_cast<std::size_t>(to), *chance.exact()});
  std::vector<std::string> labels;
  std::ranges::transform(turn.states, std::back_inserter(labels), state_name);
  const MarkovChain unmarked(turn.states.size(), entries, std::move(labels));
  LabelledChain marked = LabelledChain::of(unmarked);
  marked.groups["init"] = {static_cast<State>(turn.start_state)};
  if (!is_ring(game)) marked.groups["end"] = {static_cast<State>(turn.square_to_state.back())};
  return std::move(marked).share();
}

template void write(std::ostream&, const TransitionMatrix&, Format, const WriteOptions&);

}  // namespace ladders
