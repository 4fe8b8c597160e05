#include <cmath>

#include "ladders/base/words/names.hpp"
#include "ladders/presentation/pictures/charts/length_plot.hpp"
#include "ladders/presentation/pictures/svg.hpp"
#include "ladders/presentation/report/sections.hpp"
#include "ladders/presentation/wording/changed_face.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/settings/rolls.hpp"

namespace ladders {
namespace {

constexpr std::string_view left_out = "left out";

/// One of the exact counts of turns that are found together, or else all left out.
std::string shape_figure(const Analysis& exact, TurnCount Shape::*figure,
                         std::string_view otherwise) {
  return exact.shape ? turn_count(*exact.shape.*figure, otherwise) : std::string(left_out);
}

std::vector<Card> length_cards(const ReportContents& contents) {
  const Analysis& exact = contents.exact;
  const Moments& moments = *exact.moments;
  std::vector<Card> cards;
  if (must_finish(exact)) {
    cards.push_back({"Mean, in turns", grouped_decimal(moments.mean, 4)});
    if (!turn_is_one_roll(contents.game()))
      cards.push_back({"Mean, in rolls", grouped_decimal(moments.mean_rolls, 4)});
    cards.push_back({"Standard deviation", grouped_decimal(moments.stddev, 4)});
  } else {
    cards = {{"Chance of finishing", percent(exact.finish_probability)},
             {"Mean of all games", "infinite"},
             {"Mean if finished", grouped_decimal(moments.mean_if_finished, 4)}};
  }
  const std::string of_all = must_finish(exact) ? "" : " of all games";
  cards.insert(cards.end(),
               {{"Fewest turns", turn_count(contents.fewest_turns)},
                {must_finish(exact) ? "Most likely (mode)" : "Most likely if finished",
                 shape_figure(exact, &Shape::mode, "none")},
                {"Half" + of_all + " are over by", shape_figure(exact, &Shape::median, "never")},
                {"99%" + of_all + " are over by",
                 exact.shape ? turn_count(exact.shape->quantiles.back().turns, "never")
                             : std::string(left_out)}});
  return cards;
}

std::string unit_sentences(const Game& game) {
  if (turn_is_one_roll(game))
    return fmt::format("Lengths are in turns, of one {} each.", roll_noun(game));
  std::string text = "Lengths are in turns unless they say rolls.";
  if (has_bonus_rolls(game)) text += " A turn is one roll and all the bonus rolls that follow it.";
  if (presses_luck(game)) text += " A turn is all the rolls until the player stops or busts.";
  if (has_missed_turns(game)) text += " A missed turn counts as a turn, and has no roll.";
  return text;
}

/// Lengths are of the games that finish, on both sides.
std::vector<Row> played_beside_exact(const ReportContents& contents) {
  const Analysis& exact = contents.exact;
  const Simulation& sample = *contents.sample;
  const Simulation::Length& length = sample.length;
  const auto played = [](double figure) {
    return std::isnan(figure) ? "none" : grouped_decimal(figure, 7);
  };
  std::vector<Row> rows{
      {"Games that finish",
       percent(static_cast<double>(sample.finished) / static_cast<double>(sample.games)),
       percent(exact.finish_probability)}};
  if (!can_finish(exact)) return rows;
  const std::string if_finished = must_finish(exact) ? "" : " if finished";
  rows.push_back({"Mean" + if_finished, played(length.mean),
                  grouped_decimal(exact.moments->mean_if_finished, 7)});
  if (must_finish(exact))
    rows.push_back(
        {"Standard deviation", played(length.stddev), grouped_decimal(exact.moments->stddev, 7)});
  rows.insert(
      rows.end(),
      {{"Fewest turns", turn_count(length.min), turn_count(contents.fewest_turns)},
       {"Mode" + if_finished, turn_count(length.mode), shape_figure(exact, &Shape::mode, "none")},
       {"Median" + if_finished, turn_count(length.median),
        turn_count(median_if_finished(exact, contents.curve), left_out)},
       {"Most turns" + if_finished, turn_count(length.max),
        shape_figure(exact, &Shape::max, "no limit")}});
  return rows;
}

void write_sample(Article& page, const ReportContents& contents) {
  const Simulation& sample = *contents.sample;
  page.paragraph(fmt::format(
      "The experiment plays {} roll by roll, with seed {}. The theory solves a Markov chain of {}.",
      counted(sample.games, "game"), sample.seed, counted(contents.exact.state_count, "state")));
  page.table({can_finish(contents.exact) ? "Lengths in turns" : "Outcome", "Played", "Exact"},
             played_beside_exact(contents));
  if (can_finish(contents.exact) &&
      !(contents.exact.shape && median_if_finished(contents.exact, contents.curve)))
    page.paragraph("What is left out would take too long to find exactly.");
  if (sample.stuck > 0)
    page.paragraph(fmt::format(
        "The experiment gave up {} once the piece was trapped. No length is counted for those.",
        counted(sample.stuck, "game")));
  if (sample.capped > 0) {
    page.paragraph(fmt::format("It stopped {} after {}{}. The exact figures have no such limit.",
                               counted(sample.capped, "game"), counted(sample.max_turns, "turn"),
                               can_finish(contents.exact)
                                   ? ", so fewer games may finish than should, and the played "
                                     "lengths leave out the longest"
                                   : ""));
  } else if (const Interval range = sample.length.mean_ci95; !std::isnan(range.low)) {
    page.paragraph(fmt::format("The 95% confidence interval of the played mean is {} to {} turns.",
                               grouped_decimal(range.low, 6), grouped_decimal(range.high, 6)));
  }
}

}  // namespace

void write_length(Article& page, const ReportContents& contents) {
  const Analysis& exact = contents.exact;
  page.section("figures", contents.leads_with_race ? "How long is a game played alone?"
                                                   : "How long is a game?");
  if (contents.is_over_at_once()) {
    page.paragraph(
        "The piece starts on the last square, so every game is over before the first roll.");
    return page.cards({{"Mean, in turns", "0"}});
  }
  if (!can_finish(exact)) {
    page.paragraph(trap_sentence(exact) + " So there is no length to measure.");
    return page.cards({{"Chance of finishing", "0%"}});
  }
  if (!must_finish(exact))
    page.paragraph(trap_sentence(exact) +
                   " A trapped game lasts for ever, so the mean of all games is infinite, and so "
                   "is their standard deviation.");
  page.paragraph(unit_sentences(contents.game()));
  page.cards(length_cards(contents));
  if (!exact.shape)
    page.paragraph(
        "The figures that are left out are found by following the game turn by turn, which would "
        "take too long for this one.");
}

void write_experiment(Article& page, const ReportContents& contents) {
  page.section("experiment", "Experiment beside theory");
  if (contents.is_over_at_once()) return page.paragraph("There is nothing to play.");
  if (contents.sample) {
    write_sample(page, contents);
  } else {
    page.paragraph(
        "The experiment is left out, as even a hundred games would take too many rolls.");
  }
  if (!can_finish(contents.exact))
    return page.paragraph("There is no chart of the lengths, as no game has one.");
  if (contents.curve.empty() && (!contents.sample || contents.sample->finished == 0))
    return page.paragraph(
        "The charts of the lengths are left out, as this game has too many turns to follow.");
  const LengthData data{contents.exact, contents.curve, contents.played()};
  const LengthPlot plot = length_plot_of(data);
  for (const PlotKind kind : {PlotKind::length, PlotKind::cumulative})
    page.figure(draw_lengths(kind, plot, {}, length_note(data), Medium::page), name_of(kind));
}

void write_shortest_game(Article& page, const ReportContents& contents) {
  constexpr std::size_t most_shown = 30;
  page.section("shortest", "The shortest game");
  const ShortestGame& game = *contents.exact.shortest_game;
  if (!can_finish(contents.exact))
    return page.paragraph("There is none: no sequence of rolls finishes this game.");
  if (contents.is_over_at_once()) return page.paragraph("It takes no roll at all.");
  std::string text = fmt::format("With perfect luck it takes {}{}.",
                                 counted(std::ssize(game.rolls), roll_noun(contents.game())),
                                 game.rolls.size() > most_shown
                                     ? fmt::format(", of which these are the first {}", most_shown)
                                     : "");
  if (!contents.game().effects.empty()) {
    text += " Each move is shown with any jump or effect that it sets off.";
  } else if (!contents.game().jumps.empty()) {
    text += " Each move is shown with any jump that it takes.";
  }
  std::vector<std::int64_t> turns;
  if (!turn_is_one_roll(contents.game())) {
    turns = game.turns;
    text += ' ' + rolls_and_turns_sentence(contents.game(), turns.back(), contents.fewest_turns);
  }
  page.paragraph(text);
  page.markup("<ol class=\"moves\">\n");
  for (std::size_t i = 0; i < std::min(game.rolls.size(), most_shown); ++i) {
    const auto usual = usual_roll(contents.game(), game.path[i], game.rolls[i]);
    page.markup(fmt::format(
        "<li>{}{} <b>{}</b>{}<br>{} → {}</li>\n",
        turns.empty() ? "" : fmt::format("turn {}<br>", turns[i]), roll_noun(contents.game()),
        escape_markup(roll_name(contents.game().rules, usual.value_or(game.rolls[i]))),
        usual ? fmt::format(", as {}", game.rolls[i]) : "", square_name(game.path[i]),
        square_name(game.path[i + 1])));
  }
  page.markup("</ol>\n");
}

}  // namespace ladders
