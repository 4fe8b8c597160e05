#include "ladders/chain/residual.hpp"

#include <cmath>

namespace ladders {

double totals_residual(const Chain& chain, const Flags& inside, const std::vector<double>& b,
                       const std::vector<double>& x) {
  const auto weights = chain.weights_as<double>();
  double largest = 0;
  for (State state = 0; state < chain.size(); ++state) {
    if (!inside[state]) continue;
    // Differences are far smaller than the values, and so is their rounding. Outside, x is zero.
    double residual = b[state];
    double magnitude = b[state];
    const auto row = chain.row(state);
    for (const Edge edge : row) {
      const double term = weights[edge.weight] * (x[edge.to] - x[state]);
      residual += term;
      magnitude += std::abs(term);
    }
    const double bound =
        std::abs(residual) + static_cast<double>(row.size() + 4) * roundoff * magnitude;
    if (!std::isfinite(bound)) return infinity;
    largest = std::max(largest, bound);
  }
  return largest;
}

double visits_residual(const Chain& chain, const Flags& inside, const std::vector<double>& b,
                       const std::vector<double>& x) {
  const auto weights = chain.weights_as<double>();
  std::vector<double> residual = b;
  double rounded = 0;
  for (State state = 0; state < chain.size(); ++state) {
    if (!inside[state]) continue;
    for (const Edge edge : chain.row(state)) {
      const double flow = weights[edge.weight] * x[state];
      residual[edge.to] += flow;
      rounded += 2 * flow + std::abs(residual[edge.to]);
    }
  }
  double sum = 0;
  for (State state = 0; state < chain.size(); ++state) {
    if (inside[state]) sum += std::abs(residual[state] - x[state]);
  }
  const double bound = 1.01 * (sum + roundoff * rounded);
  return std::isfinite(bound) ? bound : infinity;
}

}  // namespace ladders
