#include "ladders/solving/race/tensor_race.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/words/duration.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/solving/analysis/shape.hpp"
#include "ladders/solving/race/tensor_outcome.hpp"
#include "ladders/solving/race/timeline.hpp"

namespace ladders {
namespace {

/// What a race's tensor takes.
struct TensorSize {
  /// Of one piece between its turns, and of all the pieces together.
  double places;
  double positions;
  double bytes;
  /// In multiplications like those of a sparse solve, which are several times as slow as these.
  double cost_of_a_round;
  /// The rounds that it takes to cross the board, if they are known.
  double rounds_across = 0;

  TensorSize(std::size_t players, std::size_t between_turns, std::size_t all_places,
             std::size_t moves)
      : places(static_cast<double>(between_turns)),
        positions(std::pow(between_turns, players)),
        bytes(TensorWalk::bytes(players, between_turns, all_places)),
        cost_of_a_round(static_cast<double>(players * moves) *
                        (TensorShape::slab_entries(players, between_turns) / 4 + 8)) {}

  /// By what one piece can reach alone, which is quick to find and is no more than in a race.
  static TensorSize at_least(const Model& model, const std::vector<Square>& seats) {
    Flags reached = both(reachable_from(model.chain(), model.states_of_seats(seats)),
                         model.chain().begins_turn);
    reached[model.finish()] = 0;
    const std::size_t count = std::ranges::count(reached, 1);
    return {seats.size(), count, count, count * std::min(model.board().usual_outcomes(), count)};
  }
  static TensorSize of(const RaceMoves& moves, std::size_t players) {
    std::size_t count = 0;
    for (Place end = 0; end < moves.places(); ++end) {
      count += std::ranges::count_if(
          moves.into(end), [](const RaceMove& move) { return move.needs_company.empty(); });
    }
    TensorSize size(players, moves.places_between_turns(), moves.places(),
                    std::max<std::size_t>(count, 1));
    size.rounds_across = static_cast<double>(moves.moves_across());
    return size;
  }
};

/// Decides after which rounds to look at the tail, as a look costs about as much as a round.
class LookSchedule {
 public:
  LookSchedule(double goal, double expected_rounds, std::size_t places)
      : goal_(goal),
        expected_rounds_(expected_rounds),
        rounds_to_spread_(4 * static_cast<std::int64_t>(places) + 100),
        next_(static_cast<std::int64_t>(std::clamp(expected_rounds / 4, 1.0, 32.0))) {}

  /// The next look compares the chances after this round with those a stride later.
  std::int64_t next() const { return next_; }
  std::int64_t stride() const { return strides.at(stride_index_); }
  double share_done(std::int64_t round) const {
    const auto rounds = static_cast<double>(round);
    return rounds / std::max(expected_rounds_, 1.05 * rounds + 1);
  }

  /// After a look that proved nothing.
  void postpone(std::int64_t round, const TensorTail& tail) {
    // If some position still gains this late, the race may be periodic.
    if (tail.open < 1e-6 || round > rounds_to_spread_)
      stride_index_ = std::min(stride_index_ + 1, strides.size() - 1);
    next_ = round + round / 4;
  }
  /// After a look whose bound was too large. It is taken to go on falling as it has.
  void aim(std::int64_t round, const TensorTail& tail, double error) {
    const auto rounds = static_cast<double>(round);
    const double as_open_falls = -std::log(tail.ratio) / static_cast<double>(stride());
    const double as_error_fell = std::log(last_error_ / error) / (rounds - last_round_);
    const double fall =
        std::isfinite(as_error_fell) ? std::max(as_error_fell, as_open_falls) : 2 * as_open_falls;
    const double to_go = std::fmin(std::log(error / goal_) / fall, 4 * rounds);
    expected_rounds_ = rounds + to_go;
    next_ = round + static_cast<std::int64_t>(std::min(to_go + 1, rounds / 2));
    next_ = std::max(round, next_ - stride());
    last_error_ = error;
    last_round_ = rounds;
  }

 private:
  /// Each is a multiple of more periods than the last.
  static constexpr std::array<std::int64_t, 7> strides{1, 2, 6, 12, 60, 420, 2520};

  double goal_;
  double expected_rounds_;
  std::int64_t rounds_to_spread_;
  std::int64_t next_;
  std::size_t stride_index_ = 0;
  double last_error_ = infinity;
  double last_round_ = 0;
};

/// A race in which nobody can win.
Race drawn_race(int players, Work& work) {
  Race race{.players = players, .win = std::vector<Number>(players, 0), .finish_probability = 0};
  race.rounds = {.mean = infinity, .stddev = infinity, .mean_if_finished = undefined};
  race.total_turns = race.rounds;
  race.mean_total_rolls = infinity;
  RaceTimeline<double>(race).add(0, 0);
  set_quantiles(race, std::vector<std::optional<TurnRange>>(quantile_percents.size()), work);
  return race;
}

class TensorRaceSolver {
 public:
  TensorRaceSolver(SolvedGame& game, const std::vector<Square>& seats, RaceEffort effort,
                   const GeneralWay& general)
      : game_(game),
        seats_(seats),
        players_(static_cast<int>(seats.size())),
        work_(game.work()),
        budget_(effort.budget),
        has_rounds_(effort.has_rounds),
        general_(general) {}

