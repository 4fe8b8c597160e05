#include "ladders/solving/analysis/over_time.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/evolution/evolution.hpp"

namespace ladders {
namespace {

/// exp(-this) is below the smallest double.
constexpr double vanishing_tail = 720;

template <class T>
Evolution<T> walk_from_start(const Course& course) {
  return Evolution<T>(course.solved, course.start, {course.finish()});
}

template <class T>
Distribution::Row current_row(const Evolution<T>& evolution, const T& unfinished_before) {
  return {evolution.turn(), to_number(evolution.just_finished()), to_number(evolution.finished()),
          to_number(unfinished_before)};
}

template <class T>
std::vector<Distribution::Row> rows_at(const Course& course, const Horizon& horizon,
                                       const std::vector<std::int64_t>& turns) {
  Evolution<T> evolution = walk_from_start<T>(course);
  evolution.follow_only(course.reach.live());
  evolution.require_affordable(mention("turns"), turns.back(), static_cast<double>(turns.size()),
                               [&] { return horizon(vanishing_tail); });
  std::vector<Distribution::Row> rows;
  rows.reserve(turns.size());
  for (const auto turn : turns) {
    course.solved.work().progress("Stepping through turns", static_cast<double>(rows.size()) /
                                                                static_cast<double>(turns.size()));
    evolution.advance_to(turn - 1);
    const T unfinished_before = turn == 0 ? T{1} : evolution.unfinished();
    evolution.advance_to(turn);
    rows.push_back(current_row(evolution, unfinished_before));
  }
  return rows;
}

/// For each state, its chance of finishing over that of the start.
template <class T>
Vector<T> relative_finish_chances(const Course& course) {
  const State start = course.start;
  Vector<T> relative;
  if constexpr (is_exact<T>) {
    relative = Absorption<Rational>(course.solved, course.reach, start).finish_chances();
    relative.scale = relative.parts[start];
  } else {
    const Vector<Wide> chances =
        Absorption<Wide>(course.solved, course.reach, start).finish_chances();
    for (const Wide& chance : chances.parts)
      relative.parts.push_back(std::min(to_double(chance / chances.parts[start]), 1e300));
  }
  return relative;
}

template <class T>
std::vector<Distribution::Row> rows_until_few_are_left(const Course& course,
                                                       const Horizon& horizon) {
  Evolution<T> evolution = walk_from_start<T>(course);
  std::vector<Distribution::Row> rows{current_row(evolution, T{1})};
  if (!course.is_possible()) return rows;

  constexpr double tail = 21;
  const double last = horizon(tail);
  const auto refuse = [] {
    fail<TooLarge>(
        "the whole distribution runs past {} turns; choose some with `turns`, as in "
        "`turns=0..1000`",
        grouped(limits::rows));
  };
  if (!(last <= limits::rows)) refuse();
  evolution.require_affordable(message("`turns` is needed, as the whole distribution is long"),
                               static_cast<std::int64_t>(last), last, [&] { return last; });
  const Vector<T> chances = course.is_certain() ? Vector<T>() : relative_finish_chances<T>(course);
  const T few = from_rational<T>(Rational(1, 1'000'000'000));
  while (true) {
    const T unfinished = evolution.unfinished();
    const T yet_to_finish = course.is_certain() ? unfinished : evolution.weighted(chances);
    if (yet_to_finish < few) return rows;
    if (evolution.turn() >= limits::rows) refuse();
    course.solved.work().progress("Stepping through turns",
                                  std::min(static_cast<double>(evolution.turn()) / last, 1.0));
    evolution.advance();
    rows.push_back(current_row(evolution, unfinished));
  }
}

template <class T>
Position current_position(const Model& model, const UserNumbering& numbering,
                          const Evolution<T>& evolution) {
  const auto chance_on = [&](Square square) {
    if (!model.rests_on(square)) return to_number(T{});
    if (square == model.board().last()) return to_number(evolution.finished());
    T chance{};
    model.for_each_state_between_turns(square, [&](State state) { chance += evolution.at(state); });
    return to_number(chance);
  };
  Position position{.turn = evolution.turn()};
  position.waiting = chance_on(waiting_square);
  if (model.rests_on(waiting_square))
    position.waiting_state = numbering.numbers[model.state_on(waiting_square)];
  position.squares.reserve(model.board().last() + 1);
  const Number none = to_number(T{});
  for (Square square = 0; square <= last_square(model.board().game()); ++square) {
    position.squares.push_back(
        {square, numbering.numbers[model.state_for_square(square)], chance_on(square), none});
  }
  for (const Square jail : model.board().jails()) {
    T chance{};
    model.for_each_state_between_turns(jail, [&](State state) {
      if (model.piece(state).is_jailed()) chance += evolution.at(state);
    });
    position.squares[jail].in_jail = to_number(chance);
  }
  return position;
}

}  // namespace

std::vector<Distribution::Row> distribution_rows(const Course& course, const Horizon& horizon,
                                                 const std::vector<std::int64_t>& turns,
                                                 bool fractions) {
  return in_fractions_or_doubles(fractions, [&]<class T>() {
    return turns.empty() ? rows_until_few_are_left<T>(course, horizon)
                         : rows_at<T>(course, horizon, turns);
  });
}

void for_each_position(SolvedGame& game, const std::vector<std::int64_t>& turns, bool fractions,
                       const std::function<void(Position&&)>& take) {
  const Model& model = game.model();
  in_fractions_or_doubles(fractions, [&]<class T>() {
    Evolution<T> evolution = walk_from_start<T>(game.course());
    evolution.require_affordable(mention("turn"), turns.back(), static_cast<double>(turns.size()),
                                 [&] { return game.horizon(vanishing_tail); });
    const UserNumbering numbering(model);
    for (const auto turn : turns) {
      evolution.advance_to(turn);
      take(current_position(model, numbering, evolution));
    }
  });
}

std::vector<double> cumulative_up_to(const Course& course, std::int64_t last, double budget) {
  if (last > limits::rows ||
      static_cast<double>(last) * static_cast<double>(course.chain().edges.size()) > budget)
    return {};
  Evolution<double> evolution(course.solved, course.start, {course.finish()}, 1e-40);
  if (evolution.stepping_cost(static_cast<double>(last)) > budget) return {};
  std::vector<double> cumulative{evolution.finished()};
  while (evolution.turn() < last) {
    course.solved.work().progress("Stepping through turns", static_cast<double>(evolution.turn()) /
                                                                static_cast<double>(last));
    evolution.advance();
    cumulative.push_back(evolution.finished());
  }
  return cumulative;
}

}  // namespace ladders
