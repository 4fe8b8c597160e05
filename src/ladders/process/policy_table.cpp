#include "ladders/process/policy_table.hpp"

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {

void PolicyWriter::add(const Plan& plan) {
  const auto [known, is_new] = actions_.try_emplace(plan, first_plan_ + table_.plans.size());
  table_.actions.push_back(known->second);
  if (!is_new) return;
  table_.plans.push_back(plan);
  faces_ += std::ssize(plan.ranks);
  if (faces_ > limits::ranked_faces)
    fail<TooLarge>(
        "`pick`: the best strategy ranks the faces in too many ways, with over {} faces in all; "
        "use fewer faces or squares, or `strategy=first`",
        grouped(limits::ranked_faces));
}

}  // namespace ladders
