#pragma once

#include "ladders/rules/chains/piece_numbering.hpp"

namespace ladders {

/// A game as a decision process: for each state, where each outcome of each legal action leads. The
/// board and the numbering must outlive it.
class ChoiceGraph {
 public:
  ChoiceGraph(const Board& board, const PieceNumbering& numbering);

  const Board& board() const { return board_; }
  /// The last state.
  State finish() const { return static_cast<State>(pieces_.size() - 1); }
  /// A piece that is alone on `hold` goes nowhere. Its options are those that it has once freed.
  bool is_held(State state) const {
    return pieces_[state].begins_turn() && board_.is_hold(pieces_[state].square());
  }
  Piece mover(State state) const {
    return is_held(state) ? Board::freed(pieces_[state]) : pieces_[state];
  }
  std::span<const Action> options(State state) const {
    const auto actions = board_.actions();
    return actions.subspan(first_action_[state], actions[first_action_[state]].options);
  }
  bool is_decision(State state) const {
    return options(state).size() > 1 || board_.picks_after(options(state).front());
  }
  /// By outcome of one of its options.
  std::span<const State> targets(State state, const Action& option) const {
    const std::uint32_t earlier = option.first_outcome - options(state).front().first_outcome;
    return std::span(targets_).subspan(first_target_[state] + earlier, option.outcome_count);
  }

  /// By state, the place of an option among its own, such that play is sure to finish wherever any
  /// strategy is, and can finish wherever any can. It keeps to first options as far as it can.
  std::vector<std::uint8_t> options_that_finish() const;

 private:
  const Board& board_;
  std::span<const Piece> pieces_;
  /// By state.
  std::vector<std::uint32_t> first_action_;
  std::vector<std::uint32_t> first_target_;
  std::vector<State> targets_;
};

}  // namespace ladders
