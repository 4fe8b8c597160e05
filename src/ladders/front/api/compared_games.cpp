#include "ladders/front/api/compared_games.hpp"

#include "ladders/base/words/names.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/front/api/sweep_players.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/solving/search/sweep.hpp"
#include "ladders/solving/strategy/best_policy.hpp"

namespace ladders {
namespace {

ComparedGames side_by_side(const Game& game, const PlotOptions& options) {
  std::vector<Game> games{Board(game).game()};
  for (const Game& other : options.others) games.push_back(Board(other).game());
  const Differences differences = differences_between(games, options.at);
  ComparedGames compared{differences.shared};
  for (std::size_t i = 0; i < games.size(); ++i)
    compared.entries.push_back({differences.labels[i], games[i]});
  return compared;
}

bool is_sound(const Game& game, Work& work) {
  return board_if_sound(game, false, work).has_value();
}

void add_each_dice(const Game& game, const SweepOptions& vary, ComparedGames& compared,
                   Work& work) {
  const auto all = dice_to_try(vary);
  require_between(message("`vary`: the number of dice in a chart"), std::ssize(all), 1,
                  limits::games_in_a_chart);
  std::vector<std::string> left_out;
  for (const Dice& dice : all) {
    Game changed = game;
    const std::string name = shortened(dice.text(), 30);
    if (change_dice(changed, dice) && is_sound(changed, work)) {
      compared.entries.push_back({name + '.', std::move(changed)});
    } else {
      left_out.push_back(name);
    }
  }
  if (!left_out.empty())
    compared.note = fmt::format("These rules cannot be played with {}.", listed(left_out, "or"));
}

void add_each_finish(const Game& game, ComparedGames& compared, Work& work) {
  for (const Finish finish : finishes_of_lines) {
    Game changed = game;
    changed.rules.finish = finish;
    if (is_sound(changed, work)) {
      compared.entries.push_back({fmt::format("Finish: {}.", name_of(finish)), std::move(changed)});
    } else {
      compared.note += fmt::format("These rules cannot be played with {}. ", name_of(finish));
    }
  }
}

/// The game of a row that moves the start, or that removes or adds something.
ComparedGames::Entry entry_of_row(const Sweep& sweep, const Sweep::Row& row) {
  Game game = sweep.game;
  if (sweep.vary == Vary::start) {
    game.start = small_number(row.label);
    return {fmt::format("From square {}.", row.label), std::move(game)};
  }
  if (sweep.vary == Vary::add) {
    game.jumps.push_back(*row.jump);
  } else if (row.jump) {
    std::erase(game.jumps, *row.jump);
  } else {
    remove_effect(game, *row.effect);
  }
  return {
      fmt::format("{} {}.", sweep.vary == Vary::add ? "With" : "Without", change_name(sweep, row)),
      std::move(game)};
}

void add_extremes(const Game& game, const SweepOptions& vary, ComparedGames& compared, Work& work) {
  constexpr std::ptrdiff_t each_end = 3;
  const PlayedBoard board = board_to_play(game, false, work);
  SolvedGame solved(board, work, {.goal = sweep_goal});
  const Sweep swept = sweep(solved, {.vary = vary.vary, .first = vary.first, .last = vary.last});
  auto rows = rows_from_best(swept);
  std::erase_if(rows, [](const Sweep::Row* row) { return std::isnan(magnitude(row->mean)); });
  if (std::ssize(rows) > 2 * each_end) {
    compared.note = fmt::format("Of {}, these give the {} shortest games and the {} longest.",
                                counted(std::ssize(rows), "change"), each_end, each_end);
    rows.erase(rows.begin() + each_end, rows.end() - each_end);
  }
  compared.entries.push_back({"As it is.", game});
  for (const Sweep::Row* row : rows) compared.entries.push_back(entry_of_row(swept, *row));
}

}  // namespace

ComparedGames compared_games(const Game& game, const PlotOptions& options, Work& work) {
  require_between("the number of games in a chart", std::ssize(options.others) + 1, 1,
                  limits::games_in_a_chart);
  if (!options.vary) return side_by_side(game, options);
  const Vary vary = options.vary->vary;
  if (!options.others.empty()) fail("`vary` changes one game; name just one, or leave out `vary`");
  if (vary == Vary::start && options.at)
    fail("`at` would take the place of every start; leave it out");
  ComparedGames compared{"Varied from " + game_caption(Board(game).game(), options.at)};
  if (vary == Vary::dice) {
    add_each_dice(game, *options.vary, compared, work);
  } else if (vary == Vary::finish) {
    add_each_finish(game, compared, work);
  } else if (vary == Vary::players) {
    const auto counts = player_counts(*options.vary);
    require_between(message("`vary`: the number of races in a chart"), std::ssize(counts), 1,
                    limits::games_in_a_chart);
    for (const int players : counts)
      compared.entries.push_back({counted(players, "player") + '.', game, players});
    compared.note = race_assumptions(game, aims_of_seats(game, 2, PlaysFor::speed));
  } else {
    add_extremes(game, *options.vary, compared, work);
  }
  if (compared.entries.empty())
    fail("`vary`: none of those can be played under this game's rules; choose others");
  return compared;
}

}  // namespace ladders
