#pragma once

// How a strategy is put into words, in the terminal, in pictures and in the report.

#include "ladders/presentation/terminal/page.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {

/// How the game's choices are made; empty if it has none.
std::string strategy_sentence(const Game& game);
/// What a race with choices must add to that: whether its players watch each other. It may be
/// empty.
std::string aims_sentence(const Game& game, const SeatAims& aims);
/// For a picture or a page: what a round is and, in a game with choices, that sentence.
std::string race_assumptions(const Game& game, const SeatAims& aims);
inline bool has_choices_to_tell(const BestStrategy& best) {
  return !best.runs.empty() || has_several_pieces(best.game);
}
/// What the best strategy achieves, and how that compares with choosing at random.
std::string strategy_verdict(const BestStrategy& best, FigureWriter figures = FigureWriter());
/// For a strategy that is not proven to be the best.
inline constexpr std::string_view close_options_tie =
    "Options that are too close to tell apart are shown as equally good.";
/// `0.25 turns`, or `3.10% to finish`.
std::string gain_phrase(const BestStrategy::Gain& gain);
/// A sentence to append, if a square's advice does not hold for every roll of a turn.
std::string_view advice_proviso(Moment when, const Game& game);
/// A title for the runs of one moment, and a sentence on how to read them.
std::pair<std::string_view, std::string> runs_heading(Moment when, const Game& game);

// Tables, with their headings first.

std::vector<Row> run_rows(const BestStrategy& best, Moment when, std::size_t most);
std::vector<Row> key_decision_rows(const BestStrategy& best);
std::vector<Row> baseline_rows(const BestStrategy& best, FigureWriter figures = FigureWriter());

}  // namespace ladders
