#pragma once

#include <bit>

#include "ladders/base/work/limits.hpp"
#include "ladders/base/work/work.hpp"
#include "ladders/process/duel.hpp"
#include "ladders/process/policy_table.hpp"

namespace ladders {

/// Reads a duel's strategy from the bounds on its scores. Of the options that are not provenly
/// worse than another it takes the first, unless that would put off a win for ever.
template <Duel P, class T>
class WinningPlay {
 public:
  using Position = typename P::Position;

  WinningPlay(const P& process, const SidesByRank<T>& bounds)
      : process_(process), lookahead_(process), bounds_(bounds) {}

  /// Throws `TooLarge`.
  PolicyTable table(Work& work) {
    const Lotteries& lotteries = process_.lotteries();
    taken_.resize(process_.size());
    bool has_tie = false;
    for (std::uint64_t rank = 0; rank < process_.size(); ++rank) {
      if (rank % 65'536 == 0) work.poll();
      const Position position = process_.unrank(rank);
      const auto options = process_.legal_actions(position);
      const std::uint32_t best = options.size() > 1 ? best_options(position) : 1;
      has_tie = has_tie || !std::has_single_bit(best);
      taken_[rank] = options[std::countr_zero(best)].id;
    }
    if (has_tie) stop_stalling(work);
    PolicyWriter writer(lotteries, process_.size());
    for (std::uint64_t rank = 0; rank < process_.size(); ++rank) {
      if (rank % 4096 == 0) work.poll();
      const Action& option = lotteries.actions()[taken_[rank]];
      option.throws > 1 ? writer.add(plan_for(process_.unrank(rank), option)) : writer.add(option);
    }
    return std::move(writer).finish();
  }

  /// A bit for each option that may be the best.
  std::uint32_t best_options(const Position& position) {
    const auto options = process_.legal_actions(position);
    T best{};
    for (std::size_t i = 0; i < options.size(); ++i) {
      options_[i] = lookahead_.of_option(position, options[i], bounds_);
      best = std::max(best, options_[i].mover);
    }
    std::uint32_t found = 0;
    for (std::size_t i = 0; i < options.size(); ++i)
      found |= is_worse(options_[i], best) ? 0 : 1U << i;
    return found;
  }

  /// Of faces that may be as good, the highest is picked.
  Plan plan_for(const Position& position, const Action& roll) const {
    using Entry = std::pair<Sides<T>, Face>;
    std::vector<Entry> faces;
    faces.reserve(roll.outcome_count);
    for (OutcomeId outcome = roll.first_outcome; outcome < roll.end_outcome(); ++outcome)
      faces.emplace_back(sides_after(process_, position, outcome, bounds_), faces.size());
    std::ranges::sort(faces, std::greater(), [](const Entry& face) { return face.first.mover; });
    for (auto first = faces.begin(); first != faces.end();) {
      const auto end = std::find_if(first, faces.end(), [&](const Entry& face) {
        return is_worse(face.first, first->first.mover);
      });
      std::ranges::sort(std::exchange(first, end), end, std::greater(), &Entry::second);
    }
    Plan plan{roll.id, 1, std::vector<Face>(faces.size())};
    for (std::size_t rank = 0; rank < faces.size(); ++rank)
      plan.ranks[faces[rank].second] = static_cast<Face>(rank);
    return plan;
  }

 private:
  using Marks = SidesByRank<std::uint8_t>;

  /// Whether an option may lead to a position that is marked, for each player.
  Sides<std::uint8_t> leads_to(const Marks& marks, const Position& position,
                               const Action& option) const {
    Sides<std::uint8_t> any;
    for (OutcomeId outcome = option.first_outcome;
         outcome < option.end_outcome() && (any.mover & any.other) == 0; ++outcome) {
      const auto next = sides_after(process_, position, outcome, marks, {1, 1});
      any.mover |= next.mover;
      any.other |= next.other;
    }
    return any;
  }

  /// Marks, for each player, the positions from which the options that are taken may lead to a
  /// marked one, whatever the other does. `unmarked` keeps those that lack either mark.
  void spread(Marks& marks, std::vector<std::uint64_t>& unmarked, Work& work) const {
    for (bool has_marked = true; std::exchange(has_marked, false);) {
      work.poll();
      std::erase_if(unmarked, [&](std::uint64_t rank) {
        const Position position = process_.unrank(rank);
        Sides<std::uint8_t> found{0, 1};
        for (const Action& option : process_.legal_actions(position)) {
          const auto any = leads_to(marks, position, option);
          found.mover |= option.id == taken_[rank] ? any.mover : 0;
          found.other &= any.other;
        }
        has_marked |= marks.raise(rank, found);
        return (marks.mover[rank] & marks.other[rank]) != 0;
      });
    }
  }

  /// A player who expects more than a draw must be able to leave the positions where that is so.
  /// Where the first options cannot, later ones that are as good and that can are taken.
  void stop_stalling(Work& work) {
    Marks can_leave(process_.size(), 0);
    std::vector<std::uint64_t> unmarked;
    const T half = T{1} / T{2};
    for (std::uint64_t rank = process_.size(); rank-- > 0;) {
      can_leave.raise(rank, {!(half < bounds_.mover[rank]), !(half < bounds_.other[rank])});
      unmarked.push_back(rank);
    }
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      spread(can_leave, unmarked, work);
      for (const std::uint64_t rank : unmarked) {
        const Position position = process_.unrank(rank);
        const auto options = process_.legal_actions(position);
        if (can_leave.mover[rank] || options.size() == 1) continue;
        for (std::uint32_t best = best_options(position); best != 0; best &= best - 1) {
          const Action& option = options[std::countr_zero(best)];
          if (!leads_to(can_leave, position, option).mover) continue;
          taken_[rank] = option.id;
          has_changed = true;
          break;
        }
      }
    }
  }

  const P& process_;
  Lookahead<P, T> lookahead_;
  const SidesByRank<T>& bounds_;
  /// By rank, the id of the option that is taken.
  std::vector<std::uint32_t> taken_;
  std::array<Sides<T>, limits::options> options_;
};

}  // namespace ladders
