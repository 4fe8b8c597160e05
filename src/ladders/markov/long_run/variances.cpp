#include "ladders/markov/long_run/variances.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/chain/graph.hpp"

namespace ladders {

template <class T>
Estimate<T> Variances<T>::from(State start) {
  if (!system_.inside()[start]) return {};
  if constexpr (is_exact<T>) {
    return by_second_moment(start);
  } else {
    // Spreads are differences of means, so they go first only if those are right to the last digit.
    const bool spreads_first = means_.error <= 10 * finest_error;
    const double goal = std::min(10 * system_.goal(), trusted_error);
    Estimate<T> best = spreads_first ? by_spreads(start) : by_second_moment(start);
    if (best.error <= goal) return best;
    const Estimate<T> other = spreads_first ? by_second_moment(start) : by_spreads(start);
    if (other.error < best.error) best = other;
    if (best.error <= goal) return best;
    if (has_fixed_count(start)) return {};
    if (best.error > trusted_error) best = by_fractions(start).value_or(best);
    if (best.error > useless_error)
      fail<TooLarge>(
          "a variance is too small beside its mean to be told from rounding; `fractions=true` "
          "gives it exactly");
    if (best.error > trusted_error) work_.warn(poor_bound_warning("variances", best.error));
    return best;
  }
}

template <class T>
Estimate<T> Variances<T>::by_second_moment(State start) {
  if (!summed_means_) {
    Vector<T> rewards = means_;
    for (State state = 0; state < chain_.size(); ++state) {
      if (!counted_[state]) rewards.parts[state] = T{};
    }
    summed_means_ = system_.totals(rewards);
  }
  const T mean = means_[start];
  const T summed = (*summed_means_)[start];
  const T variance = variance_from_sums(mean, summed);
  if constexpr (is_exact<T>) {
    return {variance};
  } else {
    if (std::is_same_v<T, double> && !std::isfinite(to_double(variance))) throw OutOfRange();
    if (!(T{} < variance)) return {T{}, infinity};
    const double error = means_.error + 3 * roundoff;
    const T missed =
        T(2 * (error + summed_means_->error)) * summed + T(2 * error) * (mean + mean * mean);
    return {variance, relative_to_truth(to_double(missed / variance))};
  }
}

template <class T>
T Variances<T>::spread_after(State state, const std::vector<T>& weights, Noise& noise) const {
  // spread = sum_j p_j (t_j - sum_k p_k t_k)^2, the variance of the next state's mean t.
  // It is taken about the likeliest next state, so that a rare step keeps its digits.
  const auto row = chain_.row(state);
  const auto is_rarer = [&](Edge a, Edge b) { return weights[a.weight] < weights[b.weight]; };
  const State likeliest = std::max_element(row.begin(), row.end(), is_rarer)->to;
  const T centre = means_.parts[likeliest];
  T shift{};
  T sizes{};
  for (const Edge edge : row) {
    shift += weights[edge.weight] * (means_.parts[edge.to] - centre);
    const T size = edge.to == likeliest ? T{} : means_.parts[edge.to] + centre;
    sizes += weights[edge.weight] * size * size;
  }
  T spread{};
  for (const Edge edge : row) {
    const T gap = means_.parts[edge.to] - centre - shift;
    spread += weights[edge.weight] * gap * gap;
  }
  if (std::is_same_v<T, double> && !std::isfinite(to_double(sizes))) throw OutOfRange();
  const T own_noise = sizes * T(means_.error * means_.error);
  noise.absolute = std::max(noise.absolute, own_noise);
  if (T(noise.relative) * spread < own_noise)
    noise.relative = is_zero(spread) ? 1 : std::min(to_double(own_noise / spread), 1.0);
  return spread;
}

template <class T>
typename Variances<T>::Spreads Variances<T>::add_up_spreads() {
  // The variance is the expected sum of the spreads of the states passed.
  constexpr State block_size = 1 << 16;
  const auto weights = chain_.weights.as<T>();
  Vector<T> spreads(chain_.size());
  std::vector<Noise> noises(chain_.size() / block_size + 1);
  work_.for_blocks(noises.size(), [&](std::size_t block, std::size_t /*worker*/) {
    Noise noise;
    const State end = std::min<State>((block + 1) * block_size, chain_.size());
    for (State state = block * block_size; state < end; ++state) {
      if (system_.inside()[state]) spreads.parts[state] = spread_after(state, weights, noise);
    }
    noises[block] = noise;
  });
  Spreads found{system_.totals(spreads)};
  for (const Noise& noise : noises) found.noise.include(noise);
  std::size_t longest_row = 0;
  for (State state = 0; state < chain_.size(); ++state)
    longest_row = std::max(longest_row, chain_.row(state).size());
  found.totals.error += 4 * roundoff * static_cast<double>(longest_row + 4);
  return found;
}

template <class T>
Estimate<T> Variances<T>::by_spreads(State start) {
  if (!spreads_) spreads_ = add_up_spreads();
  const T variance = spreads_->totals[start];
  if (is_zero(variance)) return {variance, infinity};
  // A standard deviation is a norm, so the noise adds to it no more than its own.
  const double noise =
      std::sqrt(std::min(spreads_->noise.relative,
                         to_double(spreads_->noise.absolute * system_.steps()[start] / variance)));
  return {variance, relative_to_truth(noise * (2 + noise) + spreads_->totals.error)};
}

template <class T>
bool Variances<T>::has_fixed_count(State start) {
  if (!count_varies_) {
    // A fixed count is whole, and falls by one at each step that is counted.
    const auto count = [&](State state) { return std::round(to_double(means_[state])); };
    Flags varies(chain_.size());
    for (State state = 0; state < chain_.size(); ++state) {
      varies[state] =
          system_.inside()[state] && std::ranges::any_of(chain_.row(state), [&](Edge edge) {
            return count(state) - count(edge.to) != counted_[state];
          });
    }
    count_varies_ = leading_to(chain_, std::move(varies));
  }
  return !(*count_varies_)[start];
}

template <class T>
std::optional<Estimate<T>> Variances<T>::by_fractions(State start) {
  constexpr State most_states = 2000;
  if (exact_.empty() && chain_.size() <= most_states) {
    const auto system = unless_too_large([&] {
                          return solved_.among<Rational>(system_.inside());
                        }).value_or(nullptr);
    if (!system) return std::nullopt;
    const auto means = system->totals(Vector<Rational>::indicator(counted_));
    Variances<Rational> variances(solved_, *system, counted_, means, work_);
    for (State state = 0; state < chain_.size(); ++state)
      exact_.push_back(variances.from(state).value);
  }
  if (exact_.empty()) return std::nullopt;
  const T variance = from_rational<T>(exact_[start]);
  if (std::is_same_v<T, double> && !std::isnormal(to_double(variance))) throw OutOfRange();
  return Estimate<T>{variance, roundoff};
}

template Estimate<Rational> Variances<Rational>::from(State);
template class Variances<double>;
template class Variances<Wide>;

}  // namespace ladders
