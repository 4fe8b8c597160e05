#pragma once

#include <array>
#include <memory>

#include "ladders/base/work.hpp"
#include "ladders/chain/chain.hpp"

namespace ladders {

/// One way of solving with I - Q.
template <class T>
class Method {
 public:
  virtual ~Method() = default;
  /// Says whether it succeeded; if not, `values` is as it was.
  virtual bool solve(Vector<T>& values, bool transposed) const = 0;
  virtual double relative_error() const = 0;
  virtual double solve_cost() const = 0;
};

/// Whether a solution in doubles may lose entries that are too small for a double.
enum class Underflow { refuse, allow };

/// The equations of a walk for as long as it stays among the `inside` states, which it must be
/// sure to leave. Q is the chain's steps among them. Chooses its own method, and throws `TooLarge`
/// if none succeeds and `OutOfRange` if doubles do not suffice. Vectors have no negative entry.
template <class T>
class System {
 public:
  System(const Chain& chain, Flags inside, Work& work, Underflow underflow = Underflow::refuse);
  System(const System&) = delete;
  System& operator=(const System&) = delete;

  /// (I - Q)^-1 b: from each state, the expected sum of the rewards of the states passed.
  Vector<T> totals(Vector<T> rewards) { return solve(std::move(rewards), false); }
  /// b (I - Q)^-1: the expected visits to each state, given where walks begin.
  Vector<T> visits(Vector<T> starts) { return solve(std::move(starts), true); }

  /// Both of those, on two threads where that pays.
  std::array<Vector<T>, 2> totals_and_visits(Vector<T> rewards, Vector<T> starts);

  /// Bounds the relative error of each entry of any solution; infinite if the method iterates.
  double relative_error() const { return method_->relative_error(); }
  /// Bounds the error of each entry of `totals`, over the expected steps from that state.
  double totals_error(const Vector<T>& rewards, const Vector<T>& totals) const;
  /// Bounds the error of any chance that is computed from `visits`.
  double visits_error(const Vector<T>& starts, const Vector<T>& visits) const;
  /// About how many multiplications a solve takes.
  double solve_cost() const { return method_->solve_cost(); }
  const Flags& inside() const { return inside_; }

 private:
  Vector<T> solve(Vector<T> values, bool transposed);
  void choose_method(bool may_iterate);

  const Chain& chain_;
  Flags inside_;
  Work& work_;
  Underflow underflow_;
  std::unique_ptr<Method<T>> method_;
};

}  // namespace ladders
