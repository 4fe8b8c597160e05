#pragma once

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
  bool operator==(const PolicyTable&) const = default;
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
