#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "ladders/game.hpp"
#include "ladders/markov_chain.hpp"
#include "ladders/number.hpp"
#include "ladders/options.hpp"

// What each function in ladders.hpp returns. Names follow the JSON keys of docs/commands.md.
//
// `game` is the game that was asked about, with its jumps by rising `from`. `at` repeats the
// option, and `seed` is the one that was given or drawn. Lengths are in turns, and chances and
// shares run from 0 to 1. A game's states are the places where a piece can be between turns,
// numbered from 0 in the order of their squares, then waiting, and last those of pieces that owe
// missed turns.

namespace ladders {

/// A number of turns; empty where it is infinite or undefined.
using TurnCount = std::optional<std::int64_t>;

/// A 95% confidence interval. Both ends are NaN if the sample is too small to give one.
struct Interval {
  double low = 0;
  double high = 0;
};

/// From `show`.
struct BoardView {
  Game game;
  /// Rows from the top, each from the left; 0 fills the unused part of the top row.
  std::vector<std::vector<Square>> grid;
};

/// What a roll did to the piece, before any jump.
enum class RollEvent {
  /// It went forwards or back, to square 0 at the lowest.
  moved,
  /// It reached the last square and walked the excess back.
  bounced,
  /// It stayed, as the roll would have passed the last square.
  blocked,
  /// The roll was 0.
  stayed,
  /// It is still waiting to enter.
  waited,
  /// It was placed on the start. An entering roll that is also moved has that move's event.
  entered,
  /// The roll reached `Rules::streak_limit`, and the penalty took the place of a move.
  penalty,
};

/// When a player chooses.
enum class Moment {
  /// Before a roll, among dice.
  before,
  /// After throwing them `Rules::pick` times, among the values.
  rolled,
  /// On an effect with options, or at the foot of an optional ladder.
  landed,
};

/// From `play`: one game.
struct Playthrough {
  /// One roll. Any of its squares may be `waiting_square`.
  struct Move {
    /// From 1, counting the turns of all players. Bonus rolls share the number of their turn, and a
    /// missed turn has no move.
    std::int64_t turn = 0;
    /// The value that the dice showed.
    int roll = 0;
    /// Where the piece stood before the roll.
    Square from = 0;
    /// Where the dice took it, before any jump, effect or penalty.
    Square landed = 0;
    /// Where it came to rest.
    Square to = 0;
    RollEvent event = RollEvent::moved;
    /// Whose roll it is, from 0.
    int seat = 0;
  };
  /// A roll that ended on other pieces, where `Rules::occupied` or `Rules::bump` then acted.
  struct Encounter {
    /// An index into `moves`.
    std::size_t move = 0;
    Square square = 0;
    /// Those of the pieces that were there.
    std::vector<int> seats;
    /// Where they then stood: the same square, if it was the mover that went back.
    Square to = 0;
  };
  /// A choice that a player made.
  struct Choice {
    /// An index into `moves`.
    std::size_t move = 0;
    Square square = 0;
    Moment when = Moment::before;
    /// For `Moment::rolled`, the values in the order in which they were thrown.
    std::vector<int> rolled;
    /// As in `BestStrategy::Option::name`.
    std::string option;
    /// How many of `detours` came before it.
    std::size_t detours_before = 0;
  };
  /// One jump or effect that a roll set off. A chain of jumps is one.
  struct Detour {
    /// An index into `moves`.
    std::size_t move = 0;
    Square from = 0;
    /// The same square if it did not move the piece.
    Square to = 0;
    /// `ladder`, `snake`, or the action that was taken, such as `back 3`.
    std::string action;
  };

