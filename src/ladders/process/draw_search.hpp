#pragma once

#include <map>
#include <set>

#include "ladders/base/work/work.hpp"
#include "ladders/process/process.hpp"

namespace ladders {

/// Proves that a game is a draw, which nobody can win any more, by trying all that can follow. It
/// remembers its verdicts. The work must outlive it.
template <Process P, PolicyOf<P> Policy>
class DrawSearch {
 public:
  using Position = typename P::Position;

  /// It forgets its verdicts once it has over `most_verdicts`.
  DrawSearch(P process, Policy policy, std::int64_t most_verdicts, Work& work)
      : process_(std::move(process)),
        policy_(std::move(policy)),
        most_verdicts_(most_verdicts),
        work_(work) {}

  /// Counts its steps off `steps_left`, and is false if they run out.
  bool proves_draw(const Position& start, std::int64_t& steps_left) {
    if (const auto known = verdicts_.find(start); known != verdicts_.end()) return known->second;
    if (std::ssize(verdicts_) > most_verdicts_) verdicts_.clear();

    std::set<Position> found{start};
    // Depth first, with the last outcome on top: the highest roll soon comes to a win.
    std::vector<const Position*> unplayed{&start};
    bool is_won = false;
    for (std::size_t played = 1; !unplayed.empty() && !is_won; ++played) {
      if (steps_left <= 0) return false;
      if (played % 4096 == 0) work_.poll();
      const Position& present = *unplayed.back();
      unplayed.pop_back();
      for_each_successor(process_, policy_, present, [&](OutcomeId, const Position& next) {
        --steps_left;
        if (process_.winner(next)) {
          is_won = true;
        } else if (const auto [place, is_new] = found.insert(next); is_new) {
          unplayed.push_back(&*place);
        }
      });
    }
    if (is_won) return verdicts_[start] = false;
    for (const Position& drawn : found) {
      if (process_.begins_turn(drawn)) verdicts_[drawn] = true;
    }
    return true;
  }

 private:
  P process_;
  Policy policy_;
  std::int64_t most_verdicts_;
  Work& work_;
  /// By position, whether it is a draw.
  std::map<Position, bool> verdicts_;
};

}  // namespace ladders
