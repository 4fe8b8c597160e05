#include "ladders/presentation/wording/strategy_wording.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/rules/board/board.hpp"
#include "ladders/rules/settings/rolls.hpp"

namespace ladders {
namespace {

constexpr auto ways_to_choose =
    word_list("by the best strategy", "by taking the first option", "at random",
              "by the fastest strategy", "by the greedy strategy");

constexpr std::string_view stopping_key =
    "This goes by the square on which the turn began. 20+ means that the player stops once the "
    "turn has gained 20 squares or more.";

std::string gain_figure(const BestStrategy::Gain& gain) {
  return gain.chance > 0 ? percent(gain.chance) : decimal(gain.turns, 3);
}

std::string gain_range(const BestStrategy::Run& run) {
  const std::string least = gain_phrase(run.least_gain);
  std::string most = gain_phrase(run.most_gain);
  if (least == most) return most;
  const bool share_unit = (run.least_gain.chance > 0) == (run.most_gain.chance > 0);
  return fmt::format("{} to {}", share_unit ? gain_figure(run.least_gain) : least, most);
}

std::string occasion_of(const Rules& rules, const BestStrategy::Decision& decision) {
  std::vector<std::string> parts{decision.when == Moment::before ? "before rolling" : "on landing"};
  if (decision.when == Moment::rolled)
    parts.front() = fmt::format("{} {}", rules.cards ? "drew" : "threw",
                                roll_names(rules, decision.rolled, ", "));
  const Situation& situation = decision.situation;
  if (situation.jail > 0) parts.push_back(fmt::format("turn {} in jail", situation.jail));
  if (situation.last_move) parts.push_back(fmt::format("moved {}", *situation.last_move));
  if (situation.has_bonus) parts.emplace_back("with a bonus");
  if (situation.streak > 0) parts.push_back(fmt::format("streak {}", situation.streak));
  if (situation.began) parts.push_back("from " + square_name(*situation.began));
  return fmt::to_string(fmt::join(parts, "; "));
}

bool is_sure(const Number& chance) {
  return chance.value() == 1 && (chance.exact() == nullptr || *chance.exact() == 1);
}

}  // namespace

std::string strategy_sentence(const Game& game) {
  if (!has_choices(game)) return "";
  const auto way_of = [&](std::size_t seat) {
    return ways_to_choose.at(static_cast<std::size_t>(strategy_of(game, seat)));
  };
  const auto first_seats = seat_of_each_strategy(game);
  if (first_seats.size() == 1) return fmt::format("Choices are made {}.", way_of(0));
  std::vector<std::string> parts;
  for (const std::size_t first : first_seats) {
    std::vector<std::string> seats;
    for (std::size_t seat = 0; seat < game.strategies.size(); ++seat) {
      if (game.strategies[seat] == game.strategies[first])
        seats.push_back(std::to_string(seat + 1));
    }
    parts.push_back(fmt::format("{} for {} {}", way_of(first),
                                seats.size() == 1 ? "player" : "players", listed(seats)));
  }
  return fmt::format("Choices are made {}.", listed(parts));
}

std::string aims_sentence(const Game& game, const SeatAims& aims) {
  const auto winners = std::ranges::count(aims, PlaysFor::win);
  if (winners == 2) return "Each player watches the other, and plays to win.";
  if (winners == 1)
    return fmt::format("Player {} knows how the other plays, and plays to win.", aims[0] ? 1 : 2);
  if (std::ranges::count(aims, PlaysFor::greed) > 0)
    return "The best strategy here is the greedy one, as the way to win is not known.";
  if (has_several_pieces(game)) return "";
  return fmt::format("Each player ignores the others, and chooses as if playing alone.{}",
                     std::ranges::count(aims, PlaysFor::speed) > 0
                         ? " The best strategy here is the one for speed."
                         : "");
}

std::string race_assumptions(const Game& game, const SeatAims& aims) {
  const std::string round = "A round is one turn for each player.";
  return aims.size() > 1 ? std::string(trim(round + ' ' + aims_sentence(game, aims))) : round;
}

std::string strategy_verdict(const BestStrategy& best, FigureWriter figures) {
  if (!std::isfinite(magnitude(best.finish_probability)))
    return "However it is played, this game can never be finished.";
  std::string text = is_sure(best.finish_probability)
                         ? fmt::format("Played best, a game lasts {} turns on average.",
                                       figures.decimal(best.mean))
                         : fmt::format("Played best, {} of games finish, in {} turns on average.",
                                       figures.percent(best.finish_probability),
                                       figures.decimal(best.mean_if_finished));
  const auto random = std::ranges::find(best.baselines, "random", &BestStrategy::Baseline::label);
  if (random == best.baselines.end() || !has_choices_to_tell(best)) return text;
  if (!is_sure(random->finish_probability))
    return text + fmt::format(" With choices made at random, {} finish.",
                              figures.percent(random->finish_probability));
  const double longer = random->mean.value() / best.mean.value() - 1;
  if (longer > 1e-9 && longer < 1)
    return text + fmt::format(" Choosing at random makes it {} longer.", percent(longer, 1));
  if (longer >= 1 && longer < 1000)
    return text +
           fmt::format(" Choosing at random makes it {} times as long.", decimal(longer + 1, 3));
  return text +
         fmt::format(" With choices made at random, it lasts {}.", figures.decimal(random->mean));
}

std::string gain_phrase(const BestStrategy::Gain& gain) {
  if (gain.chance == 0 && gain.turns == 0) return "nothing";
  return gain_figure(gain) + (gain.chance > 0 ? " to finish" : " turns");
}

std::string_view advice_proviso(Moment when, const Game& game) {
  if (presses_luck(game)) return stopping_key;
  const bool varies = game.rules.streak_limit ||
                      (when == Moment::landed &&
                       (has_bonus_rolls(game) || EffectList(game).can(EffectAction::Verb::repeat)));
  return !varies                  ? ""
         : when == Moment::landed ? " The advice can differ with what has been rolled in the turn."
                                  : " This is for a turn's first roll. The advice can differ with "
                                    "what has been rolled in the turn.";
}

std::pair<std::string_view, std::string> runs_heading(Moment when, const Game& game) {
  if (presses_luck(game)) return {"When to stop", std::string(stopping_key)};
  const std::string proviso(advice_proviso(when, game));
  if (when == Moment::rolled && game.rules.cards)
    return {"Which card to play", "Take the first card in the list that was drawn." + proviso};
  if (when == Moment::rolled)
    return {"Which value to pick", "Take the first value in the list that was thrown." + proviso};
  return {when == Moment::before ? "Which dice to roll" : "What to do on landing",
          "The gain is over the next best option, each time." + proviso};
}

std::vector<Row> run_rows(const BestStrategy& best, Moment when, std::size_t most) {
  std::vector<Row> rows{
      {"Squares", when == Moment::rolled ? "From best to worst" : "Best", "Gain"}};
  if (presses_luck(best.game)) rows = {{"Turn began on", "Stop", "Gain over rolling on"}};
  for (const BestStrategy::Run& run : best.runs) {
    if (run.when != when || rows.size() > most) continue;
    rows.push_back(
        {run.first == run.last ? square_name(run.first) : fmt::format("{}-{}", run.first, run.last),
         printable(shortened(run.choice, 100)), gain_range(run)});
  }
  return rows;
}

std::vector<Row> key_decision_rows(const BestStrategy& best) {
  std::vector<Row> rows{{"Square", "When", "Best", "Gain", "Times a game"}};
  for (const std::size_t index : best.key_decisions) {
    const BestStrategy::Decision& decision = best.decisions[index];
    const auto option = std::ranges::find(decision.options, true, &BestStrategy::Option::is_best);
    rows.push_back({square_name(decision.square), occasion_of(best.game.rules, decision),
                    printable(shortened(option->name, 40)), gain_phrase(decision.gain),
                    decimal(decision.frequency, 3)});
  }
  return rows;
}

std::vector<Row> baseline_rows(const BestStrategy& best, FigureWriter figures) {
  std::vector<BestStrategy::Baseline> ways{
      {"best", best.finish_probability, best.mean, best.mean_if_finished}};
  ways.insert(ways.end(), best.baselines.begin(), best.baselines.end());
  const bool all_finish =
      std::ranges::all_of(ways, is_sure, &BestStrategy::Baseline::finish_probability);
  std::vector<Row> rows{all_finish ? Row{"Strategy", "Mean turns", "More than the best"}
                                   : Row{"Strategy", "Finishes", "Mean turns if so"}};
  const std::string first_way =
      has_several_pieces(best.game) ? "Always the furthest piece" : "Always the first option";
  for (const auto& way : ways) {
    const std::string name = way.label == "best"     ? "The best"
                             : way.label == "first"  ? first_way
                             : way.label == "random" ? "At random"
                             : way.label == "greedy" ? "Greedy"
                                                     : "Always " + shortened(way.label, 30);
    const bool can_finish = std::isfinite(magnitude(way.finish_probability));
    const double more = way.mean.value() - best.mean.value();
    if (all_finish) {
      const bool is_the_same = std::abs(more) <= 1e-12 * best.mean.value();
      rows.push_back(
          {name, figures.decimal(way.mean),
           &way == &ways.front() ? ""
           : is_the_same
               ? "0"
               : figures.bounded(more, best.error_bound * way.mean.value() / std::abs(more), 4)});
    } else {
      rows.push_back({name, figures.percent(way.finish_probability, 4),
                      can_finish ? figures.decimal(way.mean_if_finished) : ""});
    }
  }
  return rows;
}

}  // namespace ladders
