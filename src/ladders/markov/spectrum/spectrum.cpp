#include "ladders/markov/spectrum/spectrum.hpp"

#include <algorithm>

#include "ladders/base/numbers/decimal.hpp"
#include "ladders/base/numbers/exact_algebra.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/evolution/sparse_matrix.hpp"
#include "ladders/markov/long_run/stationary.hpp"
#include "ladders/markov/spectrum/decay.hpp"
#include "ladders/markov/spectrum/eigenvalues.hpp"

namespace ladders {
namespace {

template <class T>
std::vector<std::vector<Spectrum::Share>> stationary_distributions(const Chain& chain,
                                                                   const Classes& classes,
                                                                   const std::vector<State>& states,
                                                                   int digits, Work& work) {
  const auto shares = stationary_shares<T>(chain, classes, work);
  if (!is_exact<T>)
    work.warn(fmt::format(
        "the stationary distributions are too large for fractions; their decimals are {}",
        right_to_within(shares.error)));
  std::vector<std::vector<Spectrum::Share>> distributions;
  std::vector<std::uint32_t> slot_of_class(classes.count(), no_state);
  for (std::int32_t number = 0; number < std::ssize(states); ++number) {
    const auto index = classes.of_state[states[number]];
    if (!classes.closed[index]) continue;
    if (slot_of_class[index] == no_state) {
      slot_of_class[index] = distributions.size();
      distributions.emplace_back();
    }
    const T& share = shares.value[states[number]];
    auto& distribution = distributions[slot_of_class[index]];
    if constexpr (is_exact<T>) {
      distribution.push_back({number, to_decimal(share, digits), share});
    } else {
      const Rational shortest = Rational::parse(fmt::to_string(to_double(share))).value();
      distribution.push_back(
          {number, to_decimal(shortest, std::numeric_limits<double>::max_digits10)});
    }
  }
  return distributions;
}

}  // namespace

Spectrum find_spectrum(const Chain& chain, const std::vector<State>& states, State start,
                       const SpectrumOptions& options, Work& work) {
  require_between(mention("digits"), options.digits, 1, limits::digits);
  require_between(mention("vectors"), options.vectors, 0, all_vectors);
  Spectrum result{.fractions = options.fractions,
                  .complete = std::ssize(states) <= limits::spectrum_states && has_exact_algebra()};
  const Classes classes(chain);
  const auto stationary = [&]<class T>() {
    return stationary_distributions<T>(chain, classes, states, options.digits, work);
  };
  try {
    result.stationary = in_arithmetic(/*fractions=*/true, stationary);
  } catch (const TooLarge&) {
    if (options.fractions) throw;
    result.stationary = in_arithmetic(/*fractions=*/false, stationary);
  }
  if (result.complete) {
    add_eigenvalues(chain_of_turns(chain, states, work),
                    std::ranges::find(states, start) - states.begin(), options, result, work);
  } else {
    work.warn(fmt::format(
        "{}: the eigenvalues, eigenvectors, characteristic polynomial and quasi-stationary "
        "distribution are left out",
        has_exact_algebra()
            ? fmt::format("there are {} states, and the full spectrum is offered up to {}",
                          grouped(std::ssize(states)), limits::spectrum_states)
            : "this build of Ladders lacks exact algebra (FLINT)"));
    try {
      result.decay_rate = decay_rate_by_iteration(chain, classes, start, options.digits, work);
    } catch (const TooLarge& error) {
      work.warn(fmt::format("the decay rate is left out, as {}", reason(error)));
    }
  }
  return result;
}

}  // namespace ladders