  Game game;
  std::optional<Square> at;
  /// Empty if the rolls were given, and no effect is drawn by chance.
  std::optional<std::uint64_t> seed;
  /// The turns that were begun.
  std::int64_t turns = 0;
  /// Whether a piece reached the last square.
  bool finished = false;
  /// Play was given up because no piece could finish any more. That is looked for at every
  /// thousandth round, and only if neither `rolls` nor `max_turns` was given. Pieces that are all
  /// alone on `hold` are given up at once.
  bool stuck = false;
  /// Entry n is the square after n turns, from 0 to `turns`: in a race, of the piece whose turn
  /// that was.
  std::vector<Square> path;
  /// In the order of play.
  std::vector<Move> moves;
  /// In the order of play; only for a game with effects or optional ladders.
  std::vector<Detour> detours;
  /// By seat, where each piece stood in the end.
  std::vector<Square> pieces;
  /// The seat that finished, from 0.
  std::optional<int> winner;
  /// In the order of play.
  std::vector<Encounter> encounters;
  std::vector<Choice> choices;
};

/// Of a game's length. All but `mean_if_finished` are infinite if the game may never end.
struct Moments {
  /// In turns.
  Number mean;
  /// In turns squared.
  Number variance;
  /// The root of the variance, and so never a fraction.
  Number stddev;
  /// The mean of the games that end; undefined if none does.
  Number mean_if_finished;
  /// The mean number of rolls, bonus rolls included and missed turns not.
  Number mean_rolls;
  /// Bounds the relative error of `mean`: 0 in fractions, and otherwise NaN where that is infinite.
  double error_bound = 0;
  /// The same for `variance` and `stddev`.
  double variance_error_bound = 0;
};

/// Landmarks in the distribution of a game's length, T. All are empty if no game finishes.
struct Shape {
  /// The turn by which a share of all games is over.
  struct Quantile {
    double share = 0;
    /// The first n with P(T <= n) >= `share`; empty if there is none.
    TurnCount turns;
  };

  /// The first n with P(T = n) > 0.
  TurnCount min;
  /// The longest game that finishes, where there is a longest.
  TurnCount max;
  /// The first n at which P(T = n) is largest.
  TurnCount mode;
  /// The quantile of 0.5.
  TurnCount median;
  /// For the shares 0.25, 0.75, 0.9 and 0.99, in that order.
  std::vector<Quantile> quantiles;
};

/// A game with the fewest rolls, which with bonus rolls or missed turns may not have the fewest
/// turns. Both lists are empty if the game cannot be finished.
struct ShortestGame {
  /// The values of the dice, in order.
  std::vector<int> rolls;
  /// Entry n is the square after n rolls, so there is one more than of `rolls`.
  std::vector<Square> path;
  /// For each roll, the turn that it belongs to, from 1.
  std::vector<std::int64_t> turns;
};

/// How much one jump is used. Each link of a chain of jumps counts.
struct JumpFigures {
  Jump jump;
  /// Expected uses in a game; infinite if a trapped piece can take it for ever.
  Number uses;
  /// The chance that a game uses it at least once.
  Number probability;
};

/// How much one special square is used.
struct EffectFigures {
  Square square = 0;
  /// As in `Game::effects`.
  std::string effect;
  /// The expected times that it is set off in a game; infinite if a trapped piece can do so for
  /// ever.
  Number uses;
  /// The chance that a game sets it off at least once.
  Number probability;
};

/// The figures of one square, or of waiting.
struct SquareFigures {
  /// May be `waiting_square`.
  Square square = 0;
  /// The number of the state of a piece there that owes no turns.
  std::int32_t state = 0;
  /// Expected turns begun there, missed ones included; infinite on one of `Analysis::trap_squares`.
  Number visits;
  /// Expected turns left for a piece that owes none; infinite if a game from there may never end.
  Number remaining;
  /// The chance of ever resting there after a turn, and 1 for the square on which the piece begins.
  /// Undefined on every square where that would take long.
  Number probability;
};

/// From `analyze` of a game. A part that was not asked for, or that is in `skipped`, is empty.
struct Analysis {
  Game game;
  std::optional<Square> at;
  /// The places where a piece can be between turns: 82 on the classic board.
  std::int64_t state_count = 0;
  /// The chance that the game ever ends.
  Number finish_probability;
  /// The squares, within the piece's reach, among which it would stay for ever.
  std::vector<Square> trap_squares;
  /// The parts that were left out as too costly.
  std::vector<Part> skipped;
  std::optional<Moments> moments;
  std::optional<Shape> shape;
  std::optional<ShortestGame> shortest_game;
  /// In the order of `game.jumps`.
  std::optional<std::vector<JumpFigures>> jumps;
  /// By state, without those that owe missed turns.
  std::optional<std::vector<SquareFigures>> squares;
  /// Bounds the relative error of every figure but the variance and the standard deviation.
  double error_bound = 0;
  /// If false, `jumps` and `effects` hold only the uses, and each `probability` is undefined.
  bool has_jump_chances = true;
  /// In square order. They come with `jumps`, and are empty without that.
  std::vector<EffectFigures> effects;
};

/// From `simulate`: a sample of games, and the exact figures to compare it with.
struct Simulation {
  /// Of the games that finished. NaN or empty if none did.
  struct Length {
    double mean = 0;
    /// With n - 1 as the divisor; NaN for a single game.
    double stddev = 0;
    /// Student's interval for the mean.
    Interval mean_ci95;
    TurnCount min;
    TurnCount max;
    /// The shortest of the most frequent lengths.
    TurnCount mode;
    /// The first length by which half of them were over.
    TurnCount median;
  };
  /// The games of one length.
  struct Bin {
    std::int64_t turns = 0;
    /// How many finished in exactly `turns`.
    std::int64_t games = 0;
    /// The share of all games that had finished by then.
    double cumulative = 0;
    /// The share of all games that had not finished earlier, the capped and the stuck included.
    double at_least = 0;
  };
  /// How much one jump was used.
  struct JumpCount {
    Jump jump;
    /// In all games together, finished or not.
    std::int64_t count = 0;
  };
  /// How often one special square was set off.
  struct EffectCount {
    Square square = 0;
    std::string effect;
    std::int64_t count = 0;
  };
  /// What a sample of games that stop at `max_turns` estimates.
  struct Capped {
    /// The chance of finishing within the cap.
    Number finish_probability;
    /// This and the next five are of the games that do.
    Number mean;
    Number stddev;
    TurnCount min;
    TurnCount max;
    TurnCount mode;
    TurnCount median;
    /// In the order of `jumps`, the expected count in one game.
    std::vector<Number> uses;
    /// The same in the order of `effects`.
    std::vector<Number> effect_uses;
  };

