#include "ladders/solving/analysis/long_run.hpp"

#include <map>

#include "ladders/markov/long_run/stationary.hpp"
#include "ladders/solving/analysis/over_time.hpp"

namespace ladders {
namespace {

/// A square, and whether the piece is in jail there.
using RestingPlace = std::pair<Square, bool>;

RestingPlace resting_place_of(Piece piece) { return {piece.square(), piece.is_jailed()}; }

template <class T>
class LongRunFinder {
 public:
  explicit LongRunFinder(GameEquations<T>& equations, Work& work)
      : model_(equations.model()),
        walk_(equations.walk()),
        classes_(model_.chain()),
        visits_(stationary_shares<T>(model_.chain(), classes_, work)),
        weights_(model_.chain().weights.template as<T>()) {}

  Estimate<LongRun> find() && {
    const Flags reached = reachable_from(model_.chain(), model_.start);
    std::vector<std::uint32_t> endings;
    for (std::uint32_t index = 0; index < classes_.count(); ++index) {
      if (classes_.closed[index] && reached[classes_.members(index).front()])
        endings.push_back(index);
    }
    const bool is_certain = endings.size() == 1;
    const Vector<T> arrivals = is_certain ? Vector<T>() : walk_.arrivals();
    for (const std::uint32_t index : endings) {
      Sum<T> chance;
      for (const State state : classes_.members(index))
        chance.add(is_certain ? T{} : arrivals[state]);
      add_class(classes_.members(index), is_certain ? T{1} : chance.value());
    }
    LongRun found{.rolls_per_turn = to_number(rolls_per_turn_.value())};
    for (const auto& [place, share] : shares_)
      found.shares.push_back({place.first, place.second, to_number(share.turns.value()),
                              to_number(share.rolls.value())});
    // A share of rolls is a ratio of two sums of visits, times the chance of its class.
    return {std::move(found),
            2.1 * visits_.error + (is_certain ? 0 : walk_.chance_error()) + 16 * roundoff_of<T>};
  }

 private:
  struct Share {
    Sum<T> turns;
    Sum<T> rolls;
  };

  void add_class(std::span<const State> members, const T& chance) {
    Sum<T> rolls;
    for (const State state : members) {
      if (model_.board().rolls(model_.piece(state))) rolls.add(visits_.value[state]);
    }
    rolls_per_turn_.add(chance * rolls.value());
    for (const State state : members) {
      const Piece piece = model_.piece(state);
      const T visits = chance * visits_.value[state];
      if (piece.begins_turn()) shares_[resting_place_of(piece)].turns.add(visits);
      if (piece.turns_owed() > 0) continue;
      const T for_each_roll = visits / rolls.value();
      for (const Edge edge : model_.chain().row(state)) {
        // A roll is over once any cards have been drawn.
        if (const Piece after = model_.piece(edge.to); !after.is_drawing())
          shares_[resting_place_of(after)].rolls.add(for_each_roll * weights_[edge.weight]);
      }
    }
  }

  const Model& model_;
  Absorption<T>& walk_;
  Classes classes_;
  Estimate<std::vector<T>> visits_;
  std::vector<T> weights_;
  std::map<RestingPlace, Share> shares_;
  Sum<T> rolls_per_turn_;
};

template <class T>
void compare_with(const LongRun& long_run, Position& position) {
  std::vector<T> shares(position.squares.size());
  T waiting{};
  for (const auto& row : long_run.shares)
    (row.square == waiting_square ? waiting : shares[row.square]) += from_number<T>(row.turns);
  Sum<T> excess;
  const auto add_excess = [&](const Number& chance, const T& share) {
    if (share < from_number<T>(chance)) excess.add(from_number<T>(chance) - share);
  };
  add_excess(position.waiting, waiting);
  for (Position::Row& row : position.squares) {
    row.long_run = to_number(shares[row.square]);
    add_excess(row.probability, shares[row.square]);
  }
  position.distances.push_back({position.turn, to_number(excess.value())});
}

}  // namespace

Estimate<LongRun> find_long_run(SolvedGame& ring, bool fractions) {
  return ring.solve(fractions, [&]<class T>(GameEquations<T>& equations) {
    return LongRunFinder<T>(equations, ring.work()).find();
  });
}

Position position_on_ring(SolvedGame& ring, const LongRun& long_run, std::int64_t turn,
                          bool fractions) {
  std::vector<std::int64_t> turns{0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};
  std::erase_if(turns, [&](std::int64_t earlier) { return earlier >= turn; });
  turns.push_back(turn);
  Position last;
  for_each_position(ring, turns, fractions, [&](Position&& position) {
    position.distances = std::move(last.distances);
    last = std::move(position);
    in_fractions_or_doubles(fractions, [&]<class T>() { compare_with<T>(long_run, last); });
  });
  return last;
}

}  // namespace ladders
