#pragma once

#include "ladders/base/work/remembered.hpp"
#include "ladders/lengths.hpp"
#include "ladders/markov/long_run/absorption.hpp"
#include "ladders/markov/quantiles/quantiles.hpp"

namespace ladders {

/// The chain of a game of one player, whatever its states stand for.
struct Course {
  SolvedChain& solved;
  /// With the finish as the goal.
  const Reachability& reach;
  State start;
  /// By state, whether its step is a roll. Empty if every step is.
  std::function<Flags()> rolling_states;

  const Chain& chain() const { return solved.chain(); }
  State finish() const { return chain().size() - 1; }
  bool is_certain() const { return reach.must_finish[start] != 0; }
  bool is_possible() const { return reach.can_finish[start] != 0; }
};

/// What the linear equations of a course say of its length in one arithmetic, each solved once and
/// only if needed.
template <class T>
class LengthEquations {
 public:
  explicit LengthEquations(Course course)
      : course_(std::move(course)), walk_(course_.solved, course_.reach, course_.start) {}

  const Course& course() const { return course_; }
  SolvedChain& chain() { return course_.solved; }
  Absorption<T>& walk() { return walk_; }

  /// From each state, the expected turns until the player finishes or is trapped.
  const Solution<T>& turns_left();
  /// Of those turns, from the start.
  const Estimate<T>& variance();
  Moments moments();
  Length length();
  /// As `find_shape`.
  const Shape& shape(double budget);

  /// Bounds the relative error of every figure so far, the variance apart.
  double error() const { return std::max(walk_.error(), further_error_); }
  /// Of a figure that was found with more than these systems.
  void allow_for(double error) { further_error_ = std::max(further_error_, error); }

 private:
  Number mean_rolls(const Number& mean_turns);

  Course course_;
  Absorption<T> walk_;
  std::optional<Solution<T>> turns_left_;
  std::optional<Estimate<T>> variance_;
  std::optional<Estimate<T>> rolls_left_;
  Remembered<Shape> shape_;
  double further_error_ = 0;
};

}  // namespace ladders