  Game game;
  std::optional<Square> at;
  std::uint64_t seed = 0;
  /// The size of the sample: the sum of `finished`, `capped` and `stuck`.
  std::int64_t games = 0;
  /// The cap on each game.
  std::int64_t max_turns = 0;
  /// Games that reached the last square within it.
  std::int64_t finished = 0;
  /// Games stopped at the cap that could still have finished.
  std::int64_t capped = 0;
  /// Games that could no longer finish. If the chain is too large to build, they count as capped.
  std::int64_t stuck = 0;
  Length length;
  /// One bin for each length that occurred, the shortest first.
  std::vector<Bin> histogram;
  /// In the order of `game.jumps`.
  std::vector<JumpCount> jumps;
  /// The moments, shape and jumps of the game without a cap, where it is affordable.
  std::optional<Analysis> exact;
  /// The exact share of games over by each turn from 0 to `length.max`, where it is affordable.
  std::vector<double> exact_cumulative;
  /// Where `max_turns` is low enough to stop games, and it is affordable.
  std::optional<Capped> exact_capped;
  /// In square order.
  std::vector<EffectCount> effects;
};

/// From `distribution`: the chances of a game's length, T.
struct Distribution {
  /// Those of one length, n.
  struct Row {
    /// n.
    std::int64_t turn = 0;
    /// P(T = n).
    Number probability;
    /// P(T <= n).
    Number cumulative;
    /// P(T >= n), the games that never end included. Tiny tails keep their digits.
    Number at_least;
  };

  Game game;
  std::optional<Square> at;
  /// As in `Analysis`; empty if the game must end.
  std::vector<Square> trap_squares;
  /// By rising turn, each once.
  std::vector<Row> rows;
  /// Whether any sequence of rolls finishes the game.
  bool can_finish = true;
};

/// From `position`: where the piece is after some turns.
struct Position {
  /// One square.
  struct Row {
    Square square = 0;
    /// The square's state; for one that has none, the state where its jump ends.
    std::int32_t state = 0;
    /// The chance of being on it, whether or not turns are owed, which is 0 if no piece rests
    /// there.
    Number probability;
  };

  Game game;
  std::optional<Square> at;
  /// The turns that have been played.
  std::int64_t turn = 0;
  /// The chance that the piece has yet to enter.
  Number waiting;
  /// By square, from 0 to the last.
  std::vector<Row> squares;
};

/// From `matrix`. A row is the state before the turns, and a column the state after them.
struct TransitionMatrix {
  /// The chance of being in `to_state`, `power` turns after being in `from_state`.
  struct Entry {
    std::int32_t from_state = 0;
    std::int32_t to_state = 0;
    Number probability;
  };

