#include "ladders/rules/chains/piece_numbering.hpp"

#include <algorithm>
#include <iterator>

#include <numeric>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

/// Adds to `found` the pieces in mid-turn and outside the band that one step can make of a piece,
/// alone or in a race.
void add_next_pieces(const Board& board, Piece piece, std::vector<Piece>& found) {
  if (piece.begins_turn() && !piece.is_jailed()) piece = Board::freed(piece);
  const auto add = [&](Piece next) {
    if (!next.begins_turn() && !Band(board).contains(next)) found.push_back(next);
  };
  const bool may_be_sent_back =
      board.game().rules.occupied == Occupied::back && !piece.is_drawing();
  for (const Outcome& outcome : board.possible_outcomes(piece)) {
    add(board.apply(piece, outcome).after);
    if (may_be_sent_back) add(board.sent_back(piece, outcome));
  }
}

/// Finds pieces by playing.
class PieceFinder {
 public:
  /// It may stop once it has found over `most`.
  PieceFinder(const Board& board, std::size_t most) : board_(board), most_(most) {}

  void play_from(Piece piece) { add_next_pieces(board_, piece, next_); }

  /// Plays on from all that were found, until no turn goes further. They come in order, and last
  /// until the next call.
  std::span<const Piece> play_out() {
    known_.clear();
    while (!next_.empty() && known_.size() <= most_) {
      std::sort(next_.begin(), next_.end());
      fresh_.clear();
      std::set_difference(next_.begin(), std::unique(next_.begin(), next_.end()), known_.begin(),
                          known_.end(), std::back_inserter(fresh_));
      const auto added = known_.insert(known_.end(), fresh_.begin(), fresh_.end());
      if (!std::is_sorted(known_.begin(), known_.end()))
        std::inplace_merge(known_.begin(), added, known_.end());
      next_.clear();
      for (const Piece piece : fresh_) play_from(piece);
    }
    next_.clear();
    return known_;
  }

 private:
  const Board& board_;
  std::size_t most_;
  std::vector<Piece> next_;
  std::vector<Piece> fresh_;
  std::vector<Piece> known_;
};

/// From a few evenly spaced squares, as counting all takes as long as building them.
double estimated_states(const Board& board) {
  constexpr std::int64_t samples = 4;
  const std::size_t squares = board.last() + 2 - board.game().jumps.size();
  if (!board.undoes_turns())
    return static_cast<double>(squares * Band(board).width() + board.game().effects.size());
  const std::size_t most_states = limits::transitions / board.usual_outcomes();
  PieceFinder finder(board, std::max<std::size_t>(samples * most_states / squares, samples));
  std::size_t pieces = 0;
  for (std::int64_t sample = 0; sample < samples; ++sample) {
    finder.play_from(
        Piece::on(static_cast<Square>((2 * sample + 1) * board.last() / (2 * samples))));
    pieces += 1 + finder.play_out().size();
  }
  return static_cast<double>(pieces * squares) / samples;
}

/// By square, from the waiting one: whether it has a state.
Flags resting_squares(const Board& board, std::span<const Square> placed) {
  Flags rests(board.last() + 1 - waiting_square);
  const auto mark = [&](Square square) { rests[square - waiting_square] = 1; };
  for (Square square = 0; square <= board.last(); ++square) mark(board.end_of(square));
  if (board.game().rules.chain_jumps == false) {
    // An effect that depends on chance, or on the roll, may leave a piece on any square.
    const auto mark_end = [&](const Passage& passage) { mark(passage.to); };
    const auto follow = [&](Square square, int last_move) {
      if (!board.has_effect_on(square)) return;
      board.for_each_passage(Board::landing_on(square, last_move), mark_end);
      for (const Outcome& draw : board.possible_draws(square))
        board.for_each_passage(Board::landing_on(square, last_move, &draw.drawn), mark_end);
    };
    for (const auto& entry : board.effects().entries()) follow(entry.square, 0);
    for (const Jump jump : board.game().jumps) mark(jump.to);
    if (board.effects().can(EffectAction::Verb::repeat)) board.for_each_landing(follow);
  }
  for (const Square square : placed) mark(board.piece_at(square).square());
  for (const Square square : board.jails()) mark(square);
  mark(board.game().start);
  mark(board.home());
  return rests;
}

/// One for each try; none if the square is no jail.
std::vector<Piece> pieces_in_jail(const Board& board, Square square) {
  std::vector<Piece> pieces;
  const int tries = board.is_jail(square) ? std::max(board.game().rules.jail_turns, 1) : 0;
  pieces.reserve(tries);
  for (int failed = 0; failed < tries; ++failed) pieces.push_back(Piece::jailed(square, failed));
  return pieces;
}

