#include <algorithm>
#include <cmath>
#include <utility>

#include "ladders/presentation/wording/strategy_wording.hpp"

#include "ladders/presentation/wording/team_wording.hpp"
#include "ladders/rules/settings/rolls.hpp"

namespace ladders {
namespace {

void print_runs(Page& page, const BestStrategy& result, Moment when) {
  constexpr std::ptrdiff_t longest = 150;
  constexpr std::ptrdiff_t head = 30;
  const auto count = std::ranges::count(result.runs, when, &BestStrategy::Run::when);
  if (count == 0) return;
  const auto [title, explanation] = runs_heading(when, result.game);
  page.heading(title);
  page.paragraph(explanation);
  page.headed_table("rll", run_rows(result, when, count > longest ? head : longest));
  if (count > longest)
    page.paragraph(
        message("There are {} more; `format=json` gives them all.", grouped(count - head)));
}

void print_team_moves(Page& page, const BestStrategy& result) {
  if (result.decisions.empty())
    return page.paragraph(message("For advice, give the squares of your pieces, as in `at=4+8`."));
  std::vector<Row> rows;
  bool all_finish = true;
  for (const BestStrategy::Decision& decision : result.decisions) {
    std::string roll = roll_name(decision.rolled.front());
    if (decision.options.empty()) rows.push_back({roll, "no piece"});
    for (const BestStrategy::Option& option : decision.options) {
      all_finish = all_finish && option.finish_probability.value() == 1;
      rows.push_back({std::exchange(roll, ""), piece_phrase(result.game, option.name),
                      page.chance(option.finish_probability), page.figure(option.turns),
                      option.is_best ? "best" : ""});
    }
  }
  for (Row& row : rows) {
    row.resize(5);
    if (all_finish) row[2].clear();
  }
  page.heading("Which piece to move");
  page.table({"Roll", "Move", all_finish ? "" : "Finishes", "Turns, with this one", ""}, "rlrrl",
             rows);
}

void print_proof(Page& page, const BestStrategy& result) {
  if (result.finish_probability.exact() != nullptr)
    return page.paragraph("The strategy is proven to be the best, in exact arithmetic.");
  page.state_bound("Figures, as a share of their size, are", result.error_bound);
  page.paragraph(result.is_proven ? "The strategy is proven to be the best."
                                  : message("Options that are closer than rounding can tell are "
                                            "given as ties; `fractions=true` settles them."));
}

}  // namespace

template <>
void print(Page& page, const BestStrategy& result) {
  page.figures().set_bound(result.error_bound);
  if (!has_choices_to_tell(result)) {
    page.paragraph(
        message("This game leaves a player nothing to choose. Try `dice=d6 or d3`, `pick=2` or "
                "`optional_ladders=true`."));
  }
  page.paragraph(strategy_verdict(result, page.figures().brief()));
  page.introduce_rules(result.game, result.at);
  if (result.mean_if_finished.exact() != nullptr) {
    page.table({}, "ll",
               {{"Chance of finishing", page.chance(result.finish_probability)},
                {"Mean if finished", page.figure(result.mean_if_finished)}});
  }
  if (!has_choices_to_tell(result)) return;
  page.headed_table("lrr", baseline_rows(result, page.figures()));
  for (const Moment when : {Moment::before, Moment::rolled, Moment::landed})
    print_runs(page, result, when);
  if (has_several_pieces(result.game)) print_team_moves(page, result);
  if (!result.key_decisions.empty()) {
    page.heading("The decisions that matter most");
    page.headed_table("rlllr", key_decision_rows(result));
  }
  print_proof(page, result);
}

}  // namespace ladders