  Game game;
  /// The turns that one step spans.
  std::int64_t power = 1;
  /// The square of each state, or `waiting_square`.
  std::vector<Square> states;
  /// By square, from 0 to the last. One that has no state gives the state where its jump ends.
  std::vector<std::int32_t> square_to_state;
  /// The state of a piece before the game.
  std::int32_t start_state = 0;
  /// The states whose rows are in `entries`, in order.
  std::vector<std::int32_t> rows;
  /// Those that are not 0, row by row.
  std::vector<Entry> entries;
  /// By state, the missed turns that it owes; empty if the game has no `miss`.
  std::vector<int> waits;
  /// Whether this is the fundamental matrix, whose entries are expected turns and not chances.
  bool is_fundamental = false;
  /// For that, its columns: the states that are left for good, in order.
  std::vector<std::int32_t> transient;
  /// For that, bounds the relative error of each entry.
  double error_bound = 0;
};

/// From `spectrum`. Decimals are text, right to within one unit of their last digit.
struct Spectrum {
  /// One state's part of a distribution.
  struct Share {
    /// An index into `squares` or `labels`.
    std::int32_t state = 0;
    /// A decimal. A stationary share too large for fractions is a double, whose bound a warning
    /// gives.
    std::string probability;
    /// The true share, where it was found as a fraction.
    std::optional<Rational> exact;
    /// The decimal or the double in `probability`, as a number.
    Rational probability_value;
  };
  /// Coefficients, the constant first.
  using Polynomial = std::vector<Rational>;
  /// By state, a polynomial in the root of a factor.
  using ExactVector = std::vector<Polynomial>;
  /// By state, the real and the imaginary part.
  using DecimalVector = std::vector<std::array<std::string, 2>>;
  /// An irreducible factor, over the rationals, of the characteristic polynomial.
  struct Factor {
    /// The number of its roots.
    int degree = 0;
    /// Its power in that polynomial.
    int multiplicity = 0;
    /// Whole numbers, `degree` + 1 of them.
    Polynomial coefficients;
    /// Bases of the vectors with v P = x v and with P v = x v, for each root x, scaled to coprime
    /// whole coefficients. Only with `fractions`, and if one of its eigenvalues has vectors.
    std::vector<ExactVector> left;
    std::vector<ExactVector> right;
  };
  /// One root x of a factor.
  struct Eigenvalue {
    /// The real and the imaginary part, as decimals rounded at the same place.
    std::string re;
    std::string im;
    /// The true value is at most this far from the printed one.
    std::string radius;
    /// The true value, if it is rational.
    std::optional<Rational> exact;
    /// An index into `factors`.
    int factor = 0;
    /// As a root of the characteristic polynomial.
    int multiplicity = 0;
    /// The number of its independent eigenvectors.
    int geometric_multiplicity = 0;
    /// Bases of the vectors with v P = x v and with P v = x v, each scaled so that its first entry
    /// of the largest modulus is 1. Only for the first `SpectrumOptions::vectors` eigenvalues.
    std::vector<DecimalVector> left;
    std::vector<DecimalVector> right;
    /// The decimals in `re` and `im`, as numbers.
    Rational re_value;
    Rational im_value;
  };

