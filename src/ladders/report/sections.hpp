#pragma once

// The sections of a report. Each must be true of any game: one that may never end, that cannot end,
// that is over before it begins, or that is too long for some of its figures.

#include "ladders/report/article.hpp"
#include "ladders/report/story.hpp"

namespace ladders {

void tell_length(Article& page, const Story& story);
void tell_experiment(Article& page, const Story& story);
void tell_turn_by_turn(Article& page, const Story& story);
void tell_jump_uses(Article& page, const Story& story);
void tell_removals(Article& page, const Story& story);
void tell_shortest_game(Article& page, const Story& story);
void tell_races(Article& page, const Story& story);
void tell_long_run(Article& page, const Story& story);

}  // namespace ladders
