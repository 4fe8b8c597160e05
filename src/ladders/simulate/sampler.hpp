#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "ladders/base/scalar.hpp"
#include "ladders/game/board.hpp"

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

/// Plays chance's part in a game. The board must outlive it.
class OutcomeSampler {
 public:
  explicit OutcomeSampler(const Board& board);

  /// One of the outcomes of the action that a piece plays.
  template <Known K = Known::nothing, class Generator>
  const Outcome& draw(Piece piece, Generator& random) const {
    // A plain board has the one action.
    if constexpr (K == Known::plain) return board_.outcomes()[samplers_.front().draw(random)];
    const Action& action = board_.played_action(piece);
    return board_.chance_outcomes(action)[samplers_[action.id].draw(random)];
  }

 private:
  const Board& board_;
  /// By action.
  std::vector<Sampler> samplers_;
};

}  // namespace ladders