  /// A game's spectrum has `game` and `squares`; a chain's has `labels`. Both lists are by state.
  std::optional<Game> game;
  std::vector<Square> squares;
  std::vector<std::string> labels;
  /// Repeats the option.
  bool fractions = false;
  /// For each closed class, the stationary distribution over its states.
  std::vector<std::vector<Share>> stationary;
  /// False if the chain is too large for `factors` and `eigenvalues`. Then `quasi_stationary` is
  /// empty too, and `decay_rate` has the digits that iteration could prove.
  bool complete = false;
  /// The share of long games, neither finished nor trapped, that survives one more turn. Empty if
  /// the start is in a closed class, or if iteration could prove no digit.
  std::optional<std::string> decay_rate;
  /// Where the piece is, late in such a game, without the states whose share is 0.
  std::vector<Share> quasi_stationary;
  /// Each once.
  std::vector<Factor> factors;
  /// By falling modulus, each once.
  std::vector<Eigenvalue> eigenvalues;
  /// The decimal in `decay_rate`, as a number, and the places after the point that it is given to.
  std::optional<Rational> decay_rate_value;
  int decay_rate_places = 0;
  /// By state, the missed turns that it owes; empty unless this is of a game with `miss`.
  std::vector<int> waits;
};

/// From `race`. Players move in seat order, and the first to finish wins at once.
struct Race {
  /// If solved, of all races, and infinite if nobody may win. If sampled, of those that were won.
  struct Length {
    Number mean;
    Number stddev;
    TurnCount median;
    /// `median` is empty because it could not be found, and not because there is none.
    bool lacks_median = false;
    /// The mean of the races that are won; undefined if none is.
    Number mean_if_finished;
    /// As `Shape::quantiles`, without any that could not be found.
    std::vector<Shape::Quantile> quantiles;
  };
  /// The races that end in one round, which is a turn for each seat.
  struct Round {
    /// From 1; 0 if a piece stood on the last square from the start.
    std::int64_t round = 0;
    /// The chance, or the share of the sample, that ends in it.
    Number probability;
    /// The same for this round and the earlier ones.
    Number cumulative;
  };
  /// What a race that was played adds.
  struct Sample {
    std::uint64_t seed = 0;
    /// The races that were played.
    std::int64_t games = 0;
    /// Those stopped at `RaceOptions::max_rounds`.
    std::int64_t capped = 0;
    /// Those that nobody could win any more. If the chain is too large, they may count as capped.
    std::int64_t stuck = 0;
    /// By seat, Wilson's interval for the chance of winning.
    std::vector<Interval> win_ci95;
    /// Student's intervals for the two means.
    Interval rounds_ci95;
    Interval total_turns_ci95;
  };
  /// How the lead changes hands. The leader is the one furthest piece, where there is just one.
  struct Leads {
    /// The mean number of rounds, the last included, after which the leader is another than the
    /// last leader. Of all the races that were played.
    double changes = 0;
    /// The share of won races whose winner was alone in last place after half of the rounds,
    /// rounded down; NaN if none was won.
    double comebacks = 0;
  };

  Game game;
  /// By seat, where the pieces stood; empty for a new game.
  std::vector<Square> at;
  /// The number of seats.
  int players = 0;
  /// The chance of winning, by seat: entry 0 is of the player who moves first.
  std::vector<Number> win;
  /// The chance that anybody wins.
  Number finish_probability;
  /// Bounds the absolute error of each chance and the relative error of each mean; NaN if sampled.
  double error_bound = 0;
  /// Counting the round in which the race is won.
  Length rounds;
  /// The turns of all players together.
  Length total_turns;
  /// By rising round: until under 1e-9 is left or, in a sample, those that occurred.
  std::vector<Round> distribution;
  /// Empty if the race was solved.
  std::optional<Sample> sample;
  /// The race is too long to list, so `distribution` stops early. The other figures stand.
  bool distribution_is_cut = false;
  /// The mean of all players' rolls together, of the same races as `total_turns.mean`. Undefined,
  /// with a warning, if it could not be found.
  Number mean_total_rolls;
  /// With `RaceOptions::leads`.
  std::optional<Leads> leads;
  /// Entry n is the chance, or the share of the sample, that is over after n turns of all players.
  /// It goes as far as `distribution` does, or to a million turns.
  std::vector<double> over_by_turn;
};

/// What a decision in mid-turn depends on, besides the square.
struct Situation {
  /// The `roll_again` values so far in this turn, if there is a `streak_limit`.
  int streak = 0;
  /// On landing, whether the roll has earned another.
  bool has_bonus = false;
  /// Where the turn began, if `StreakPenalty::undo` may take it back.
  std::optional<Square> began;
  /// On landing in a game with `repeat`, how far that would move the piece.
  std::optional<int> last_move;

