#include <algorithm>

#include "ladders/presentation/pictures/boards/strategy_picture.hpp"
#include "ladders/presentation/report/sections.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/rules/board/board.hpp"

namespace ladders {
namespace {

void write_advice(Article& page, const BestStrategy& best, Moment when) {
  constexpr std::ptrdiff_t most_rows = 150;
  const auto count = std::ranges::count(best.runs, when, &BestStrategy::Run::when);
  if (count == 0) return;
  page.figure(draw_strategy_for_page(best, when),
              fmt::format("strategy-{}", static_cast<int>(when)));
  page.paragraph(runs_heading(when, best.game).second);
  page.headed_table(run_rows(best, when, most_rows));
  if (count > most_rows)
    page.paragraph(fmt::format("The command ladders strategy gives the other {} in JSON.",
                               counted(count - most_rows, "row")));
}

}  // namespace

void write_strategy(Article& page, const ReportContents& contents) {
  if (!has_choices(contents.game()) || contents.is_over_at_once()) return;
  page.section("strategy", "How to play best");
  if (!contents.strategy)
    return page.paragraph("The best strategy is left out, as finding it would take too long.");
  const BestStrategy& best = *contents.strategy;
  page.paragraph(strategy_verdict(best));
  if (best.runs.empty())
    return page.paragraph("On this board, a player is never left anything to choose.");
  page.headed_table(baseline_rows(best));
  for (const Moment when : {Moment::before, Moment::rolled, Moment::landed})
    write_advice(page, best, when);
  if (!best.key_decisions.empty()) {
    page.paragraph(fmt::format(
        "These decisions matter most{}, by what they gain over the next best option and by how "
        "often they come up.",
        best.decisions_are_cut ? fmt::format(" up to square {}", best.decisions.back().square)
                               : ""));
    page.headed_table(key_decision_rows(best));
  }
  if (!best.is_proven) page.paragraph(close_options_tie);
}

}  // namespace ladders
