#include "ladders/rules/chains/played_board.hpp"

#include <numeric>

namespace ladders {
namespace {

bool is_listed(const Board& board, Strategy strategy) {
  return std::ranges::count(board.game().strategies, strategy) > 0;
}

}  // namespace

PlayedBoard::PlayedBoard(Board board, std::optional<BestPolicy> best)
    : Board(std::move(board)),
      best_(std::move(best)),
      played_lotteries_(best_ ? best_->table.added_to(lotteries()) : lotteries()) {
  if (!offers_choices()) return;
  const auto actions = lotteries().actions();
  first_actions_.resize(actions.size());
  std::iota(first_actions_.begin(), first_actions_.end(), 0);
  random_actions_ = first_actions_;
  for (std::uint32_t id = 0; id < actions.size(); id += actions[id].options) {
    const Action& action = actions[id];
    if (is_listed(*this, Strategy::first) && action.throws > 1)
      first_actions_[id] = played_lotteries_.add(plan_for_highest(action));
    if (is_listed(*this, Strategy::random) && (action.throws > 1 || action.options > 1))
      random_actions_[id] = played_lotteries_.add(Plan{id, action.options});
  }
}

std::uint32_t PlayedBoard::chosen_action(Piece piece, Seat seat) const {
  const Action& first = legal_actions(piece).front();
  const Strategy strategy = strategy_of(game(), seat);
  if (strategy == Strategy::first) return first_actions_[first.id];
  if (strategy == Strategy::random) return random_actions_[first.id];
  if (first.options == 1 && first.throws == 1) return first.id;
  if (!best_) throw std::logic_error("the best strategy is missing");
  const Piece numbered =
      piece.begins_turn() && !piece.is_jailed() ? Piece::on(piece.square()) : piece;
  return best_->table.actions[best_->numbering.state_of(numbered)];
}

bool is_played_best(const Board& board) {
  return board.offers_choices() &&
         (board.game().strategies.empty() || is_listed(board, Strategy::best) ||
          is_listed(board, Strategy::fastest));
}

}  // namespace ladders