  bool operator==(const Situation&) const = default;
};

/// From `strategy`: how to play a game's choices best, and what that is worth.
struct BestStrategy {
  /// Its figures are those of taking it once, and playing best from then on.
  struct Option {
    /// The dice, the value, the effect's actions, or `climb` or `stay`.
    std::string name;
    Number finish_probability;
    /// The mean of the games that finish, with the present turn. Undefined if none does.
    Number turns;
    bool is_best = false;
  };
  /// What the best option gains over the next best: in the chance of finishing or, if that is the
  /// same, in turns. Both are 0 if all options are as good.
  struct Gain {
    double chance = 0;
    double turns = 0;
  };
  struct Decision {
    /// May be `waiting_square`.
    Square square = 0;
    Moment when = Moment::before;
    /// For `Moment::rolled`, the values in rising order.
    std::vector<int> rolled;
    /// In the order in which they are listed. If `is_proven`, the first of the best is played.
    std::vector<Option> options;
    Situation situation;
    Gain gain;
    /// How often it comes up in a game that is played best, on average, while that can be finished.
    double frequency = 0;
  };
  /// Squares in a row with the same advice. Those on which no piece rests do not break it.
  struct Run {
    Square first = 0;
    Square last = 0;
    Moment when = Moment::before;
    /// The best options, as in `d6` or `d6 = d3`. For `Moment::rolled`, all values from the best
    /// down, as in `4 > 1 = 2 > 3`.
    std::string choice;
    /// Over its decisions.
    Gain least_gain;
    Gain most_gain;
  };
  /// The game, played in another way.
  struct Baseline {
    /// `first`, `random`, or one of the game's dice, with any other choices made best.
    std::string label;
    Number finish_probability;
    /// Infinite if the game may never end.
    Number mean;
    Number mean_if_finished;
  };

  Game game;
  std::optional<Square> at;
  Number finish_probability;
  /// Infinite if the game may never end.
  Number mean;
  Number mean_if_finished;
  /// Bounds the relative error of those, and of each option's figures.
  double error_bound = 0;
  /// Whether it is proven to be the best. If not, some options that are marked best are only as
  /// good to within `error_bound`.
  bool is_proven = true;
  /// By square, from the waiting one.
  std::vector<Decision> decisions;
  /// Whether they stop short, as there are too many. The runs are whole.
  bool decisions_are_cut = false;
  /// Indices of up to ten of them: those with the most `gain` times `frequency`, from the most,
  /// and one for each square and moment.
  std::vector<std::size_t> key_decisions;
  /// By `when` and then by square; for a turn's first roll, or else the first `Situation` there is.
  std::vector<Run> runs;
  std::vector<Baseline> baselines;
};

/// From `sweep`: a game, solved again under each change.
struct Sweep {
  /// What a row of `Vary::players` adds.
  struct RaceFigures {
    /// The mean of the races that are won.
    Number rounds;
    /// The chances of the first seat and of the last.
    Number first_wins;
    Number last_wins;
    /// The races that were played for the row, if it was too large to solve quickly.
    std::optional<std::int64_t> games;
  };
  /// One changed game.
  struct Row {
    /// The change, as in `d15`, `bounce`, `52` (a start, or the square of what was removed) or
    /// `79:81`.
    std::string label;
    /// The chance that it ever ends.
    Number finish_probability;
    /// Of its length; both are infinite if it may never end.
    Number mean;
    Number stddev;
    /// `mean` less that of `baseline`. One that is lost in rounding is 0.
    Number change;
    /// The jump that was added or removed.
    std::optional<Jump> jump;
    /// A ladder that makes the game longer, or a snake that makes it shorter.
    bool paradox = false;
    /// The square of the effect that was removed.
    std::optional<Square> effect;
    std::optional<RaceFigures> race;
  };

  Game game;
  /// Repeats the option.
  Vary vary = Vary::remove;
  /// The game as it was given.
  Row baseline;
  /// From the shortest mean to the longest; for `Vary::players`, in the order that was asked.
  std::vector<Row> rows;
};

/// From `design`.
struct Design {
  /// The races that were played on the board, as its race is too large to solve quickly.
  struct Sample {
    std::int64_t games = 0;
    /// Student's interval for `mean`.
    Interval mean_ci95;
  };

