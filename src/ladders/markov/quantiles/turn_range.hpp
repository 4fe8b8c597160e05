#pragma once

#include <cstdint>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {

/// The turns among which an answer is proven to lie.
struct TurnRange {
  /// Past the turns that are counted.
  static constexpr std::int64_t beyond = limits::turn + 1;

  std::int64_t first = 0;
  std::int64_t last = beyond;

  bool is_decided() const { return first == last && is_bounded(); }
  bool is_bounded() const { return last < beyond; }
  std::int64_t middle() const { return first + (last - first) / 2; }

  /// A count of turns that may be huge, infinite or undefined, as a turn.
  static std::int64_t clamped(Extended turns) {
    return turns < beyond ? static_cast<std::int64_t>(std::max<Extended>(turns, 0)) : beyond;
  }
};

/// How many of so many `turns` the piece in this seat has had.
inline std::int64_t turns_of_seat(std::int64_t seat, std::int64_t seats, std::int64_t turns) {
  return (turns + seats - 1 - seat) / seats;
}

/// The first turn of the range for which `is_reached`, which never turns false again; else its
/// last.
template <class Test>
std::int64_t first_turn_when(TurnRange range, const Test& is_reached) {
  // Strides double before they halve, as early turns are the cheaper to test.
  for (std::int64_t stride = 1; range.first < range.last;
       stride = std::min(2 * stride, TurnRange::beyond)) {
    const std::int64_t turn = std::min(range.first + stride - 1, range.middle());
    if (is_reached(turn)) {
      range.last = turn;
    } else {
      range.first = turn + 1;
    }
  }
  return range.last;
}

/// Narrows down the first turn by which a share of walks are over, as the turns go by.
class QuantileWatch {
 public:
  explicit QuantileWatch(Rational share) : share_(std::move(share)), nearest_(share_.to_double()) {}

  /// `over` is the chance by this turn, to within a relative `error`.
  void observe(std::int64_t turn, double over, double error) {
    const double margin = over * (error + 4 * roundoff);
    if (over + margin < nearest_) range.first = turn + 1;
    if (over - margin >= nearest_) range.last = std::min(range.last, turn);
  }
  /// The same for a chance that is known exactly.
  void observe(std::int64_t turn, const Rational& over) {
    if (range.is_bounded()) return;
    range = over < share_ ? TurnRange{turn + 1} : TurnRange{turn, turn};
  }
  const Rational& share() const { return share_; }

  TurnRange range;

 private:
  Rational share_;
  double nearest_;
};

}  // namespace ladders
