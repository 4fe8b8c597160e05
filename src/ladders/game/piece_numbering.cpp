#include "ladders/game/piece_numbering.hpp"

#include <algorithm>
#include <utility>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"

namespace ladders {
namespace {

void require_transitions(double transitions) {
  if (transitions <= limits::transitions) return;
  fail<TooLarge>(
      "this game's chain would have {:.3g} transitions or more, and the limit is {}; use fewer "
      "squares, faces or bonus rolls, or simulate it",
      transitions, grouped(limits::transitions));
}

/// Plays the turn that begins with the last of `pieces`, and adds those in the middle of it, a step
/// at a time. It may stop once there are over `most` in all.
void add_pieces_by_playing(const Board& board, std::size_t most, std::vector<Piece>& pieces) {
  for (auto unplayed = pieces.size() - 1; unplayed < pieces.size() && pieces.size() <= most;) {
    const auto known = std::ssize(pieces);
    for (; std::cmp_less(unplayed, known); ++unplayed) {
      const Piece piece = pieces[unplayed];
      for (const Outcome& outcome : board.chance_outcomes(piece)) {
        const Piece next = board.apply(piece, outcome).after;
        if (!next.begins_turn()) pieces.push_back(next);
      }
    }
    // These are a step later in the turn than all before them, so the file stays in order.
    std::sort(pieces.begin() + known, pieces.end());
    pieces.erase(std::unique(pieces.begin() + known, pieces.end()), pieces.end());
  }
}

/// Adds the pieces that are filed under a square. `most` is as above.
void add_file(const Board& board, Square square, std::size_t most, std::vector<Piece>& pieces) {
  pieces.push_back(Piece::on(square));
  if (board.has_finished(pieces.back())) return;
  if (!board.pieces_form_a_band()) return add_pieces_by_playing(board, most, pieces);
  for (int place = 1; place < board.band_width(); ++place)
    pieces.push_back(Board::piece_in_band(square, place));
}

/// From the files of a few evenly spaced squares, as counting all takes as long as building them.
double estimated_states(const Board& board) {
  constexpr std::int64_t samples = 4;
  const std::size_t squares = board.last() + 2 - board.game().jumps.size();
  const std::size_t most_states = limits::transitions / board.most_outcomes();
  const std::size_t most = std::max<std::size_t>(samples * most_states / squares, samples);
  std::vector<Piece> pieces;
  for (std::int64_t sample = 0; sample < samples; ++sample) {
    const auto square = static_cast<Square>((2 * sample + 1) * board.last() / (2 * samples));
    add_file(board, square, most, pieces);
  }
  return static_cast<double>(pieces.size() * squares) / samples;
}

/// By square, from the waiting one: whether a piece can be there between turns.
Flags resting_squares(const Board& board, std::span<const Square> placed) {
  Flags rests(board.last() + 1 - waiting_square);
  const auto mark = [&](Square square) { rests[square - waiting_square] = 1; };
  for (Square square = 0; square <= board.last(); ++square) mark(board.end_of(square));
  for (const Square square : placed) mark(square);
  mark(board.game().start);
  mark(board.home());
  return rests;
}

}  // namespace

double PieceNumbering::estimated_transitions(const Board& board) {
  return estimated_states(board) * static_cast<double>(board.most_outcomes());
}

PieceNumbering::PieceNumbering(const Board& board, std::span<const Square> placed)
    : is_banded_(board.pieces_form_a_band()) {
  const std::size_t row = board.most_outcomes();
  const std::size_t most_states = limits::transitions / row;
  const auto expected_states = static_cast<std::size_t>(estimated_states(board));
  require_transitions(static_cast<double>(expected_states * row));
  const Flags rests = resting_squares(board, placed);
  reserve_large(pieces_, expected_states + placed.size() * board.band_width());
  reserve_large(first_states_, rests.size() + 1);
  for (Square square = waiting_square; square <= board.last(); ++square) {
    first_states_.push_back(static_cast<State>(pieces_.size()));
    if (!rests[square - waiting_square]) continue;
    add_file(board, square, most_states, pieces_);
    if (pieces_.size() > most_states)
      require_transitions(static_cast<double>(pieces_.size() * row));
  }
  first_states_.push_back(static_cast<State>(pieces_.size()));
}

State PieceNumbering::search(Piece piece) const {
  const Square origin = Board::origin_of(piece);
  const auto file = pieces().subspan(first_on(origin), count_on(origin));
  return first_on(origin) + (std::ranges::lower_bound(file, piece) - file.begin());
}

}  // namespace ladders