  /// The best board found. All but its jumps and any missing `columns` is as it was given.
  Game game;
  /// The options, with the counts of ladders and snakes filled in, the `mean` that `minutes` stands
  /// for, and the `tolerance` that was used.
  DesignOptions request;
  std::uint64_t seed = 0;
  /// Whether the targets were met to within the tolerance; by a sample, at 99.9%. Always true
  /// without targets. Minimising and maximising do not prove that no board is better.
  bool reached = false;
  /// Of the length of `game`, solved afresh; with several players, of the turns of all of them.
  Number mean;
  Number stddev;
  /// The candidates that the search priced.
  std::int64_t boards_tried = 0;
  /// Whether the whole board is tidy, as docs/design.md defines it.
  bool is_tidy = false;
  /// The pairs of jumps that cross, taken as straight lines.
  std::int64_t crossings = 0;
  /// With `DesignOptions::quantile`, the share of games that is over by its turn.
  std::optional<double> share_over;
  /// Empty if the figures were solved.
  std::optional<Sample> sample;

  /// `mean`, at `DesignOptions::turn_seconds` for each turn.
  double minutes() const { return mean.value() * request.turn_seconds / 60; }
};

/// From `analyze` of a Markov chain. States are indices; `chain.label` gives their names.
struct ChainAnalysis {
  /// A communicating class: states that can each be reached from the others.
  struct Class {
    std::vector<std::size_t> states;
    /// Whether no step leaves it.
    bool closed = false;
    /// The greatest common divisor of the lengths of its cycles. Empty for a state that is never
    /// returned to.
    std::optional<std::int64_t> period;
    /// For a closed class, the long-run share of each state, in the order of `states`.
    std::vector<Number> stationary;
  };
  /// The chance that a walk ends up in one closed class.
  struct Ending {
    /// An index into `classes`.
    std::size_t class_index = 0;
    Number probability;
  };
  /// The answer to `ChainOptions::target`.
  struct Target {
    /// As they were given.
    std::vector<std::string> names;
    /// The chance of ever reaching one of them.
    Number probability;
    /// Until then; infinite unless that is certain.
    Number mean_steps;
    /// Of the walks that reach one; undefined if none does.
    Number mean_steps_if_reached;
  };
  /// The chance that a walk begins in one state.
  struct Start {
    std::size_t state = 0;
    Number probability;
  };
  /// The figures of a walk.
  struct From {
    /// Where it starts; if that is spread, the first state of `spread`.
    std::size_t state = 0;
    /// One for each closed class, in the order of `classes`.
    std::vector<Ending> absorption;
    /// Until it is in any closed class.
    Number mean_steps_to_absorption;
    /// Empty unless one was asked for.
    std::optional<Target> target;
    /// Repeats the option.
    std::optional<std::int64_t> steps;
    /// By state, the chance of being there after `steps`; empty unless that was asked for.
    std::vector<Number> after_steps;
    std::optional<std::uint64_t> seed;
    /// Entry n is the state after n sampled steps; empty, like `seed`, unless a walk was asked for.
    std::vector<std::size_t> walk;
    /// By rising state; empty unless the start was given as chances.
    std::vector<Start> spread;
    /// Of the steps until it is in any closed class. Undefined if that is too large to find.
    Number variance_steps_to_absorption;
    /// Bounds the relative error of that.
    double variance_error_bound = 0;
  };
  /// The figures of one state.
  struct StateFigures {
    /// The expected times that the walk of `from` is in it, its start included. Infinite in a
    /// closed class that the walk can reach.
    Number visits;
    /// This and the rest are of a walk that begins in it.
    Number mean_steps_to_absorption;
    /// Until it is next there; infinite outside the closed classes.
    Number mean_return;
    /// These two are as in `Target`, and undefined without one.
    Number target_probability = std::numeric_limits<double>::quiet_NaN();
    Number mean_steps_to_target = std::numeric_limits<double>::quiet_NaN();
  };
  /// The expected visits to each state outside the closed classes, from each.
  struct Fundamental {
    /// Its rows and its columns, in order.
    std::vector<std::int32_t> transient;
    /// Those that are not 0, row by row. The visits are in `probability`.
    std::vector<TransitionMatrix::Entry> entries;
  };

  /// The chain that was asked about.
  MarkovChain chain;
  /// In the order of their first states.
  std::vector<Class> classes;
  /// Present if an option gives or needs a start, or the file marks one.
  std::optional<From> from;
  /// Bounds the absolute error of each chance and the relative error of each mean.
  double error_bound = 0;
  /// By state; empty unless `ChainOptions::each` is set.
  std::vector<StateFigures> each;
  /// Empty unless it was asked for.
  std::optional<Fundamental> fundamental;
};

}  // namespace ladders
