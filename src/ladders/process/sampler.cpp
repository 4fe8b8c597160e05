#include "ladders/process/sampler.hpp"

namespace ladders {

Sampler::Sampler(const std::vector<Rational>& probabilities)
    : guide_shift_(64 - std::min(static_cast<int>(std::bit_width(probabilities.size())) + 5, 16)) {
  Rational bound;
  for (const Rational& probability : probabilities) {
    bounds_.push_back(bound += probability);
    floors_.push_back(floor_to_word(bound / word_value(1)).value_or(~std::uint64_t{0}));
  }
  std::uint32_t index = 0;
  for (std::uint64_t top = 0; top < std::uint64_t{1} << (64 - guide_shift_); ++top) {
    while (floors_[index] < top << guide_shift_) ++index;
    first_candidate_.push_back(index);
  }
}

Rational Sampler::word_value(std::uint64_t word) {
  constexpr std::int64_t half = std::int64_t{1} << 32;
  return (Rational(static_cast<std::int64_t>(word >> 32)) +
          Rational(static_cast<std::int64_t>(word % half), half)) /
         half;
}

OutcomeSampler::OutcomeSampler(const Lotteries& lotteries) : lotteries_(lotteries) {
  for (const Action& action : lotteries.legal_actions()) {
    const auto chances = lotteries.probabilities(action);
    samplers_.emplace_back(std::vector(chances.begin(), chances.end()));
  }
  const bool has_plans = lotteries.actions().size() > samplers_.size();
  for (std::int64_t count = 1; count <= limits::options && has_plans; ++count)
    evenly_.emplace_back(std::vector(count, Rational(1, count)));
}

}  // namespace ladders
