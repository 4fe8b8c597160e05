#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ladders/game.hpp"
#include "ladders/markov_chain.hpp"
#include "ladders/number.hpp"
#include "ladders/options.hpp"

// What each command returns. Names follow the JSON keys, which docs/commands.md explains.

namespace ladders {

/// A number of turns; empty where it is infinite or undefined.
using TurnCount = std::optional<std::int64_t>;

struct Interval {
  double low = 0;
  double high = 0;
};

struct BoardView {
  Game game;
  /// Rows from the top, each from the left; 0 fills the unused part of the top row.
  std::vector<std::vector<Square>> grid;
};

enum class RollEvent { moved, bounced, blocked, stayed, waited, entered, penalty };

struct Playthrough {
  struct Move {
    std::int64_t turn = 0;
    int roll = 0;
    Square from = 0;
    Square landed = 0;
    Square to = 0;
    RollEvent event = RollEvent::moved;
  };

  Game game;
  std::optional<Square> at;
  std::optional<std::uint64_t> seed;
  std::int64_t turns = 0;
  bool finished = false;
  /// Play was given up because the piece could no longer finish.
  bool stuck = false;
  std::vector<Square> path;
  std::vector<Move> moves;
};

struct Moments {
  Number mean;
  Number variance;
  Number stddev;
  Number mean_if_finished;
  Number mean_rolls;
  /// Bounds the relative error of `mean`; NaN where that is infinite.
  double error_bound = 0;
  /// The same for `variance` and `stddev`.
  double variance_error_bound = 0;
};

struct Shape {
  struct Quantile {
    double share = 0;
    TurnCount turns;
  };

  TurnCount min;
  /// The longest game that finishes, where there is a longest.
  TurnCount max;
  TurnCount mode;
  TurnCount median;
  std::vector<Quantile> quantiles;
};

/// Both lists are empty if the game cannot be finished.
struct ShortestGame {
  std::vector<int> rolls;
  std::vector<Square> path;
};

struct JumpFigures {
  Jump jump;
  Number uses;
  Number probability;
};

struct SquareFigures {
  Square square = 0;
  std::int32_t state = 0;
  Number visits;
  Number remaining;
};

/// A part that was not asked for, or that is in `skipped`, is empty.
struct Analysis {
  Game game;
  std::optional<Square> at;
  std::int64_t state_count = 0;
  Number finish_probability;
  /// The squares, within the piece's reach, among which it would stay for ever.
  std::vector<Square> trap_squares;
  std::vector<Part> skipped;
  std::optional<Moments> moments;
  std::optional<Shape> shape;
  std::optional<ShortestGame> shortest_game;
  std::optional<std::vector<JumpFigures>> jumps;
  std::optional<std::vector<SquareFigures>> squares;
  /// Bounds the relative error of every figure but the variance and the standard deviation.
  double error_bound = 0;
};

struct Simulation {
  /// Of the games that finished.
  struct Length {
    double mean = 0;
    double stddev = 0;
    Interval mean_ci95;
    TurnCount min;
    TurnCount max;
    TurnCount mode;
    TurnCount median;
  };
  struct Bin {
    std::int64_t turns = 0;
    std::int64_t games = 0;
    double cumulative = 0;
    double at_least = 0;
  };
  struct JumpCount {
    Jump jump;
    std::int64_t count = 0;
  };
  /// What a sample of games that stop at `max_turns` estimates.
  struct Capped {
    /// The chance of finishing within the cap.
    Number finish_probability;
    // These six are of the games that do.
    Number mean;
    Number stddev;
    TurnCount min;
    TurnCount max;
    TurnCount mode;
    TurnCount median;
    /// In the order of `jumps`, the expected count in one game.
    std::vector<Number> uses;
  };

  Game game;
  std::optional<Square> at;
  std::uint64_t seed = 0;
  std::int64_t games = 0;
  std::int64_t max_turns = 0;
  std::int64_t finished = 0;
  std::int64_t capped = 0;
  std::int64_t stuck = 0;
  Length length;
  /// One bin for each length that occurred.
  std::vector<Bin> histogram;
  std::vector<JumpCount> jumps;
  /// Of the game without a cap, where it is affordable.
  std::optional<Analysis> exact;
  /// The exact share of games over by each turn from 0 to `length.max`, where it is affordable.
  std::vector<double> exact_cumulative;
  /// Where `max_turns` is low enough to stop games, and it is affordable.
  std::optional<Capped> exact_capped;
};

struct Distribution {
  struct Row {
    std::int64_t turn = 0;
    Number probability;
    Number cumulative;
    Number at_least;
  };

  Game game;
  std::optional<Square> at;
  std::vector<Square> trap_squares;
  std::vector<Row> rows;
  /// Whether any sequence of rolls finishes the game.
  bool can_finish = true;
};

struct Position {
  struct Row {
    Square square = 0;
    std::int32_t state = 0;
    Number probability;
  };

