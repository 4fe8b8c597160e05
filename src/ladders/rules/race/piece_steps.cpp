#include "ladders/rules/race/piece_steps.hpp"

#include "ladders/rules/race/roll_ends.hpp"

namespace ladders {

PieceSteps steps_within_reach(const PlayedBoard& board, std::span<const Square> seats, Work& work) {
  PieceSteps steps;
  std::vector<Piece> unplayed;
  const auto reach = [&](Piece piece) {
    if (!board.has_finished(piece) && steps.try_emplace(piece).second) unplayed.push_back(piece);
  };
  RollEnds roll_ends(board);
  const auto play = [&](Piece piece, PieceStep::Hold hold) {
    const Piece mover = hold == PieceStep::Hold::freed ? Board::freed(piece) : piece;
    for (const auto& [outcome, chance, end, meeting] : roll_ends.of(mover)) {
      steps[piece][{hold, board.rolls(mover), end, meeting}] += chance;
      reach(end);
      if (meeting) reach(meeting->mover);
      if (meeting && meeting->others) reach(*meeting->others);
    }
  };
  for (const Square square : seats) reach(board.piece_at(square));
  while (!unplayed.empty()) {
    work.poll();
    const Piece piece = unplayed.back();
    unplayed.pop_back();
    if (board.is_hold(piece.square())) {
      play(piece, PieceStep::Hold::held);
      play(piece, PieceStep::Hold::freed);
    } else {
      play(piece, PieceStep::Hold::either);
    }
  }
  return steps;
}

}  // namespace ladders
