#pragma once

#include <optional>

#include "ladders/rules/chains/model.hpp"
#include "ladders/rules/race/piece_steps.hpp"

namespace ladders {

/// For each piece of a race and each side of a fair die, where its step leads, and what
/// happens instead if another piece is there.
///
/// A piece's code has its square's number above `variant_bits`, so two codes tell at once whether
/// their pieces meet.
class RaceTable {
 public:
  /// The low half of an entry has the code of the mover and these flags.
  static constexpr std::int32_t code_mask = (1 << 14) - 1;
  static constexpr std::int32_t ends_turn = 1 << 14;
  static constexpr std::int32_t is_roll = 1 << 15;
  /// If the entry is negative, pieces meet there. Its high half then has the code of the others if
  /// they are displaced, and otherwise that of the mover with its `ends_turn`.
  static constexpr int meeting_shift = 16;
  /// In place of a code.
  static constexpr std::int32_t finished = code_mask;

  enum class Meetings { none, displace_others, move_the_mover };

  /// Nothing unless the shortcut applies: all seats must play alike, there must be few pieces, and
  /// their chances must have a small common denominator.
  static std::optional<RaceTable> build(const Model& model, std::span<const Square> seats,
                                        Work& work);

  /// A row has an entry for each side, and one for a rejected random number that changes nothing.
  std::int32_t sides = 0;
  std::vector<std::int32_t> entries;
  int variant_bits = 0;
  Meetings meetings = Meetings::none;
  /// The codes from `first_hold` on are of `hold` squares. With company, their rows are
  /// `hold_codes` later.
  std::int32_t first_hold = 0;
  std::int32_t hold_codes = 0;

  std::int32_t code_of(Piece piece) const { return codes_.at(piece); }
  Piece piece_of(std::int32_t code) const {
    return code == finished ? finished_piece_ : pieces_[code];
  }

 private:
  explicit RaceTable(const Board& board) : finished_piece_(Piece::on(board.last())) {}
  void give_codes(const Board& board, const PieceSteps& steps);
  std::int32_t entry_for(const PieceStep& step);

  Piece finished_piece_;
  std::map<Piece, std::int32_t> codes_;
  std::vector<Piece> pieces_;
};

}  // namespace ladders