  Race solve() {
    require_room(TensorSize::at_least(game_.model(), seats_), "at least");
    const RaceMoves moves(game_.board(), seats_, work_);
    const TensorSize size = TensorSize::of(moves, seats_.size());
    require_room(size, "about");
    announce_duration(expected_cost(size), work_);
    TensorWalk walk(moves, seats_, work_);
    if (!walk.reach().is_possible) return drawn_race(players_, work_);
    const TensorOutcome outcome = follow(walk, moves, size);
    if (general_.solve && falls_short(outcome)) refuse_unsettled_race();
    Race race = outcome.race(work_);
    if (has_rounds_) outcome.add_rounds(race, work_);
    return race;
  }

 private:
  static constexpr double promised_error = 1e-10;

  /// Most races take some dozens of rounds to settle. A long one does within some passes over the
  /// board, if it has not all but ended by then. A piece by itself may be trapped at once, where
  /// pieces that free each other go the whole way.
  double expected_rounds(const TensorSize& size) const {
    constexpr double tail_of_a_race = 13;
    constexpr double passes_to_settle = 20;
    const double to_settle = passes_to_settle * (size.places + 10);
    return std::max({std::fmin(game_.horizon(tail_of_a_race / players_), to_settle),
                     size.rounds_across, 100.0});
  }

  /// The search for draws comes first, and costs about a round for each that crosses the board.
  double expected_cost(const TensorSize& size) const {
    return size.cost_of_a_round * (size.rounds_across + expected_rounds(size));
  }

  void require_room(const TensorSize& size, std::string_view how_near) const {
    const std::string subject = message("{}: {} have {} {:.3g} positions together",
                                        mention(setting_of_interaction(game_.game())),
                                        counted(players_, "piece"), how_near, size.positions);
    const double room = std::min(limits::race_bytes, physical_memory());
    if (size.bytes > room) {
      fail<TooLarge>(
          "{}, which would take {:.3g} GB, and {} {:.3g} GB; sample this race with `games=1e6`",
          subject, size.bytes / 1e9,
          room < limits::race_bytes ? "there is room for" : "races are solved in up to",
          room / 1e9);
    }
    if (const double cost = expected_cost(size); cost > budget_) {
      fail<TooLarge>("{}, which would take {} to follow; sample this race with `games=1e6`",
                     subject, duration_phrase(3600 * cost / limits::operations));
    }
  }

  /// Plays on until the tail is bounded well enough.
  TensorOutcome follow(TensorWalk& walk, const RaceMoves& moves, const TensorSize& size) {
    const double patience = std::min(budget_, general_.patience);
    const double most_rounds =
        std::min(patience / size.cost_of_a_round, static_cast<double>(most_listed_rounds));
    // More digits cost next to nothing in a small race.
    const double goal = size.cost_of_a_round < 1e5 ? 1e-15 : 0.8 * promised_error;
    LookSchedule looks(goal, expected_rounds(size), moves.places_between_turns());
    const auto play_until = [&](std::int64_t round) {
      if (static_cast<double>(round) > most_rounds) refuse_unsettled_race();
      for (; walk.round() < round; walk.play_round())
        work_.progress("Following the race", looks.share_done(walk.round()));
    };
    for (;;) {
      play_until(looks.next());
      walk.remember();
      play_until(walk.round() + looks.stride());
      const TensorTail tail = walk.tail();
      if (!tail.is_shrinking()) {
        looks.postpone(walk.round(), tail);
        continue;
      }
      TensorOutcome outcome(walk, moves, players_, looks.stride(), tail);
      const double room = promised_error - outcome.rounding_error();
      const double noise = walk.error_of_a_turn() * players_ * tail.open;
      if (outcome.tail_error() <= (room > 0 ? std::min(goal, room) : goal) ||
          tail.residual <= noise)
        return outcome;
      looks.aim(walk.round(), tail, outcome.tail_error());
    }
  }

  /// The general way can decide a tie in fractions, and its bound does not grow with the turns.
  bool falls_short(const TensorOutcome& outcome) const {
    const double error = outcome.tail_error() + outcome.rounding_error();
    const auto is_in_doubt = [](const auto& range) { return range && !range->is_decided(); };
    return !(error <= (general_.is_quick ? promised_error : trusted_error)) ||
           (general_.is_quick && has_rounds_ &&
            std::ranges::any_of(outcome.quantiles(), is_in_doubt));
  }

  SolvedGame& game_;
  const std::vector<Square>& seats_;
  int players_;
  Work& work_;
  double budget_;
  bool has_rounds_;
  const GeneralWay& general_;
};

}  // namespace

Race solve_tensor_race(SolvedGame& game, const std::vector<Square>& seats, RaceEffort effort,
                       const GeneralWay& general) {
  try {
    return TensorRaceSolver(game, seats, effort, general).solve();
  } catch (const TooLarge&) {
    if (!general.solve) throw;
  }
  return general.solve(effort.has_rounds);
}

}  // namespace ladders
