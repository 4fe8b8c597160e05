#pragma once

// The sections of a report. Each must be true of any game: one that may never end, that cannot end,
// that is over before it begins, or that is too long for some of its figures.

#include "ladders/presentation/report/article.hpp"
#include "ladders/presentation/report/contents.hpp"

namespace ladders {

void write_length(Article& page, const ReportContents& contents);
void write_experiment(Article& page, const ReportContents& contents);
void write_turn_by_turn(Article& page, const ReportContents& contents);
void write_jump_uses(Article& page, const ReportContents& contents);
void write_effect_uses(Article& page, const ReportContents& contents);
void write_removals(Article& page, const ReportContents& contents);
void write_shortest_game(Article& page, const ReportContents& contents);
void write_strategy(Article& page, const ReportContents& contents);
void write_winning(Article& page, const ReportContents& contents);
void write_races(Article& page, const ReportContents& contents);
void write_long_run(Article& page, const ReportContents& contents);

/// Says which rows of a table of races are not exact.
void write_sampled_rows(Article& page, const std::vector<Race>& races);

/// All but the rules, of a game with several pieces.
void write_teams(Article& page, const TeamReportContents& contents);
/// The same of a ring.
void write_ring(Article& page, const RingReportContents& contents);

}  // namespace ladders
