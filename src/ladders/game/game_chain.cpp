#include "ladders/game/game_chain.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"

namespace ladders {
namespace {

void require_transitions(double states, std::size_t faces) {
  const double transitions = states * static_cast<double>(faces);
  if (transitions <= limits::transitions) return;
  fail<TooLarge>(
      "this game's chain would have {:.3g} transitions or more, and the limit is {}; use fewer "
      "squares, faces or bonus rolls, or simulate it",
      transitions, grouped(limits::transitions));
}

bool comes_earlier_in_turn(Piece a, Piece b) {
  return std::pair(a.bonus, a.square) < std::pair(b.bonus, b.square);
}

std::size_t most_states(const Board& board) { return limits::transitions / board.face_count(); }

/// Adds the pieces in the middle of a turn that begins with the last of `pieces`. It may stop once
/// there are over `most` in all.
void add_pieces_of_turn(const Board& board, std::size_t most, std::vector<Piece>& pieces) {
  const Square origin = pieces.back().square;
  std::size_t begin = pieces.size() - 1;
  for (int bonus = 1; bonus < board.bonus_levels() && pieces.size() <= most; ++bonus) {
    if (!board.undoes_turns()) {
      pieces.push_back({origin, bonus});
      continue;
    }
    // Only the pieces that this turn can lead to: all pairs of squares would be far too many.
    const std::size_t end = pieces.size();
    for (std::size_t i = std::exchange(begin, end); i < end; ++i) {
      for (std::size_t face = 0; face < board.face_count(); ++face) {
        if (const Piece next = board.play_roll(pieces[i], face).after; next.bonus > 0)
          pieces.push_back(next);
      }
    }
    const auto level = pieces.begin() + static_cast<std::ptrdiff_t>(end);
    std::sort(level, pieces.end(), comes_earlier_in_turn);
    pieces.erase(std::unique(level, pieces.end()), pieces.end());
  }
}

/// From the turns of a few evenly spaced squares, as counting all takes as long as building them.
double estimated_states(const Board& board) {
  constexpr std::int64_t samples = 4;
  const std::size_t squares = board.last() + 2 - board.game().jumps.size();
  const std::size_t most = std::max<std::size_t>(samples * most_states(board) / squares, samples);
  std::vector<Piece> pieces;
  for (std::int64_t sample = 0; sample < samples; ++sample) {
    pieces.push_back({static_cast<Square>((2 * sample + 1) * board.last() / (2 * samples))});
    add_pieces_of_turn(board, most, pieces);
  }
  return static_cast<double>(pieces.size() * squares) / samples;
}

/// By square, from the waiting one.
Flags resting_squares(const Board& board, std::span<const Square> placed) {
  Flags rests(board.last() + 2);
  for (Square square = 0; square <= board.last(); ++square) rests[board.end_of(square) + 1] = 1;
  for (const Square square : placed) rests[square + 1] = 1;
  rests[board.game().start + 1] = rests[board.home() + 1] = 1;
  return rests;
}

}  // namespace

bool GameChain::is_quick_to_build(const Board& board) {
  constexpr double quick_transitions = 2.5e7;
  return estimated_states(board) * static_cast<double>(board.face_count()) <= quick_transitions;
}

GameChain::GameChain(const Board& board, std::span<const Square> placed) : board_(board) {
  const auto levels = board.bonus_levels();
  const auto expected_states = static_cast<std::size_t>(estimated_states(board));
  require_transitions(static_cast<double>(expected_states), board.face_count());
  const Flags rests = resting_squares(board, placed);
  reserve_large(pieces_, expected_states + placed.size() * levels);
  reserve_large(first_state_, rests.size() + 1);
  for (Square square = waiting_square; square <= board.last(); ++square) {
    first_state_.push_back(static_cast<State>(pieces_.size()));
    if (!rests[square + 1]) continue;
    pieces_.push_back({square});
    if (levels == 1 || square == board.last()) continue;
    add_pieces_of_turn(board, most_states(board), pieces_);
    require_transitions(static_cast<double>(pieces_.size()), board.face_count());
  }
  first_state_.push_back(static_cast<State>(pieces_.size()));

  const auto faces = static_cast<std::uint32_t>(board.face_count());
  for (const auto& face : board.game().rules.dice.faces())
    chain_.weights.push_back(face.probability);
  reserve_large(chain_.edges, pieces_.size() * faces);
  reserve_large(chain_.row_begin, pieces_.size() + 1);
  std::vector<Edge> row(faces);
  for (const Piece piece : std::span(pieces_).first(pieces_.size() - 1)) {
    for (std::uint32_t face = 0; face < faces; ++face)
      row[face] = {state_of(board.play_roll(piece, face).after), face};
    chain_.edges.insert(chain_.edges.end(), row.begin(), row.end());
    chain_.end_row(piece.bonus == 0);
  }
  chain_.add_absorbing_state();
}

State GameChain::search(Piece piece) const {
  const auto begin = pieces_.begin();
  return std::lower_bound(begin + first_state_[piece.origin + 1],
                          begin + first_state_[piece.origin + 2], piece, comes_earlier_in_turn) -
         begin;
}

Numbering::Numbering(const GameChain& game) : numbers(game.chain().size(), -1) {
  const auto add = [&](Square square) {
    if (!game.rests_on(square)) return;
    numbers[game.state_of({square})] = static_cast<std::int32_t>(states.size());
    states.push_back(game.state_of({square}));
    squares.push_back(square);
  };
  for (Square square = 0; square <= game.board().last(); ++square) add(square);
  add(waiting_square);
}

}  // namespace ladders
