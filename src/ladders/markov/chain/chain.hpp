#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "ladders/base/work/memory.hpp"
#include "ladders/markov/chain/weight_list.hpp"

namespace ladders {

using State = std::uint32_t;
inline constexpr State no_state = ~State{0};
/// A yes or no for each state.
using Flags = std::vector<std::uint8_t>;

inline Flags negated(Flags flags) {
  for (auto& flag : flags) flag = !flag;
  return flags;
}
inline Flags both(Flags flags, const Flags& others) {
  for (std::size_t i = 0; i < flags.size(); ++i) flags[i] &= others[i];
  return flags;
}

inline std::vector<State> states_in(const Flags& flags) {
  std::vector<State> states;
  for (State state = 0; state < flags.size(); ++state) {
    if (flags[state]) states.push_back(state);
  }
  return states;
}

struct Edge {
  State to;
  /// Index of its probability in `Chain::weights`.
  std::uint32_t weight;
};

/// A sparse Markov chain. Edges share their exact probabilities, so one chain serves doubles and
/// fractions. A row may lead to a state more than once; its probabilities are positive and sum
/// to 1.
struct Chain {
  WeightList weights;
  std::vector<Edge> edges;
  std::vector<std::uint32_t> row_begin{0};
  /// A turn is the steps from one marked state to the next.
  Flags begins_turn;

  State size() const { return static_cast<State>(begins_turn.size()); }
  std::span<const Edge> row(State state) const {
    return {edges.data() + row_begin[state], edges.data() + row_begin[state + 1]};
  }
  /// Makes the edges added since the last call the row of a new state.
  void end_row(bool marked = true) {
    row_begin.push_back(static_cast<std::uint32_t>(edges.size()));
    begins_turn.push_back(marked);
  }
  /// Adds a state that is never left.
  void add_absorbing_state() {
    if (weights.size() == 0 || weights[weights.size() - 1] != 1) weights.push_back(1);
    edges.push_back({size(), static_cast<std::uint32_t>(weights.size() - 1)});
    end_row();
  }
  /// The least common denominator of a row.
  Rational denominator_of(State state) const {
    Rational multiple = 1;
    for (const Edge edge : row(state)) include_denominator(multiple, weights[edge.weight]);
    return multiple;
  }
  bool every_step_is_a_turn() const {
    return std::ranges::find(begins_turn, 0) == begins_turn.end();
  }
};

/// A value for each state: its part over a shared scale. Fractions keep whole parts, which spares
/// a greatest common divisor for each operation; floating point keeps the scale at 1.
template <class T>
struct Vector {
  std::vector<T> parts;
  T scale{1};

  explicit Vector(std::size_t size = 0) : parts(large_vector<T>(size)) {}
  static Vector unit(std::size_t size, State state) {
    Vector vector(size);
    vector.parts[state] = T{1};
    return vector;
  }
  static Vector indicator(const Flags& flags) {
    Vector vector;
    reserve_large(vector.parts, flags.size());
    vector.parts.assign(flags.begin(), flags.end());
    return vector;
  }

  T operator[](State state) const { return parts[state] / scale; }
  T sum(const Flags& counted) const {
    Sum<T> total;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (counted[i]) total.add(parts[i]);
    }
    return total.value() / scale;
  }
};

/// Makes the parts whole by growing `scale`. Does nothing to floating point.
template <class T>
void clear_denominators(std::vector<T>& parts, T& scale) {
  if constexpr (is_exact<T>) {
    Rational multiple = 1;
    for (const Rational& part : parts) include_denominator(multiple, part);
    if (multiple == 1) return;
    for (Rational& part : parts) part *= multiple;
    scale *= multiple;
  }
}

/// The chain's probabilities as whole parts over one scale.
template <class T>
Vector<T> scaled_weights(const Chain& chain) {
  Vector<T> weights;
  weights.parts = chain.weights.as<T>();
  clear_denominators(weights.parts, weights.scale);
  return weights;
}

}  // namespace ladders
