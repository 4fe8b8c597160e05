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

std::size_t least_states(const Board& board) {
  return (board.last() + 2 - board.game().jumps.size()) * board.bonus_levels();
}

bool comes_earlier_in_turn(Piece a, Piece b) {
  return std::pair(a.bonus, a.square) < std::pair(b.bonus, b.square);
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

bool GameChain::is_too_large(const Board& board) {
  return least_states(board) * board.face_count() > limits::transitions;
}

GameChain::GameChain(const Board& board, std::span<const Square> placed) : board_(board) {
  const auto levels = board.bonus_levels();
  const auto expected_states = least_states(board);
  require_transitions(static_cast<double>(expected_states), board.face_count());
  const Flags rests = resting_squares(board, placed);
  reserve_large(pieces_, expected_states + placed.size() * levels);
  reserve_large(first_state_, rests.size() + 1);
  for (Square square = waiting_square; square <= board.last(); ++square) {
    first_state_.push_back(static_cast<State>(pieces_.size()));
    if (!rests[square + 1]) continue;
    pieces_.push_back({square});
    if (levels > 1 && square != board.last()) add_pieces_of_turn(square);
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

void GameChain::add_pieces_of_turn(Square origin) {
  if (!board_.undoes_turns()) {
    for (int bonus = 1; bonus < board_.bonus_levels(); ++bonus) pieces_.push_back({origin, bonus});
    return;
  }
  // Only the pieces that this turn can lead to: all pairs of squares would be far too many.
  for (std::size_t begin = pieces_.size() - 1, end = pieces_.size(); begin < end;
       begin = std::exchange(end, pieces_.size())) {
    for (std::size_t i = begin; i < end; ++i) {
      for (std::size_t face = 0; face < board_.face_count(); ++face) {
        if (const Piece next = board_.play_roll(pieces_[i], face).after; next.bonus > 0)
          pieces_.push_back(next);
      }
    }
    const auto level = pieces_.begin() + static_cast<std::ptrdiff_t>(end);
    std::sort(level, pieces_.end(), comes_earlier_in_turn);
    pieces_.erase(std::unique(level, pieces_.end()), pieces_.end());
    require_transitions(static_cast<double>(pieces_.size()), board_.face_count());
  }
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
