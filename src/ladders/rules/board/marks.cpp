#include "ladders/rules/board/marks.hpp"

#include <set>

namespace ladders {

std::vector<Square> marked_squares(const Game& game) {
  std::set<Square> squares;
  for (const auto& [square, effect] : game.effects) squares.insert(square);
  for (const auto& [square, dice] : game.dice_on) squares.insert(square);
  for (const auto& [square, caption] : game.captions) squares.insert(square);
  return {squares.begin(), squares.end()};
}

std::vector<Arrow> arrows_of(const Board& board) {
  std::vector<Arrow> arrows;
  for (const auto& entry : board.effects().entries()) {
    for (const auto& branch : board.effects().effect(entry).branches) {
      const auto target = board.target_of(branch.action, entry.square);
      if (target && target != entry.square) arrows.push_back({entry.square, *target});
    }
  }
  return arrows;
}

std::vector<Arrow> arrows_to_draw(const Board& board) {
  std::vector<Arrow> arrows = arrows_of(board);
  if (is_ring(board.game()))
    std::erase_if(arrows, [&](Arrow arrow) { return board.effect_on(arrow.from).is_drawn(); });
  return arrows;
}

}  // namespace ladders
