#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "ladders/analysis/moments.hpp"
#include "ladders/analysis/race.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/running_moments.hpp"
#include "ladders/base/words.hpp"
#include "ladders/chain/evolution.hpp"

namespace ladders {
namespace {

/// The pieces of a race, each distinct square followed once.
class Field {
 public:
  Field(const Model& model, const std::vector<Square>& seats, Work& work)
      : can_finish_(Vector<double>::indicator(model.fate.can_finish)) {
    for (const Square square : seats) {
      const State state = model.game.state_of({square});
      seats_.push_back(&runners_.try_emplace(square, model, state, work).first->second);
    }
  }

  /// Plays a round, and gives each seat's chance of winning in it.
  std::vector<double> play_round() {
    std::vector<double> later_seats_open(seats_.size() + 1, 1);
    for (auto seat = seats_.size(); seat-- > 0;)
      later_seats_open[seat] = later_seats_open[seat + 1] * seats_[seat]->unfinished;
    for (auto& [square, runner] : runners_) {
      runner.evolution.advance();
      runner.unfinished = runner.evolution.unfinished();
      runner.live = runner.is_certain ? runner.unfinished : runner.evolution.weighted(can_finish_);
    }
    std::vector<double> wins;
    open_ = 1;
    double live_share = 0;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      wins.push_back(open_ * seats_[seat]->evolution.just_finished() * later_seats_open[seat + 1]);
      open_ *= seats_[seat]->unfinished;
      if (open_ > 0) live_share += seats_[seat]->live / seats_[seat]->unfinished;
    }
    open_ *= std::min(live_share, 1.0);
    return wins;
  }

  /// Bounds the chance that the race has no winner yet and will have one.
  double open() const { return open_; }
  double cost(double rounds) const {
    return seats_.front()->evolution.stepping_cost(rounds) * static_cast<double>(runners_.size());
  }

 private:
  struct Runner {
    Evolution<double> evolution;
    bool is_certain;
    double unfinished = 1;
    double live = 1;

    Runner(const Model& model, State state, Work& work)
        : evolution(model.chain(), state, {model.game.finish()}, work),
          is_certain(model.fate.must_finish[state] != 0) {}
  };

  Vector<double> can_finish_;
  std::map<Square, Runner> runners_;
  std::vector<const Runner*> seats_;
  double open_ = 1;
};

/// Bounds the expected turns left of any piece that is sure to finish.
double longest_wait(const Model& model, Work& work) {
  return in_arithmetic(false, [&]<class T>() {
    SolvedGame<T> solved(model, work);
    double longest = 0;
    for (State state = 0; state < model.chain().size(); ++state) {
      if (model.fate.must_finish[state])
        longest = std::max(longest, to_double(solved.turns_left()[state]));
    }
    return 1.01 * longest;
  });
}

[[noreturn]] void refuse_long_race() {
  fail<TooLarge>(
      "this race lasts too many rounds to follow one by one; sample it with --games, or use a "
      "shorter game");
}

}  // namespace

Race solve_independent_race(const Model& model, const std::vector<Square>& seats, Work& work) {
  const auto players = static_cast<int>(seats.size());
  const auto any_seat = [&](const Flags& flags) {
    return std::ranges::any_of(
        seats, [&](Square square) { return flags[model.game.state_of({square})] != 0; });
  };
  const bool is_certain = any_seat(model.fate.must_finish);
  Field field(model, seats, work);
  double expected_rounds = 0;
  for (const Square square : std::set(seats.begin(), seats.end())) {
    if (!is_certain || model.fate.must_finish[model.game.state_of({square})]) {
      const double rounds = horizon(Model(model.board(), std::array{square}),
                                    40.0 / std::ranges::count(seats, square), work);
      expected_rounds = is_certain && expected_rounds > 0 ? std::min(expected_rounds, rounds)
                                                          : std::max(expected_rounds, rounds);
    }
  }
  if (!(expected_rounds <= limits::rows && field.cost(expected_rounds) <= limits::operations))
    refuse_long_race();
  const double wait = is_certain ? longest_wait(model, work) : 0;

  Race race{.players = players};
  RaceTimeline<double> timeline(race);
  timeline.add(0, 0);
  std::vector<double> wins(players);
  RunningMoments rounds;
  RunningMoments turns;
  std::int64_t round = 0;
  // What the rounds not followed could add to a chance or, as a share of it, to a mean.
  const auto neglected = [&] {
    return field.open() * (1 + (static_cast<double>(round) + wait) * players);
  };
  while (field.open() > 0 && !(neglected() <= 1e-18 * rounds.weight())) {
    if (++round > 4 * limits::rows) refuse_long_race();
    work.progress("Following the race",
                  std::min(static_cast<double>(round) / expected_rounds, 1.0));
    const bool is_listed = field.open() >= unlisted_race_share * rounds.weight();
    const auto chances = field.play_round();
    for (int seat = 0; seat < players; ++seat) {
      const std::int64_t total_turns = (round - 1) * players + seat + 1;
      wins[seat] += chances[seat];
      rounds.add(static_cast<double>(round), chances[seat]);
      turns.add(static_cast<double>(total_turns), chances[seat]);
      if (is_listed) timeline.add(total_turns, chances[seat]);
    }
  }

  race.win.assign(wins.begin(), wins.end());
  race.finish_probability = is_certain                        ? 1
                            : any_seat(model.fate.can_finish) ? uncertain_chance(rounds.weight())
                                                              : 0;
  race.rounds.mean = is_certain ? rounds.mean() : infinity;
  race.rounds.stddev = is_certain ? std::sqrt(rounds.variance()) : infinity;
  race.total_turns.mean = is_certain ? turns.mean() : infinity;
  race.total_turns.stddev = is_certain ? std::sqrt(turns.variance()) : infinity;
  // Each turn of each piece rounds a few times for each face; nothing is subtracted.
  const double roundings = 4.0 * static_cast<double>(model.board().face_count() + 4) *
                           (model.chain().every_step_is_a_turn() ? 1 : 8);
  race.error_bound = neglected() + roundoff * roundings * static_cast<double>(round * players);
  return race;
}

}  // namespace ladders
