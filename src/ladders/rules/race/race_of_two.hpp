#pragma once

#include "ladders/rules/race/race_process.hpp"

namespace ladders {

/// A race of two as a `Duel`. Its positions form a table, with a row for each thing that the
/// mover's piece may be and a column for each that the other's may be. Its steps are looked up,
/// from what `RaceProcess` does to one piece alone and on meeting another. A seat chooses only if
/// it plays `best`.
class RaceOfTwo {
 public:
  /// Of a row or a column.
  using Index = std::uint32_t;
  static constexpr Index none = ~Index{0};

  struct Position {
    /// `none` once the mover has won.
    Index row = 0;
    Index column = 0;
    Seat mover = 0;
    auto operator<=>(const Position&) const = default;  // NOLINT(modernize-use-nullptr)
  };
  /// What an outcome makes of a row.
  struct Move {
    Index row = none;
    /// If the other piece is on this square, the next two hold instead.
    std::optional<Square> meets_on;
    Index row_if_met = none;
    /// `none` if the other piece stays.
    Index column_if_met = none;
  };

  /// With a piece on every square where one can rest, and on those that are `placed`. Throws
  /// `TooLarge`.
  RaceOfTwo(const PlayedBoard& board, std::span<const Square> placed, Work& work);

  const Lotteries& lotteries() const { return lotteries_; }
  static std::size_t seats() { return 2; }
  static Seat mover(const Position& position) { return position.mover; }
  static std::optional<Seat> winner(const Position& position) {
    return position.row == none ? std::optional(position.mover) : std::nullopt;
  }
  bool begins_turn(const Position& position) const {
    return position.row == none || column_of(position.row) != none;
  }
  [[gnu::always_inline]] std::span<const Action> legal_actions(const Position& position) const {
    const Options& options = offer_in(position).by_seat.at(position.mover);
    return lotteries_.actions().subspan(options.first, options.count);
  }
  [[gnu::always_inline]] void apply(Position& position, OutcomeId outcome) const {
    const Move& move = move_of(position, outcome);
    const bool meets = move.meets_on == square_of_column(position.column);
    position.row = meets ? move.row_if_met : move.row;
    if (meets && move.column_if_met != none) position.column = move.column_if_met;
    if (position.row != none && column_of(position.row) != none)
      position = {row_of(position.column), column_of(position.row), 1 - position.mover};
  }

  std::uint64_t size() const { return std::uint64_t{rows()} * layers_ * columns(); }
  std::uint64_t rank(const Position& position) const {
    const std::uint64_t line = position.row * layers_ + (position.mover & (layers_ - 1));
    return line * columns() + position.column;
  }
  Position unrank(std::uint64_t rank) const {
    const Index line = static_cast<Index>(rank) / columns();
    return {line >> (layers_ - 1), static_cast<Index>(rank) % columns(), line & (layers_ - 1)};
  }

  // The table.

  Index rows() const { return static_cast<Index>(rows_.size()); }
  /// The pieces between their turns, by square.
  Index columns() const { return static_cast<Index>(rows_of_columns_.size()); }
  /// 2 if the seats differ in strategy, so that each has its own ranks; otherwise 1.
  Index layers() const { return layers_; }
  /// Of the same piece; `none` in mid-turn.
  Index column_of(Index row) const { return columns_of_rows_[row]; }
  Index row_of(Index column) const { return rows_of_columns_[column]; }
  Piece piece_of(Index row) const { return rows_[row].first; }
  Square square_of_column(Index column) const { return squares_of_columns_[column]; }
  /// The first column on a square, or on the next that has one.
  Index first_column_on(Square square) const { return first_columns_[square - waiting_square]; }
  /// Whether the mover's options depend on having company, as they do on `hold`.
  bool can_be_freed(Index row) const { return offers_[row].freed_on.has_value(); }
  /// Of a legal outcome.
  const Move& move_of(const Position& position, OutcomeId outcome) const {
    return moves_[offer_in(position).first_move + outcome];
  }
  /// Whether the next step is a roll.
  bool rolls(const Position& position) const { return offer_in(position).rolls; }

  /// Nothing if the mover cannot come to be so.
  std::optional<Index> find_row(Piece piece, std::optional<Piece> displaced) const;
  /// Of a race that can occur, and is not won.
  Position position_of(const RacePosition& race) const;

 private:
  /// The mover's piece, and `RacePosition::displaced`.
  using Row = std::pair<Piece, std::optional<Piece>>;
  struct Options {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };
  /// What the mover may do.
  struct Offer {
    std::array<Options, 2> by_seat;
    /// What turns the id of an outcome into its place in `moves_`, modulo 2^32.
    std::uint32_t first_move = 0;
    bool rolls = false;
    /// If the other piece is on this square, another offer holds instead.
    std::optional<Square> freed_on;
    Index if_freed = none;
  };

  const Offer& offer_in(const Position& position) const {
    const Offer& offer = offers_[position.row];
    return offer.freed_on == square_of_column(position.column) ? offers_[offer.if_freed] : offer;
  }
  Index column_of(Piece piece) const {
    Index column = first_column_on(piece.square());
    while (piece_of(row_of(column)) != piece) ++column;
    return column;
  }
  /// Rows are in an order in which most steps lead to a later one.
  bool comes_before(const Row& one, const Row& other) const;
  void find_rows(const PlayedBoard& board, std::span<const Square> placed, Work& work);
  void number_columns(Square last);
  Offer offer_for(const PlayedBoard& board, const Row& row, Piece piece);

  Lotteries lotteries_;
  Index layers_;
  bool undoes_turns_;
  std::vector<Row> rows_;
  std::vector<Index> columns_of_rows_;
  /// By row, and then those of pieces that are freed.
  std::vector<Offer> offers_;
  std::vector<Move> moves_;
  std::vector<Index> rows_of_columns_;
  std::vector<Square> squares_of_columns_;
  /// By square, from the waiting one to one past the last.
  std::vector<Index> first_columns_;
};

}  // namespace ladders