  Game game;
  std::optional<Square> at;
  std::int64_t turn = 0;
  Number waiting;
  std::vector<Row> squares;
};

struct TransitionMatrix {
  struct Entry {
    std::int32_t from_state = 0;
    std::int32_t to_state = 0;
    Number probability;
  };

  Game game;
  std::int64_t power = 1;
  /// The square of each state.
  std::vector<Square> states;
  std::vector<std::int32_t> square_to_state;
  std::int32_t start_state = 0;
  /// The states whose rows are in `entries`, in order.
  std::vector<std::int32_t> rows;
  std::vector<Entry> entries;
};

/// Decimals are text, right to within one unit of their last digit.
struct Spectrum {
  struct Share {
    std::int32_t state = 0;
    std::string probability;
    std::optional<Rational> exact;
  };
  /// Coefficients, the constant first.
  using Polynomial = std::vector<Rational>;
  /// By state, a polynomial in the root of a factor.
  using ExactVector = std::vector<Polynomial>;
  /// By state, the real and the imaginary part.
  using DecimalVector = std::vector<std::array<std::string, 2>>;
  struct Factor {
    int degree = 0;
    int multiplicity = 0;
    Polynomial coefficients;
    std::vector<ExactVector> left;
    std::vector<ExactVector> right;
  };
  struct Eigenvalue {
    std::string re;
    std::string im;
    /// The true value is at most this far from the printed one.
    std::string radius;
    std::optional<Rational> exact;
    int factor = 0;
    int multiplicity = 0;
    int geometric_multiplicity = 0;
    std::vector<DecimalVector> left;
    std::vector<DecimalVector> right;
  };

  /// A game's spectrum has `game` and `squares`; a chain's has `labels`. Both lists are by state.
  std::optional<Game> game;
  std::vector<Square> squares;
  std::vector<std::string> labels;
  bool fractions = false;
  std::vector<std::vector<Share>> stationary;
  /// False if the chain is too large for `factors` and `eigenvalues`. Then `quasi_stationary` is
  /// empty too, and `decay_rate` has the digits that iteration could prove.
  bool complete = false;
  /// Empty if the start is in a closed class.
  std::optional<std::string> decay_rate;
  std::vector<Share> quasi_stationary;
  std::vector<Factor> factors;
  std::vector<Eigenvalue> eigenvalues;
};

struct Race {
  struct Length {
    Number mean;
    Number stddev;
    TurnCount median;
    /// `median` is empty because it could not be found, and not because there is none.
    bool lacks_median = false;
  };
  struct Round {
    std::int64_t round = 0;
    Number probability;
    Number cumulative;
  };
  struct Sample {
    std::uint64_t seed = 0;
    std::int64_t games = 0;
    std::int64_t capped = 0;
    std::int64_t stuck = 0;
    std::vector<Interval> win_ci95;
    Interval rounds_ci95;
    Interval total_turns_ci95;
  };

  Game game;
  std::vector<Square> at;
  int players = 0;
  std::vector<Number> win;
  Number finish_probability;
  /// Bounds the absolute error of each chance and the relative error of each mean; NaN if sampled.
  double error_bound = 0;
  Length rounds;
  Length total_turns;
  std::vector<Round> distribution;
  std::optional<Sample> sample;
  /// The race is too long to list, so `distribution` stops early. The other figures stand.
  bool distribution_is_cut = false;
};

struct Sweep {
  struct Row {
    std::string label;
    Number finish_probability;
    Number mean;
    Number stddev;
    Number change;
    /// The jump that was added or removed.
    std::optional<Jump> jump;
    /// A ladder that makes the game longer, or a snake that makes it shorter.
    bool paradox = false;
  };

  Game game;
  Vary vary = Vary::remove;
  /// The game as it was given.
  Row baseline;
  /// From the shortest mean to the longest.
  std::vector<Row> rows;
};

struct Design {
  /// The best board found.
  Game game;
  DesignOptions request;
  std::uint64_t seed = 0;
  bool reached = false;
  Number mean;
  Number stddev;
  std::int64_t boards_tried = 0;
};

/// States are indices; `chain.label` gives their names.
struct ChainAnalysis {
  struct Class {
    std::vector<std::size_t> states;
    bool closed = false;
    /// Empty for a state that is never returned to.
    std::optional<std::int64_t> period;
    /// For a closed class, in the order of `states`.
    std::vector<Number> stationary;
  };
  struct Ending {
    std::size_t class_index = 0;
    Number probability;
  };
  struct Target {
    std::vector<std::string> names;
    Number probability;
    Number mean_steps;
  };
  struct From {
    std::size_t state = 0;
    std::vector<Ending> absorption;
    Number mean_steps_to_absorption;
    std::optional<Target> target;
    std::optional<std::int64_t> steps;
    /// By state; empty unless `steps` was asked for.
    std::vector<Number> after_steps;
    std::optional<std::uint64_t> seed;
    std::vector<std::size_t> walk;
  };

  MarkovChain chain;
  std::vector<Class> classes;
  std::optional<From> from;
  /// Bounds the absolute error of each chance and the relative error of each mean.
  double error_bound = 0;
};

}  // namespace ladders
