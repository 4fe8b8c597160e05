#include "ladders/solving/race/tensor_race.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/words/duration.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/rules/race/meeting.hpp"
#include "ladders/solving/race/follow_race.hpp"
#include "ladders/solving/race/tensor_walk.hpp"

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

class TensorRaceSolver {
 public:
  TensorRaceSolver(SolvedGame& game, const std::vector<Square>& seats, RaceEffort effort,
                   const GeneralWay& general)
      : game_(game),
        seats_(seats),
        players_(static_cast<int>(seats.size())),
        work_(game.work()),
        effort_(effort),
        general_(general) {}

  Race solve() {
    require_room(TensorSize::at_least(game_.model(), seats_), "at least");
    const RaceMoves moves(game_.board(), seats_, work_);
    const TensorSize size = TensorSize::of(moves, seats_.size());
    require_room(size, "about");
    announce_duration(expected_cost(size), work_);
    TensorWalk walk(moves, seats_, work_);
    return follow_race(walk,
                       {size.cost_of_a_round, expected_rounds(size), moves.places_between_turns()},
                       effort_, general_, work_);
  }

 private:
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
    if (const double cost = expected_cost(size); cost > effort_.budget) {
      fail<TooLarge>("{}, which would take {} to follow; sample this race with `games=1e6`",
                     subject, duration_phrase(3600 * cost / limits::operations));
    }
  }

  SolvedGame& game_;
  const std::vector<Square>& seats_;
  int players_;
  Work& work_;
  RaceEffort effort_;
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
