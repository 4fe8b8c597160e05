#include "ladders/solving/strategy/winning_runs.hpp"

#include "ladders/rules/settings/rolls.hpp"
#include "ladders/solving/strategy/stopping_points.hpp"

namespace ladders {
namespace {

template <class T>
class RunLister {
 public:
  using Run = WinningStrategy::Run;
  using Index = RaceOfTwo::Index;
  using Position = RaceOfTwo::Position;

  RunLister(const PlayedBoard& alone, const RaceOfTwo& race, const PolicyTable& table,
            const SidesByRank<T>& scores)
      : alone_(alone), race_(race), table_(table), scores_(scores) {}

  std::vector<Run> list(Work& work) && {
    // Of the rows on a square, the first with a choice is the plainest.
    std::map<std::pair<Moment, Square>, Index> rows;
    for (Index row = 0; row < race_.rows(); ++row) {
      const Piece piece = race_.piece_of(row);
      if (piece.turns_owed() > 0 || (!piece.begins_turn() && !piece.is_drawing())) continue;
      const auto options = alone_.legal_actions(piece.begins_turn() ? Board::freed(piece) : piece);
      const auto add = [&](Moment when) { rows.try_emplace({when, piece.square()}, row); };
      if (alone_.can_bust()) {
        if (piece.begins_turn()) add(Moment::landed);
        continue;
      }
      if (options.size() > 1) add(piece.begins_turn() ? Moment::before : Moment::landed);
      if (options.front().throws > 1) add(Moment::rolled);
    }
    for (const auto& [key, row] : rows) {
      work.poll();
      add_row(key.first, row);
    }
    return std::move(runs_);
  }

 private:
  void add_row(Moment when, Index row) {
    const Piece piece = race_.piece_of(row);
    const std::string fastest = choice_alone(when, piece);
    const std::size_t earlier_runs = runs_.size();
    for (Position position{row}; position.column < race_.columns(); ++position.column) {
      const Square other = race_.square_of_column(position.column);
      const bool is_held = race_.can_be_freed(row) && !race_.rolls(position);
      if (is_held || position.column != race_.first_column_on(other)) continue;
      Run run{piece.square(), when, other, other, {}, fastest};
      alone_.can_bust() ? fill_in_turn(position, run) : fill_in_choice(position, run);
      if (run.choice == run.fastest) run.gain = 0;
      const bool goes_on = runs_.size() > earlier_runs && runs_.back().choice == run.choice &&
                           (runs_.back().gain > 0) == (run.gain > 0) &&
                           runs_.back().other_last != waiting_square;
      if (!goes_on) runs_.push_back(run);
      runs_.back().other_last = other;
      runs_.back().gain = std::max(runs_.back().gain, run.gain);
    }
  }

  const Action& action_alone(Piece piece) const {
    return alone_.played_action(piece.begins_turn() ? Board::freed(piece) : piece);
  }
  Plan plan_alone(Piece piece) const {
    const Plan* const plan = alone_.played_lotteries().plan_of(action_alone(piece));
    return plan != nullptr ? *plan : Plan{action_alone(piece).id};
  }
  Plan plan_to_win(const Position& position) const {
    return table_.plan_at(race_.rank(position), race_.lotteries());
  }

  std::string name_of_plan(Moment when, const Plan& plan) const {
    const Action& action = alone_.lotteries().actions()[plan.first_action];
    if (when != Moment::rolled) return alone_.option_name(action);
    std::vector<int> values(plan.ranks.size());
    for (std::size_t face = 0; face < values.size(); ++face)
      values[plan.ranks[face]] = alone_.chance_outcomes(action)[face].shown;
    return roll_names(alone_.game().rules, values, " > ");
  }

  bool is_stop(Piece piece, const Plan& plan) const {
    return plan.first_action == alone_.legal_actions(piece).front().id;
  }

  std::string choice_alone(Moment when, Piece piece) const {
    if (!alone_.can_bust()) return name_of_plan(when, plan_alone(piece));
    const auto would_stop = [&](Piece later) { return is_stop(later, plan_alone(later)); };
    return StoppingPoints(alone_, piece.square(), would_stop).text();
  }

  /// What playing to win adds to the mover's score, over following the board's own plan once.
  double gain_in(const Position& position) const {
    const Action& action = action_alone(race_.piece_of(position.row));
    const Lotteries& lotteries = alone_.played_lotteries();
    double gain = to_double(scores_.mover[race_.rank(position)]);
    for (OutcomeId outcome = action.first_outcome; outcome < action.end_outcome(); ++outcome) {
      const auto after = sides_after(race_, position, lotteries.legal_outcome(outcome), scores_);
      gain -= lotteries.probabilities()[outcome].to_double() * to_double(after.mover);
    }
    constexpr double least_told = 1e-10;
    return gain > least_told ? gain : 0;
  }

  void fill_in_choice(const Position& position, Run& run) const {
    run.choice = name_of_plan(run.when, plan_to_win(position));
    if (run.choice != run.fastest) run.gain = gain_in(position);
  }

  void fill_in_turn(Position position, Run& run) const {
    const auto stops_to_win = [&](Piece piece) {
      position.row = race_.find_row(piece, std::nullopt).value();
      return is_stop(piece, plan_to_win(position));
    };
    const StoppingPoints points(alone_, run.square, stops_to_win);
    // The gain is that of the first choice on which the two strategies part.
    const StoppingPoints shared(alone_, run.square, [&](Piece piece) {
      return is_stop(piece, plan_alone(piece)) || stops_to_win(piece);
    });
    for (const Piece piece : shared.stops) {
      if (stops_to_win(piece) != is_stop(piece, plan_alone(piece)))
        run.gain = std::max(run.gain, gain_in(position));
    }
    run.choice = points.text();
    if (!points.stops.empty()) run.least_total = points.stops.front().square() - run.square;
  }

  const PlayedBoard& alone_;
  const RaceOfTwo& race_;
  const PolicyTable& table_;
  const SidesByRank<T>& scores_;
  std::vector<Run> runs_;
};

}  // namespace

template <class T>
std::vector<WinningStrategy::Run> winning_runs(const PlayedBoard& alone, const RaceOfTwo& race,
                                               SolvedDuel<T>& solved, Work& work) {
  return RunLister<T>(alone, race, solved.table(race, work), solved.scores).list(work);
}

template std::vector<WinningStrategy::Run> winning_runs(const PlayedBoard&, const RaceOfTwo&,
                                                        SolvedDuel<double>&, Work&);
template std::vector<WinningStrategy::Run> winning_runs(const PlayedBoard&, const RaceOfTwo&,
                                                        SolvedDuel<Rational>&, Work&);

}  // namespace ladders
