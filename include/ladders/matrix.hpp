#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ladders/game.hpp"
#include "ladders/markov_chain.hpp"

namespace ladders {

/// For `matrix`.
struct MatrixOptions {
  /// The turns that one step of the matrix spans; 0 gives the identity.
  std::int64_t power = 1;
  /// Asks for the expected turns begun in each state, from each, among the transient states.
  /// Not with a `power`.
  bool fundamental = false;
  /// The squares whose rows are wanted. Empty: all.
  std::vector<Square> rows;
  /// Give every square a state, even one on which no piece can rest.
  bool all_squares = false;
  bool fractions = false;
};

/// One entry of a sparse matrix over the states.
struct MatrixEntry {
  std::int32_t from_state = 0;
  std::int32_t to_state = 0;
  Number value;
};

/// From `matrix`. A row is the state before the turns, and a column the state after them.
struct TransitionMatrix {
  /// What the fundamental matrix adds.
  struct Fundamental {
    /// Its columns: the transient states, in order.
    std::vector<std::int32_t> transient;
    /// Bounds the relative error of each entry.
    double error_bound = 0;
  };

  Game game;
  /// The turns that one step spans.
  std::int64_t power = 1;
  /// By state.
  std::vector<GameState> states;
  /// By square, from 0 to the last. One that has no state gives the state where its jump ends.
  std::vector<std::int32_t> square_to_state;
  /// The state of a piece before the game.
  std::int32_t start_state = 0;
  /// The states whose rows are in `entries`, in order.
  std::vector<std::int32_t> rows;
  /// Those that are not 0, row by row: the chance of being in `to_state`, `power` turns after being
  /// in `from_state`. In the fundamental matrix, the expected turns that are begun there.
  std::vector<MatrixEntry> entries;
  /// Empty unless that was asked for.
  std::optional<Fundamental> fundamental;
};

/// The chance of going from each state to each other in `options.power` turns; or the fundamental
/// matrix.
TransitionMatrix matrix(const Game& game, const MatrixOptions& options = {},
                        const Context& context = {});
/// The exact matrix of one turn, as a chain. Its labels are the squares, as in `52`, `waiting` or
/// `19 wait 1`; `init` marks its start, and `end` its finish.
MarkovChain markov_chain(const Game& game, const Context& context = {});

}  // namespace ladders
