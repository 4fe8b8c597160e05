#pragma once

#include <optional>
#include <span>

#include "ladders/rules/chains/played_board.hpp"

namespace ladders {

/// An edge of a chain, with the state that it leaves.
struct Transition {
  State from;
  /// Index in `Chain::edges`.
  std::uint32_t edge;
};

/// One piece's game as a chain. A step of the chain is a step of the rules, and the states that
/// begin a turn are marked. If seats differ in their strategies, it has a layer of states for each,
/// and the layers share the finish. The board must outlive it.
class GameChain {
 public:
  /// `placed` are squares that must have a state even if a jump begins on them. Throws `TooLarge`.
  explicit GameChain(const PlayedBoard& board, std::span<const Square> placed = {});

  /// Whether the constructor takes no more than about a second.
  static bool is_quick_to_build(const Board& board);

  const PlayedBoard& board() const { return board_; }
  const PieceNumbering& numbering() const { return numbering_; }
  const Chain& chain() const { return chain_; }
  /// The last state, and the only one that the rules make absorbing.
  State finish() const { return chain_.size() - 1; }

  Piece piece(State state) const {
    if (state == finish()) return numbering_.pieces().back();
    return numbering_.pieces()[state < layer_size() ? state : state % layer_size()];
  }
  Square square_of(State state) const { return piece(state).square(); }
  /// Of a piece that can occur in this game.
  State state_of(Piece piece) const { return numbering_.state_of(piece); }
  /// The same in the layer of a seat, which only a race needs.
  State state_of(Piece piece, std::size_t seat) const {
    if (board_.has_finished(piece)) return finish();
    return layer_of_seat_[seat % layer_of_seat_.size()] * layer_size() + state_of(piece);
  }
  /// By seat, those of pieces that are placed on these squares.
  std::vector<State> states_of_seats(std::span<const Square> seats) const;
  bool has_layers() const { return finish() > layer_size(); }
  /// The unfinished states of the first layer are those below this.
  State layer_size() const { return static_cast<State>(numbering_.pieces().size() - 1); }
  /// Of any piece on a square where pieces rest; nothing if it cannot occur in this game.
  std::optional<State> find_state(Piece wanted) const {
    const State state = std::min(state_of(wanted), finish());
    return piece(state) == wanted ? std::optional(state) : std::nullopt;
  }
  /// Whether a piece can be on a square between turns.
  bool rests_on(Square square) const { return numbering_.count_on(square) > 0; }
  /// The state of a piece that is placed on such a square.
  State state_on(Square square) const { return numbering_.first_on(square); }
  /// Calls `visit(state)` for that state, and for those of pieces there that owe missed turns or
  /// are in jail.
  template <class Visit>
  void for_each_state_between_turns(Square square, const Visit& visit) const {
    visit(state_on(square));
    if (square == waiting_square || board_.is_plain()) return;
    for (State state = state_on(square) + 1; state < state_on(square) + numbering_.count_on(square);
         ++state) {
      if (piece(state).begins_turn()) visit(state);
    }
  }
  /// By state, whether its step is a roll, and not a draw or a turn that passes.
  Flags rolling_states() const;
  /// `state_on` or, where no piece rests, the state of one that lands on the square.
  State state_for_square(Square square) const {
    if (rests_on(square)) return state_on(square);
    return board_.has_effects() ? state_of(board_.end_past_effects(square))
                                : state_on(board_.end_of(square));
  }

  /// Where a transition leads, and the outcome for which it stands.
  State target_of(Transition transition) const { return chain_.edges[transition.edge].to; }
  const Outcome& outcome_of(Edge edge) const { return board_.played_outcome(edge.weight); }
  const Outcome& outcome_of(Transition transition) const {
    return outcome_of(chain_.edges[transition.edge]);
  }
  /// What the rules say happens along it.
  Step step_of(Transition transition) const {
    return board_.apply(piece(transition.from), outcome_of(transition));
  }

  /// Calls `visit(transition)` for each transition from one state before the finish, or from all.
  template <class Visit>
  void for_each_transition(State from, const Visit& visit) const {
    for (auto edge = chain_.row_begin[from]; edge < chain_.row_begin[from + 1]; ++edge)
      visit(Transition{from, edge});
  }
  template <class Visit>
  void for_each_transition(const Visit& visit) const {
    for (State from = 0; from < finish(); ++from) for_each_transition(from, visit);
  }
  /// Calls `visit(event, transition)` for each event of each transition.
  template <class Visit>
  void for_each_event(const Visit& visit) const {
    for_each_transition([&](Transition transition) {
      board_.for_each_event(step_of(transition), [&](int event) { visit(event, transition); });
    });
  }

 private:
  const PlayedBoard& board_;
  PieceNumbering numbering_;
  std::vector<State> layer_of_seat_;
  Chain chain_;
};

/// The states as users see them: those between turns, in square order, then the waiting one,
/// and then those that owe missed turns or are in jail.
struct UserNumbering {
  /// By number, the chain's state, and the place that it stands for.
  std::vector<State> states;
  std::vector<GameState> places;
  /// How many come before those last.
  std::size_t square_count = 0;
  /// By state of the chain, its number; -1 in mid-turn.
  std::vector<std::int32_t> numbers;

  explicit UserNumbering(const GameChain& game);
};

}  // namespace ladders
