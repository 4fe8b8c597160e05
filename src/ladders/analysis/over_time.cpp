#include "ladders/analysis/over_time.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "ladders/analysis/moments.hpp"
#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/chain/evolution.hpp"

namespace ladders {
namespace {

/// exp(-this) is below the smallest double.
constexpr double vanishing_tail = 720;

template <class T>
Distribution::Row current_row(const Evolution<T>& evolution, const T& unfinished_before) {
  return {evolution.turn(), to_number(evolution.just_finished()), to_number(evolution.finished()),
          to_number(unfinished_before)};
}

template <class T>
std::vector<Distribution::Row> rows_at(const Model& model, const std::vector<std::int64_t>& turns,
                                       Work& work) {
  Evolution<T> evolution(model.chain(), model.start, {model.finish()}, work);
  evolution.follow_only(model.reach.live());
  evolution.require_affordable("--turns", turns.back(), static_cast<double>(turns.size()),
                               [&] { return horizon(model, vanishing_tail, work); });
  std::vector<Distribution::Row> rows;
  rows.reserve(turns.size());
  for (const auto turn : turns) {
    work.progress("Stepping through turns",
                  static_cast<double>(rows.size()) / static_cast<double>(turns.size()));
    evolution.advance_to(turn - 1);
    const T unfinished_before = turn == 0 ? T{1} : evolution.unfinished();
    evolution.advance_to(turn);
    rows.push_back(current_row(evolution, unfinished_before));
  }
  return rows;
}

/// For each state, its chance of finishing over that of the start.
Vector<double> relative_finish_chances(SolvedGame<Wide>& solved) {
  const Vector<Wide>& chances = solved.walk().finish_chances();
  Vector<double> relative;
  for (const Wide& chance : chances.parts)
    relative.parts.push_back(
        std::min(to_double(chance / chances.parts[solved.model().start]), 1e300));
  return relative;
}

template <class T>
std::vector<Distribution::Row> rows_until_few_are_left(const Model& model, Work& work) {
  Evolution<T> evolution(model.chain(), model.start, {model.finish()}, work);
  std::vector<Distribution::Row> rows{current_row(evolution, T{1})};
  if (!model.is_possible()) return rows;

  constexpr double tail = 21;
  const double last = horizon(model, tail, work);
  const auto refuse = [] {
    fail<TooLarge>(
        "the whole distribution runs past {} turns; choose some with --turns, as in --turns "
        "0..1000",
        grouped(limits::rows));
  };
  if (!(last <= limits::rows)) refuse();
  evolution.require_affordable("--turns is needed, as the whole distribution is long",
                               static_cast<std::int64_t>(last), last, [&] { return last; });
  Vector<T> chances;
  if (!model.is_certain()) {
    if constexpr (is_exact<T>) {
      chances = SolvedGame<T>(model, work).walk().finish_chances();
      chances.scale = chances.parts[model.start];
    } else {
      SolvedGame<Wide> solved(model, work);
      chances = relative_finish_chances(solved);
    }
  }
  const T few = from_rational<T>(Rational(1, 1'000'000'000));
  for (T unfinished = evolution.unfinished();
       !((model.is_certain() ? unfinished : evolution.weighted(chances)) < few);
       unfinished = evolution.unfinished()) {
    if (evolution.turn() >= limits::rows) refuse();
    work.progress("Stepping through turns",
                  std::min(static_cast<double>(evolution.turn()) / last, 1.0));
    evolution.advance();
    rows.push_back(current_row(evolution, unfinished));
  }
  return rows;
}

template <class T>
Position current_position(const Model& model, const UserNumbering& numbering,
                          const Evolution<T>& evolution) {
  const auto chance_on = [&](Square square) {
    if (!model.rests_on(square)) return to_number(T{});
    return to_number(square == model.board().last() ? evolution.finished()
                                                    : evolution.at(model.state_on(square)));
  };
  Position position{.turn = evolution.turn()};
  position.waiting = chance_on(waiting_square);
  position.squares.reserve(model.board().last() + 1);
  for (Square square = 0; square <= model.board().last(); ++square) {
    position.squares.push_back(
        {square, numbering.numbers[model.state_for_square(square)], chance_on(square)});
  }
  return position;
}

}  // namespace

std::vector<Distribution::Row> distribution_rows(const Model& model,
                                                 const std::vector<std::int64_t>& turns,
                                                 bool fractions, Work& work) {
  return in_fractions_or_doubles(fractions, [&]<class T>() {
    return turns.empty() ? rows_until_few_are_left<T>(model, work) : rows_at<T>(model, turns, work);
  });
}

void for_each_position(const Model& model, const std::vector<std::int64_t>& turns, bool fractions,
                       Work& work, const std::function<void(Position&&)>& take) {
  in_fractions_or_doubles(fractions, [&]<class T>() {
    Evolution<T> evolution(model.chain(), model.start, {model.finish()}, work);
    evolution.require_affordable("--turn", turns.back(), static_cast<double>(turns.size()),
                                 [&] { return horizon(model, vanishing_tail, work); });
    const UserNumbering numbering(model);
    for (const auto turn : turns) {
      evolution.advance_to(turn);
      take(current_position(model, numbering, evolution));
    }
  });
}

std::vector<double> cumulative_up_to(const Model& model, std::int64_t last, double budget,
                                     Work& work) {
  if (last > limits::rows ||
      static_cast<double>(last) * static_cast<double>(model.chain().edges.size()) > budget)
    return {};
  Evolution<double> evolution(model.chain(), model.start, {model.finish()}, work, 1e-40);
  if (evolution.stepping_cost(static_cast<double>(last)) > budget) return {};
  std::vector<double> cumulative{evolution.finished()};
  while (evolution.turn() < last) {
    work.progress("Stepping through turns",
                  static_cast<double>(evolution.turn()) / static_cast<double>(last));
    evolution.advance();
    cumulative.push_back(evolution.finished());
  }
  return cumulative;
}

}  // namespace ladders
