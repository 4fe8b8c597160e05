#include <algorithm>
#include <cmath>
#include <span>

#include "ladders/draw/board_picture.hpp"
#include "ladders/draw/charts.hpp"
#include "ladders/draw/svg.hpp"
#include "ladders/report/assets.hpp"
#include "ladders/report/story.hpp"
#include "ladders/text/comparison.hpp"

namespace ladders {
namespace {

/// Narrower than in a file, so that their text can be read on a phone.
constexpr double page_chart_width = 480;

class ReportWriter {
 public:
  explicit ReportWriter(const Story& story)
      : story_(story), game_(story.game), exact_(story.exact) {}

  std::string write() && {
    board_and_rules();
    headline_figures();
    experiment();
    section("turns", "Turn by turn");
    story_.frames.empty() || !exact_.squares ? left_out() : void(body_ += slider_html(story_));
    jumps();
    jumps_that_matter();
    shortest_game();
    going_first();
    long_run();
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{0}: a Ladders report</title>
<style>
{1}</style>
</head>
<body>
<header><h1>{0}</h1><p>{2}, solved exactly and by experiment.</p>
<nav aria-label="Sections"><ul>{3}</ul></nav></header>
<main>
{4}</section>
</main>
<footer>Made by Ladders {5}.</footer>
<script>
{6}</script>
</body>
</html>
)",
                       escape_markup(game_title(game_)), report_style, board_phrase(game_),
                       contents_, body_, version(), report_script);
  }

