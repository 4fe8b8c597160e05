#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/board/board.hpp"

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

/// Plays chance's part in a game, and the players' by their strategies. The board must outlive it.
class OutcomeSampler {
 public:
  explicit OutcomeSampler(const Board& board);

  /// An outcome of one of a piece's legal actions.
  template <Known K = Known::nothing, class Generator>
  const Outcome& draw(Piece piece, Generator& random, std::size_t seat = 0) const {
    // A plain board has the one action.
    if constexpr (K == Known::plain) return board_.outcomes()[samplers_.front().draw(random)];
    const Action& action = board_.played_action(piece, seat);
    if (const Plan* plan = board_.plan_of(action)) [[unlikely]]
      return follow(*plan, random);
    return board_.chance_outcomes(action)[draw_face(action, random)];
  }

  // The parts of following a plan.

  template <class Generator>
  const Action& choose_action(const Plan& plan, Generator& random) const {
    return board_.actions()[plan.first_action + one_of(plan.actions, random)];
  }
  /// The place of an outcome among those of a legal action.
  template <class Generator>
  Face draw_face(const Action& action, Generator& random) const {
    return static_cast<Face>(samplers_[action.id].draw(random));
  }
  template <class Generator>
  Face pick_face(const Plan& plan, std::span<const Face> thrown, Generator& random) const {
    if (!plan.ranks.empty()) return plan.picked(thrown);
    const std::vector<Face> options = different_faces(thrown);
    return options[one_of(options.size(), random)];
  }

 private:
  template <class Generator>
  std::size_t one_of(std::size_t count, Generator& random) const {
    return count == 1 ? 0 : evenly_[count - 1].draw(random);
  }
  template <class Generator>
  const Outcome& follow(const Plan& plan, Generator& random) const {
    const Action& action = choose_action(plan, random);
    std::array<Face, limits::pick> faces{};
    const auto thrown = std::span(faces).first(board_.picks_after(action) ? board_.picks() : 1);
    for (Face& face : thrown) face = draw_face(action, random);
    return board_.chance_outcomes(action)[pick_face(plan, thrown, random)];
  }

  const Board& board_;
  /// By legal action.
  std::vector<Sampler> samplers_;
  /// For one option, for two that are as likely, and so on.
  std::vector<Sampler> evenly_;
};

}  // namespace ladders