/// Where pieces go by their own squares: those in mid-turn and outside the band, by square.
std::vector<Piece> pieces_beside_the_band(const Board& board, const Flags& rests,
                                          std::size_t most) {
  if (!board.has_draws() && !board.effects().can(EffectAction::Verb::again)) return {};
  PieceFinder finder(board, most);
  for (Square square = waiting_square; square < board.last(); ++square) {
    if (!rests[square - waiting_square]) continue;
    for (int place = 0; place < Band(board).width(); ++place)
      finder.play_from(Band::piece(square, place));
    for (const Piece piece : pieces_in_jail(board, square)) finder.play_from(piece);
  }
  const auto found = finder.play_out();
  std::vector<Piece> pieces(found.begin(), found.end());
  std::ranges::stable_sort(pieces, {}, &Piece::square);
  return pieces;
}

int most_turns_missed(const Board& board, Square square) {
  int most = 0;
  const auto allow_for = [&](const EffectAction& action) {
    if (action.verb == EffectAction::Verb::miss) most = std::max(most, action.amount);
  };
  if (square == waiting_square || square == board.last()) return 0;
  std::ranges::for_each(board.effects().cards(), allow_for);
  if (board.has_effect_on(square))
    std::ranges::for_each(board.effect_on(square).branches, allow_for, &Effect::Branch::action);
  return most;
}

}  // namespace

double PieceNumbering::estimated_transitions(const Board& board) {
  return estimated_states(board) * static_cast<double>(board.usual_outcomes());
}

PieceNumbering::PieceNumbering(const Board& board, std::span<const Square> placed)
    : files_by_origin_(board.undoes_turns()),
      band_(board),
      band_is_whole_(!board.undoes_turns() && !board.has_effects() && board.jails().empty()) {
  const std::size_t row = board.usual_outcomes();
  const std::size_t most_states = limits::transitions / row;
  const auto expected_states = static_cast<std::size_t>(estimated_states(board));
  require_transitions(static_cast<double>(expected_states * row));
  const Flags rests = resting_squares(board, placed);
  const std::vector<Piece> others = board.undoes_turns()
                                        ? std::vector<Piece>()
                                        : pieces_beside_the_band(board, rests, most_states);
  reserve_large(pieces_, expected_states + others.size() + placed.size() * band_.width());
  reserve_large(first_states_, rests.size() + 1);
  PieceFinder finder(board, most_states);
  auto other = others.begin();
  for (Square square = waiting_square; square < board.last(); ++square) {
    first_states_.push_back(static_cast<State>(pieces_.size()));
    if (!rests[square - waiting_square]) continue;
    for (int place = 0; place < band_.width(); ++place)
      pieces_.push_back(Band::piece(square, place));
    if (band_is_whole_) continue;
    for (int owed = 1; owed <= most_turns_missed(board, square); ++owed)
      pieces_.push_back(Piece::missing(square, owed));
    const std::vector<Piece> jailed = pieces_in_jail(board, square);
    pieces_.insert(pieces_.end(), jailed.begin(), jailed.end());
    for (; other != others.end() && other->square() == square; ++other) pieces_.push_back(*other);
    if (board.undoes_turns()) {
      finder.play_from(Piece::on(square));
      for (const Piece piece : jailed) finder.play_from(piece);
      std::ranges::copy(finder.play_out(), std::back_inserter(pieces_));
    }
    if (pieces_.size() > most_states)
      require_transitions(static_cast<double>(pieces_.size() * row));
  }
  first_states_.push_back(static_cast<State>(pieces_.size()));
  pieces_.push_back(Piece::on(board.last()));
  first_states_.push_back(static_cast<State>(pieces_.size()));
}

State PieceNumbering::search(Piece piece) const {
  const Square square = files_by_origin_ ? piece.turn_began() : piece.square();
  const auto file = pieces().subspan(first_on(square), count_on(square));
  const auto beside_band = file.subspan(std::min<std::size_t>(band_.width(), file.size()));
  return static_cast<State>(std::ranges::lower_bound(beside_band, piece) - beside_band.begin() +
                            (beside_band.data() - pieces_.data()));
}

std::vector<Square> every_square(const Board& board) {
  std::vector<Square> placed(board.last() + 2);
  std::iota(placed.begin() + 1, placed.end(), 0);
  placed.front() = board.home();
  return placed;
}

}  // namespace ladders