 private:
  void section(std::string_view id, std::string_view title) {
    body_ += fmt::format("{}<section id=\"{}\">\n<h2>{}</h2>\n",
                         body_.empty() ? "" : "</section>\n", id, title);
    contents_ += fmt::format(R"(<li><a href="#{}">{}</a></li>)", id, title);
  }
  void paragraph(std::string_view text) {
    body_ += fmt::format("<p>{}</p>\n", escape_markup(text));
  }
  void left_out() {
    paragraph("This part is left out, as it would take too long for a game of this size.");
  }
  void figure(const Picture& picture, std::string_view name, std::string_view kind = "chart") {
    body_ += fmt::format("<figure class=\"{}\">{}</figure>\n", kind, inline_svg(picture, name));
  }
  void table(const Row& columns, const std::vector<Row>& rows) {
    body_ += "<table>\n<thead><tr>";
    for (const std::string& column : columns)
      body_ += fmt::format("<th scope=\"col\">{}</th>", column);
    body_ += "</tr></thead>\n<tbody>\n";
    for (const Row& row : rows) {
      body_ += fmt::format("<tr><th scope=\"row\">{}</th>", escape_markup(row.front()));
      for (const std::string& cell : std::span(row).subspan(1))
        body_ += fmt::format("<td>{}</td>", escape_markup(cell));
      body_ += "</tr>\n";
    }
    body_ += "</tbody>\n</table>\n";
  }

  void board_and_rules() {
    section("rules", "The board and the rules");
    figure(draw_board(game_), "board", "board");
    paragraph(fmt::format("The first to rest on square {} wins. {}", game_.squares,
                          fmt::join(rule_sentences(game_), " ")));
  }

  void headline_figures() {
    section("figures", "How long is a game?");
    const Moments& moments = *exact_.moments;
    const bool is_certain = exact_.trap_squares.empty();
    if (!is_certain) paragraph(trap_sentence(game_, exact_.trap_squares));
    std::vector<std::pair<std::string, std::string>> cards;
    if (!is_certain) cards.emplace_back("Chance of finishing", percent(exact_.finish_probability));
    cards.emplace_back(is_certain ? "Mean, in turns" : "Mean if finished, in turns",
                       decimal(moments.mean_if_finished, 4));
    if (!game_.rules.roll_again.empty())
      cards.emplace_back("Mean, in rolls", decimal(moments.mean_rolls, 4));
    cards.emplace_back("Standard deviation", decimal(moments.stddev, 4));
    if (const auto& shape = exact_.shape) {
      cards.insert(cards.end(),
                   {{"Fewest turns", turn_count(shape->min)},
                    {"Most likely (mode)", turn_count(shape->mode)},
                    {"Half are over by", turn_count(shape->median, "never")},
                    {"99% are over by", turn_count(shape->quantiles.back().turns, "never")}});
    }
    body_ += "<dl class=\"cards\">\n";
    for (const auto& [name, value] : cards)
      body_ += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>\n", name, value);
    body_ += "</dl>\n";
  }

  void experiment() {
    section("experiment", "Experiment beside theory");
    if (sample() != nullptr) {
      paragraph(fmt::format(
          "The experiment plays {} roll by roll, with seed {}. The theory solves a Markov chain of "
          "{}.",
          counted(sample()->games, "game"), sample()->seed, counted(exact_.state_count, "state")));
      table({"Length", "Played", "Exact"}, sample_beside_exact(*sample(), [](const Number& number) {
              return decimal(number, 7);
            }));
      if (const Interval range = sample()->length.mean_ci95; !std::isnan(range.low)) {
        paragraph(fmt::format("The 95% confidence interval of the played mean is {} to {} turns.",
                              decimal(range.low), decimal(range.high)));
      }
    }
    if (sample() == nullptr || story_.cumulative.empty())
      paragraph(fmt::format("The {} left out, as this game is too long.",
                            sample() != nullptr ? "exact curve is" : "experiment is"));
    if (sample() == nullptr && story_.cumulative.empty()) return;
    const LengthData data{game_, exact_, story_.cumulative, sample()};
    figure(draw_length(data, page_chart_width), "length");
    figure(draw_cumulative(data, page_chart_width), "cumulative");
  }

  void jumps() {
    if (game_.jumps.empty()) return;
    section("jumps", "The snakes and the ladders");
    const auto most = std::ranges::max(*exact_.jumps, {},
                                       [](const JumpFigures& row) { return row.uses.value(); });
    paragraph(fmt::format("The {} {} is used most: {} times a game on average{}.",
                          kind_name(most.jump), jump_label(most.jump), decimal(most.uses, 3),
                          std::isnan(most.probability.value())
                              ? ""
                              : fmt::format(", and in {} of games", percent(most.probability))));
    figure(draw_jumps(game_, *exact_.jumps, sample(), page_chart_width), "uses");
  }

  void jumps_that_matter() {
    constexpr std::size_t most_shown = 6;
    if (game_.jumps.empty()) return;
    section("removals", "Which jumps matter most");
    if (!story_.removals) return left_out();
    auto ranked = story_.removals->rows;
    std::ranges::stable_sort(ranked, std::greater{}, [](const Sweep::Row& row) {
      return std::isnan(row.change.value()) ? 0 : std::abs(row.change.value());
    });
    std::vector<Row> rows;
    std::vector<std::string> paradoxes;
    for (const auto& row : ranked) {
      const std::string name = fmt::format("{} {}", kind_name(*row.jump), jump_label(*row.jump));
      if (rows.size() < most_shown)
        rows.push_back({name, decimal(row.mean, 4),
                        exact_.trap_squares.empty() ? signed_decimal(row.change, 3)
                                                    : percent(row.finish_probability)});
      if (row.paradox) paradoxes.push_back(name);
    }
    paragraph("Each row takes one jump off the board, and solves the game again.");
    table({"Without", "Mean turns", exact_.trap_squares.empty() ? "Change" : "Finishes"}, rows);
    if (!paradoxes.empty())
      paragraph(
          fmt::format("Some ladders make the game longer, and some snakes make it shorter. Here "
                      "that goes for {}.",
                      listed(paradoxes)));
  }

  void shortest_game() {
    constexpr std::size_t most_shown = 30;
    section("shortest", "The shortest game");
    const ShortestGame& game = *exact_.shortest_game;
    if (game.path.empty())
      return paragraph("There is none: no sequence of rolls finishes this game.");
    paragraph(fmt::format("With perfect luck it takes {}{}.",
                          counted(std::ssize(game.rolls), "roll"),
                          game.rolls.size() > most_shown
                              ? fmt::format(", of which these are the first {}", most_shown)
                              : ""));
    body_ += "<ol class=\"moves\">\n";
    for (std::size_t i = 0; i < std::min(game.rolls.size(), most_shown); ++i) {
      body_ += fmt::format("<li>roll <b>{}</b><br>{} → {}</li>\n", game.rolls[i],
                           square_name(game.path[i]), square_name(game.path[i + 1]));
    }
    body_ += "</ol>\n";
  }

  void going_first() {
    section("first", "What going first is worth");
    if (story_.races.empty()) return left_out();
    const Race& pair = story_.races.front();
    paragraph(fmt::format("Of two players, the first wins {} of games and the second {}.",
                          percent(pair.win.front()), percent(pair.win.back())));
    std::vector<Row> rows;
    std::vector<std::string> played;
    const Race::Sample* last = nullptr;
    for (const Race& race : story_.races) {
      rows.push_back({std::to_string(race.players), percent(race.win.front()),
                      percent(race.win.back()), decimal(race.rounds.mean, 4)});
      if (!race.sample) continue;
      played.push_back(std::to_string(race.players));
      last = &*race.sample;
    }
    table({"Players", "First wins", "Last wins", "Mean rounds"}, rows);
    if (last == nullptr) return;
    paragraph(
        fmt::format("The rows for {} players come from {} each, and their chances are good to "
                    "about {:.1g} points.",
                    listed(played), counted(last->games, "played race"),
                    50 * (last->win_ci95.front().high - last->win_ci95.front().low)));
  }

  void long_run() {
    section("long-run", "The long run");
    paragraph(
        exact_.trap_squares.empty()
            ? fmt::format("Sooner or later every piece rests on square {}.", game_.squares)
            : fmt::format("In the end {} of pieces rest on square {}, and the others stay on {}.",
                          percent(exact_.finish_probability), game_.squares,
                          squares_phrase(exact_.trap_squares)));
    if (!story_.spectrum)
      return paragraph(
          "The eigenvalues are left out, as they would take too long for a game of this size.");
    const Spectrum& spectrum = *story_.spectrum;
    if (spectrum.decay_rate)
      paragraph(decay_sentence(*spectrum.decay_rate, !exact_.trap_squares.empty()));
    if (!spectrum.quasi_stationary.empty()) {
      const auto value = [](const Spectrum::Share& share) {
        return Rational::parse(share.probability).value_or(0).to_double();
      };
      const auto likeliest = std::ranges::max(spectrum.quasi_stationary, {}, value);
      paragraph(fmt::format(
          "Late in such a game, the likeliest place for the piece is {}, with {}.",
          squares_phrase({spectrum.squares[likeliest.state]}), percent(value(likeliest))));
    }
    figure(draw_spectrum(spectrum, page_chart_width), "spectrum");
  }

  const Simulation* sample() const { return story_.sample ? &*story_.sample : nullptr; }

  const Story& story_;
  const Game& game_;
  const Analysis& exact_;
  std::string contents_;
  std::string body_;
};

}  // namespace

std::string report_page(const Story& story) { return ReportWriter(story).write(); }

}  // namespace ladders
