#include "ladders/rules/race/race_of_two.hpp"

#include <set>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {
namespace {

/// Plays one step of a mover, with the other piece out of the way and then with it in the way.
struct StepTrial {
  RacePosition alone;
  std::optional<RacePosition> met;

  StepTrial(const Board& board, Piece piece, std::optional<Piece> displaced, OutcomeId outcome) {
    const RaceProcess<> race(board, 2);
    const auto with_other = [&](Piece other) {
      RacePosition position;
      position.pieces = {piece, other};
      position.displaced = displaced;
      return position;
    };
    alone = with_other(Piece::on(board.last()));
    race.apply(alone, outcome);
    if (board.game().rules.occupied == Occupied::share) return;
    met = with_other(unmoved_other());
    if (!race.apply(*met, outcome).has_met) met.reset();
  }

  Square square() const { return alone.pieces.front().square(); }
  /// A piece that is moved owes no turn, so this shows whether one was.
  Piece unmoved_other() const { return Piece::missing(square(), 1); }
  bool moves_other() const { return met && met->pieces.back() != unmoved_other(); }
};

template <class Visit>
void for_each_legal_outcome(const Board& board, Piece piece, const Visit& visit) {
  const auto options = board.legal_actions(piece);
  for (OutcomeId id = options.front().first_outcome; id < options.back().end_outcome(); ++id)
    visit(id);
}

bool is_held(const Board& board, Piece piece) {
  return piece.begins_turn() && board.is_hold(piece.square());
}

}  // namespace

RaceOfTwo::RaceOfTwo(const PlayedBoard& board, std::span<const Square> placed, Work& work)
    : lotteries_(board.played_lotteries()),
      layers_(strategy_of(board.game(), 0) == strategy_of(board.game(), 1) ? 1 : 2),
      undoes_turns_(board.undoes_turns()) {
  if (board.home() == board.last()) fail<TooLarge>("every piece starts on the last square");
  find_rows(board, placed, work);
  number_columns(board.last());
  for (const Row& row : rows_) {
    work.poll();
    offers_.push_back(offer_for(board, row, row.first));
  }
  for (Index row = 0; row < rows(); ++row) {
    const Piece piece = piece_of(row);
    if (!is_held(board, piece)) continue;
    offers_[row].freed_on = piece.square();
    offers_[row].if_freed = static_cast<Index>(offers_.size());
    offers_.push_back(offer_for(board, rows_[row], Board::freed(piece)));
  }
}

bool RaceOfTwo::comes_before(const Row& one, const Row& other) const {
  const auto progress = [&](Piece piece) {
    return std::tuple(undoes_turns_ ? piece.turn_began() : piece.square(), !piece.begins_turn(),
                      piece.square(), !piece.is_drawing());
  };
  const auto order = progress(one.first) <=> progress(other.first);
  return std::is_neq(order) ? std::is_lt(order) : one < other;
}

void RaceOfTwo::find_rows(const PlayedBoard& board, std::span<const Square> placed, Work& work) {
  std::set<Row> found;
  double between_turns = 0;
  double outcomes = 0;
  const auto reach = [&](Piece piece, std::optional<Piece> displaced = {}) {
    if (board.has_finished(piece) || !found.emplace(piece, displaced).second) return;
    rows_.emplace_back(piece, displaced);
    between_turns += piece.begins_turn() ? 1 : 0;
    outcomes += static_cast<double>(board.possible_outcomes(piece).size());
    if (between_turns * rows() > limits::duel_positions ||
        between_turns * outcomes > limits::duel_transitions)
      fail<TooLarge>(
          "the way to win is found in races of up to {} positions and {} transitions, and this one "
          "has more",
          grouped(limits::duel_positions), grouped(limits::duel_transitions));
  };
  reach(Piece::on(board.home()));
  for (const Square square : placed) reach(board.piece_at(square));
  for (Square square = 0; square < board.last(); ++square) reach(Piece::on(board.end_of(square)));
  for (std::size_t next = 0; next < rows_.size(); ++next) {
    work.poll();
    const Row row = rows_[next];
    const auto play = [&](OutcomeId outcome) {
      const StepTrial trial(board, row.first, row.second, outcome);
      reach(trial.alone.pieces.front(), trial.alone.displaced);
      if (trial.met) reach(trial.met->pieces.front(), trial.met->displaced);
      if (trial.moves_other()) reach(trial.met->pieces.back());
    };
    for_each_legal_outcome(board, row.first, play);
    if (is_held(board, row.first)) for_each_legal_outcome(board, Board::freed(row.first), play);
  }
  std::ranges::sort(rows_,
                    [&](const Row& one, const Row& other) { return comes_before(one, other); });
}

void RaceOfTwo::number_columns(Square last) {
  for (Index row = 0; row < rows(); ++row) {
    const Piece piece = piece_of(row);
    columns_of_rows_.push_back(piece.begins_turn() ? columns() : none);
    if (!piece.begins_turn()) continue;
    first_columns_.resize(piece.square() - waiting_square + 1, columns());
    rows_of_columns_.push_back(row);
    squares_of_columns_.push_back(piece.square());
  }
  first_columns_.resize(last - waiting_square + 2, columns());
}

RaceOfTwo::Offer RaceOfTwo::offer_for(const PlayedBoard& board, const Row& row, Piece piece) {
  const auto legal = board.legal_actions(piece);
  Offer offer{.first_move = static_cast<std::uint32_t>(moves_.size()) - legal.front().first_outcome,
              .rolls = board.rolls(piece)};
  for (const Seat seat : {0, 1}) {
    offer.by_seat.at(seat) = strategy_of(board.game(), seat) == Strategy::best
                                 ? Options{legal.front().id, legal.front().options}
                                 : Options{board.played_action(piece, seat).id, 1};
  }
  const auto row_in = [&](const RacePosition& race) {
    return find_row(race.pieces.front(), race.displaced).value_or(none);
  };
  for_each_legal_outcome(board, piece, [&](OutcomeId outcome) {
    const StepTrial trial(board, row.first, row.second, outcome);
    Move& move = moves_.emplace_back(Move{row_in(trial.alone)});
    if (!trial.met) return;
    move.meets_on = trial.square();
    move.row_if_met = row_in(*trial.met);
    if (trial.moves_other()) move.column_if_met = column_of(trial.met->pieces.back());
  });
  return offer;
}

std::optional<RaceOfTwo::Index> RaceOfTwo::find_row(Piece piece,
                                                    std::optional<Piece> displaced) const {
  const Row wanted(piece, displaced);
  const auto found = std::ranges::lower_bound(
      rows_, wanted, [&](const Row& one, const Row& other) { return comes_before(one, other); });
  if (found == rows_.end() || *found != wanted) return std::nullopt;
  return static_cast<Index>(found - rows_.begin());
}

RaceOfTwo::Position RaceOfTwo::position_of(const RacePosition& race) const {
  const Piece piece = race.pieces[race.mover];
  return {piece.begins_turn() ? row_of(column_of(piece)) : find_row(piece, race.displaced).value(),
          column_of(race.pieces[1 - race.mover]), race.mover};
}

}  // namespace ladders
