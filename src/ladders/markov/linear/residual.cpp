#include "ladders/markov/linear/residual.hpp"

#include <cmath>

namespace ladders {
namespace {

/// Stores a sum of this many products, whose moduli add up to `magnitude`.
void store_entry(Residual& result, State state, Extended value, Extended magnitude,
                 std::size_t terms) {
  // Each term has three roundings from its weight, two of its own and one from each addition.
  const double error = 1.01 * roundoff_of<Extended> * static_cast<double>(terms + 6);
  result.values[state] = static_cast<double>(value);
  result.slack[state] += static_cast<double>(error * magnitude) +
                         roundoff * std::abs(result.values[state]) +
                         (magnitude > 0 ? std::numeric_limits<double>::min() : 0);
}

}  // namespace

Residual::Residual(const std::vector<double>& b) : slack(large_vector<double>(b.size())) {
  reserve_large(values, b.size());
  values.assign(b.begin(), b.end());
}

void Equations::subtract(Residual& residual, const std::vector<double>& x, bool transposed) const {
  transposed ? subtract_row(residual, x) : subtract_column(residual, x);
}

void Equations::subtract_column(Residual& residual, const std::vector<double>& x) const {
  // r(i) = b(i) + sum of q(i, j) (x(j) - x(i)). Differences are far smaller than the values, and so
  // is their rounding.
  constexpr State block_size = 1 << 16;
  work_.for_blocks(chain_.size() / block_size + 1, [&](std::size_t block, std::size_t /*worker*/) {
    const State end = std::min<State>((block + 1) * block_size, chain_.size());
    for (State state = block * block_size; state < end; ++state) {
      if (!inside_[state]) continue;
      const Extended own = x[state];
      Extended value = residual.values[state];
      Extended magnitude = std::abs(value);
      const auto row = chain_.row(state);
      for (const Edge edge : row) {
        const Extended term = weights_[edge.weight] * (x[edge.to] - own);
        value += term;
        magnitude += std::abs(term);
      }
      store_entry(residual, state, value, magnitude, row.size());
    }
  });
}

void Equations::subtract_row(Residual& residual, const std::vector<double>& x) const {
  // r(j) = b(j) + what flows into j - what flows out of it.
  struct Inflow {
    Extended sum = 0;
    std::size_t terms = 0;
    double magnitude = 0;
  };
  auto inflows = large_vector<Inflow>(chain_.size());
  for (State state = 0; state < chain_.size(); ++state) {
    if (!inside_[state] || x[state] == 0) continue;
    Extended outflow = 0;
    for (const Edge edge : chain_.row(state)) {
      if (edge.to == state) continue;
      const Extended flow = weights_[edge.weight] * x[state];
      outflow += flow;
      Inflow& inflow = inflows[edge.to];
      inflow.sum += flow;
      inflow.magnitude += std::abs(static_cast<double>(flow));
      ++inflow.terms;
    }
    inflows[state].sum -= outflow;
    inflows[state].magnitude += std::abs(static_cast<double>(outflow));
    inflows[state].terms += chain_.row(state).size();
  }
  for (State state = 0; state < chain_.size(); ++state) {
    if (!inside_[state]) continue;
    const Inflow& inflow = inflows[state];
    // A flow too small for a double must still show that the state is reached.
    const double least = inflow.terms > 0 ? std::numeric_limits<double>::min() : 0;
    const double given = residual.values[state];
    store_entry(residual, state, inflow.sum + given, inflow.magnitude + std::abs(given) + least,
                inflow.terms);
  }
}

double Equations::diagonal(State state) const {
  Extended moving = 0;
  for (const Edge edge : chain_.row(state)) moving += edge.to == state ? 0 : weights_[edge.weight];
  return static_cast<double>(moving);
}

}  // namespace ladders
