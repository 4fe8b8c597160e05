#pragma once

#include <map>

#include "ladders/process/process.hpp"

namespace ladders {

/// What is played in each position of an indexed process.
struct PolicyTable {
  /// By rank. The ids past those of the legal actions stand for the plans, in order.
  std::vector<std::uint32_t> actions;
  std::vector<Plan> plans;

  /// The lotteries of the process, with those of the plans.
  Lotteries added_to(Lotteries lotteries) const {
    for (const Plan& plan : plans) lotteries.add(plan);
    return lotteries;
  }
  /// What is played at a rank, as a plan even if it is just one of the process's actions.
  Plan plan_at(std::uint64_t rank, const Lotteries& lotteries) const {
    const std::uint32_t id = actions[rank];
    return id < lotteries.action_count() ? Plan{id} : plans[id - lotteries.action_count()];
  }
  bool operator==(const PolicyTable&) const = default;
};

/// Writes a table a rank at a time, with each plan once.
class PolicyWriter {
 public:
  /// The lotteries and the size are those of the process.
  PolicyWriter(const Lotteries& lotteries, std::size_t size)
      : first_plan_(lotteries.action_count()) {
    table_.actions.reserve(size);
  }

  void add(const Action& action) { table_.actions.push_back(action.id); }
  /// Throws `TooLarge`.
  void add(const Plan& plan);
  PolicyTable finish() && { return std::move(table_); }

 private:
  std::uint32_t first_plan_;
  PolicyTable table_;
  std::map<Plan, std::uint32_t> actions_;
  std::int64_t faces_ = 0;
};

/// The policy that follows a table. The process and the table must outlive it.
template <Indexed P>
class TabularPolicy {
 public:
  TabularPolicy(const P& process, const PolicyTable& table)
      : process_(process), table_(table), lotteries_(table.added_to(process.lotteries())) {}

  const Lotteries& lotteries() const { return lotteries_; }
  const Action& action(const typename P::Position& position) const {
    return lotteries_.actions()[table_.actions[process_.rank(position)]];
  }

 private:
  const P& process_;
  const PolicyTable& table_;
  Lotteries lotteries_;
};

}  // namespace ladders
