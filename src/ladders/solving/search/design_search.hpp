#pragma once

#include "ladders/base/work/time_limit.hpp"
#include "ladders/solving/search/local_search.hpp"

namespace ladders {

/// The search for a board, by its estimated figures: many local searches on all threads, first to
/// the highest standard of layout and then to lower ones.
class DesignSearch {
 public:
  struct Found : ScoredJumps {
    Standard standard = Standard::any;
  };

  /// Takes the jumps of each board that is better than all before it, on the calling thread.
  using OnGain = std::function<void(std::span<const Jump>)>;

  /// Throws `InputError` if the jumps fit on the board to no standard that the request allows.
  DesignSearch(const DesignProblem& problem, std::uint64_t seed, TimeLimit time, Work& work,
               OnGain on_gain = {});

  /// Some board, before any search.
  const std::vector<Jump>& first_jumps() const { return first_jumps_; }
  /// Whether the jumps could be placed tidily at all.
  bool fits_tidily() const { return first_standard_ <= Standard::tidy; }
  /// The best board, once the goals are met, time is up or the work is cancelled. Throws
  /// `InputError` if none could always be finished, or `Cancelled` if none was tried.
  Found run();
  /// Moves one jump, towards the targets.
  std::vector<Jump> nudge(const std::vector<Jump>& jumps, Standard standard);

  /// The next standard down, or the same if the request allows no lower.
  Standard relaxed(Standard standard) const;

  /// Whether it is still worth trying boards.
  bool may_go_on() const { return !is_cancelled_ && !time_.is_up(); }
  std::int64_t boards_tried() const { return boards_tried_; }

 private:
  using Searches = std::vector<std::optional<LocalSearch>>;

  void note_if_gain(const ScoredJumps& found);
  /// Places the jumps to the highest standard from this one down that they fit, and says which.
  std::optional<Standard> place_from(Standard standard);
  void search_to(Standard standard, Searches& searches);
  void play_round(Standard standard, Searches& searches, const Score& best);
  /// Whether the targets have been sought for long enough at a standard that may be lowered.
  bool has_tried_enough(const Searches& searches, const Score& best) const;
  /// Whether a miss is so wide that more time would not help.
  bool is_out_of_kind_reach(const Score& best) const;

  const DesignProblem& problem_;
  std::uint64_t seed_;
  TimeLimit time_;
  Work& work_;
  OnGain on_gain_;
  /// Of the last board that `on_gain_` was given.
  Score record_;
  Random random_;
  Standard lowest_standard_;
  Standard first_standard_ = Standard::any;
  std::vector<Jump> first_jumps_;
  std::int64_t boards_tried_ = 0;
  bool is_cancelled_ = false;
};

}  // namespace ladders
