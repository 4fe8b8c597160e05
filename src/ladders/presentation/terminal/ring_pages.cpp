#include "ladders/presentation/terminal/ring_pages.hpp"

#include "ladders/presentation/wording/ring_wording.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

/// Without names, the column stays empty.
std::string names_heading(const Game& game) {
  return game.captions.empty() && !has_jail(game) ? "" : "Name";
}

/// The row of a jail's square holds those in jail too.
std::string whole_square_name(const Game& game, const Position::Row& row) {
  const std::string name = place_name(game, row.square);
  return name.empty() || !is_positive(row.in_jail) ? name : name + ", or in jail";
}

}  // namespace

void print_ring(Page& page, const Analysis& result) {
  const LongRun& long_run = *result.long_run;
  page.figures().set_bound(result.error_bound);
  if (const auto& reward = long_run.reward) {
    page.paragraph(
        fmt::format("In the long run, the mean reward is {} on the square where a turn ends, and "
                    "{} where a roll ends.",
                    page.reward(reward->per_turn, reward->error_bound),
                    page.reward(reward->per_roll, reward->error_bound)));
    page.state_bound("Rewards are", reward->error_bound);
  }
  page.paragraph(visits_verdict(result));
  page.introduce(result.game, result.at);
  page.heading("The share of turns, and of rolls, that end on each square in the long run");
  const double most = most_visited_first(long_run).front()->turns.value();
  const bool has_bars = long_run.rolls_per_turn.exact() == nullptr;
  page.table({{"Square", names_heading(result.game), "Turns", "Rolls", ""}, "rlrrl"},
             long_run.shares, [&](const LongRun::Share& row) {
               return Row{square_name(row.square), place_name(result.game, row.square, row.in_jail),
                          page.chance(row.turns, 4), page.chance(row.rolls, 4),
                          has_bars ? Page::bar(row.turns.value() / most) : ""};
             });
  if (!turn_is_one_roll(result.game))
    page.paragraph(
        fmt::format("A turn has {} rolls on average.", page.figure(long_run.rolls_per_turn)));
  page.state_bound("Figures, as a share of their size, are", result.error_bound);
}

void print_ring(Page& page, const Simulation& result) {
  page.paragraph(ring_sample_verdict(result));
  page.introduce(result.game, result.at);
  page.heading("The share of turns, and of rolls, that ended on each square");
  const std::string exact = result.exact ? "Long run" : "";
  page.table({{"Square", names_heading(result.game), "Turns", exact, "Rolls", exact}, "rlrrrr"},
             played_beside_theory(result), [&](const SampledShare& row) {
               const auto share = [&](const Number& figure) {
                 return page.figures().percent(figure, 4);
               };
               return Row{square_name(row.played.square),
                          place_name(result.game, row.played.square, row.played.in_jail),
                          share(row.played.turns),
                          result.exact ? share(row.exact.turns) : "",
                          share(row.played.rolls),
                          result.exact ? share(row.exact.rolls) : ""};
             });
}

void print_beside_long_run(Page& page, const Position& result) {
  page.heading("How the start is forgotten");
  page.table(
      {{"Turn", "Distance", ""}, "rrl"}, result.distances, [&](const Position::Distance& row) {
        return Row{grouped(row.turn), distance_text(row.distance), Page::bar(row.distance.value())};
      });
  page.paragraph(distance_meaning);
  page.table(
      {{"Square", result.game.captions.empty() ? "" : "Name", "Probability", "Long run"}, "rlrr"},
      result.squares, [&](const Position::Row& row) {
        return Row{square_name(row.square), whole_square_name(result.game, row),
                   page.figure(row.probability), page.figures().decimal(row.long_run)};
      });
  if (is_positive(result.waiting))
    page.paragraph(fmt::format("The piece is still waiting to enter with probability {}.",
                               page.figure(result.waiting)));
}

}  // namespace ladders
