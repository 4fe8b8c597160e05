#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/process/lotteries.hpp"

namespace ladders {

/// Draws an index with exactly the given probabilities, however long their fractions. Random words
/// are the binary digits of a uniform number; the first all but always tells which interval it is
/// in.
class Sampler {
 public:
  explicit Sampler(const std::vector<Rational>& probabilities);

  template <class Generator>
  std::size_t draw(Generator& random) const {
    const std::uint64_t word = random();
    std::size_t index = first_candidate_[word >> guide_shift_];
    while (word > floors_[index]) ++index;
    if (word < floors_[index]) [[likely]]
      return index;

    Rational low = word_value(word);
    Rational width = word_value(1);
    for (;; low += word_value(random()) * width, width *= word_value(1)) {
      while (bounds_[index] <= low) ++index;
      if (low + width <= bounds_[index]) return index;
    }
  }

 private:
  /// `word` / 2^64.
  static Rational word_value(std::uint64_t word);

  /// The upper end of each interval, and its first 64 binary digits.
  std::vector<Rational> bounds_;
  std::vector<std::uint64_t> floors_;
  /// By the top bits of a word, the first interval that it may fall in.
  std::vector<std::uint32_t> first_candidate_;
  int guide_shift_;
};

/// Plays chance's part in a game, and follows the players' plans by really throwing and picking.
/// The lotteries must outlive it.
class OutcomeSampler {
 public:
  /// The legal action that was taken, and how it fell.
  struct Throws {
    const Action& action;
    std::array<Face, limits::pick> faces{};
    OutcomeId picked = 0;

    std::span<Face> thrown() { return std::span(faces).first(action.throws); }
  };

  explicit OutcomeSampler(const Lotteries& lotteries);

  /// A function from an action that is played to the outcome of a legal one.
  template <class Generator>
  auto with(Generator& random) const {
    return [this, &random](const Action& played) -> OutcomeId {
      const auto at_random = [&](const Action& action) { return draw_face(action, random); };
      if (lotteries_.plan_of(played) == nullptr) [[likely]]
        return played.first_outcome + at_random(played);
      return follow(played, random, at_random).picked;
    };
  }

  /// The same at length, with `throw_once(action)` for the face of each throw.
  template <class Generator, class ThrowOnce>
  Throws follow(const Action& played, Generator& random, const ThrowOnce& throw_once) const {
    const Plan* const plan = lotteries_.plan_of(played);
    Throws throws{plan != nullptr
                      ? lotteries_.actions()[plan->first_action + one_of(plan->actions, random)]
                      : played};
    for (Face& face : throws.thrown()) face = throw_once(throws.action);
    throws.picked = throws.action.first_outcome +
                    (plan != nullptr ? pick(*plan, throws.thrown(), random) : throws.faces.front());
    return throws;
  }

  const Sampler& of_first_action() const { return samplers_.front(); }
  /// One throw of a legal action.
  template <class Generator>
  Face draw_face(const Action& action, Generator& random) const {
    return static_cast<Face>(samplers_[action.id].draw(random));
  }

 private:
  template <class Generator>
  std::size_t one_of(std::size_t count, Generator& random) const {
    return count == 1 ? 0 : evenly_[count - 1].draw(random);
  }

  template <class Generator>
  Face pick(const Plan& plan, std::span<const Face> thrown, Generator& random) const {
    if (!plan.ranks.empty()) return plan.picked(thrown);
    const std::vector<Face> options = different_faces(thrown);
    return options[one_of(options.size(), random)];
  }

  const Lotteries& lotteries_;
  /// By legal action.
  std::vector<Sampler> samplers_;
  /// For one option, for two that are as likely, and so on.
  std::vector<Sampler> evenly_;
};

}  // namespace ladders
