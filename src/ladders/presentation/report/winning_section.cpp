#include "ladders/presentation/pictures/charts/winning_charts.hpp"
#include "ladders/presentation/report/sections.hpp"
#include "ladders/presentation/wording/winning_wording.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {

void write_winning(Article& page, const ReportContents& contents) {
  if (!has_choices(contents.game()) || contents.is_over_at_once()) return;
  if (contents.winning && contents.winning->runs.empty()) return;
  page.section("winning", "How to beat another player");
  if (!contents.winning)
    return page.paragraph("The way to win is left out, as finding it would take too long.");
  const WinningStrategy& winning = *contents.winning;
  page.paragraph(
      "The strategy above is for speed, and takes no notice of anyone else. A player who plays to "
      "win also looks at where the other is.");
  page.paragraph(winning_verdict(winning));
  page.headed_table(match_rows(winning.matches));
  const auto rows = difference_rows(winning);
  if (rows.size() == 1) return;
  page.figure(draw_differences_for_page(winning), "differences");
  page.paragraph("These are the greatest differences. " + differences_key(winning));
  page.headed_table(rows);
}

}  // namespace ladders
