#include "ladders/presentation/wording/winning_wording.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/words/names.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/presentation/wording/team_wording.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

/// An option as a thing to do, and as another way.
struct OptionWords {
  std::string order;
  std::string otherwise;
};

OptionWords words_for(const Game& game, Moment when, const std::string& option) {
  const std::string name = printable(shortened(option, 60));
  if (has_team_rules(game))
    return {"Move " + piece_phrase(game, name), "with " + piece_phrase(game, name)};
  if (when == Moment::before) return {"Roll the " + name, "with the " + name};
  if (when == Moment::rolled && game.rules.cards)
    return {"Play " + in_quotes(name), "with " + in_quotes(name)};
  if (when == Moment::rolled) return {"Pick the " + name, "with the " + name};
  if (presses_luck(game))
    return name == "stop" ? OptionWords{"Stop", "if you stop"}
                          : OptionWords{"Roll again", "if you roll again"};
  if (name == "climb") return {"Climb the ladder", "if you climb"};
  if (name == "stay") return {"Stay where you are", "if you stay"};
  return {"Choose " + in_quotes(name), "with " + in_quotes(name)};
}

/// The fewest places that tell the best option from the others.
int places_to_tell_apart(const WinningStrategy::Option& best,
                         const std::vector<WinningStrategy::Option>& options) {
  constexpr int most_places = 8;
  int places = 1;
  const auto looks_as_good = [&](const WinningStrategy::Option& option) {
    return !option.is_best && percent(option.win, places) == percent(best.win, places) &&
           percent(option.draw, places) == percent(best.draw, places);
  };
  while (places < most_places && std::ranges::any_of(options, looks_as_good)) ++places;
  return places;
}

std::string points(double share) {
  return decimal(100 * share, 2) + (decimal(100 * share, 2) == "1.0" ? " point" : " points");
}

}  // namespace

std::string advice_sentences(const WinningStrategy& result, FigureWriter figures) {
  const auto& [when, options] = result.advice.value();
  if (options.empty()) {
    const bool may_choose_later = result.request.rolled.empty() && has_choices(result.game);
    const double draw = 1 - result.finish_probability.value();
    const bool is_stopped = has_team_rules(result.game) && !result.request.rolled.empty();
    return message(
        "{}. You win {} of the time{}.{}",
        is_stopped         ? "No piece can play that roll"
        : may_choose_later ? "There is nothing to choose yet"
                           : "There is nothing to choose here",
        figures.percent(result.win[0], 1), draw > 0 ? ", and draw " + percent(draw, 1) : "",
        !may_choose_later         ? ""
        : result.game.rules.cards ? message(" For a choice of cards, add `drawn`.")
                                  : message(" For a choice after the roll, add `rolled`."));
  }
  const auto best = std::ranges::find(options, true, &WinningStrategy::Option::is_best);
  const int places = places_to_tell_apart(*best, options);
  const bool has_draws = std::ranges::any_of(options, is_positive, &WinningStrategy::Option::draw);
  const auto draws_of = [&](const WinningStrategy::Option& option, std::string_view verb) {
    return has_draws ? fmt::format(" and {}{}", verb, figures.percent(option.draw, places)) : "";
  };
  std::string text = fmt::format("{}. You then win {} of the time{}",
                                 words_for(result.game, when, best->name).order,
                                 figures.percent(best->win, places), draws_of(*best, "draw "));
  for (const WinningStrategy::Option& option : options) {
    if (&option == &*best) continue;
    text += fmt::format("; {}, {}{}", words_for(result.game, when, option.name).otherwise,
                        figures.percent(option.win, places), draws_of(option, ""));
  }
  return text + (has_draws ? ". A draw counts as half a win." : ".");
}

std::string winning_verdict(const WinningStrategy& result, FigureWriter figures) {
  std::string text =
      fmt::format("When both play to win, the first player wins {} of the time and the second {}.",
                  figures.percent(result.win[0]), figures.percent(result.win[1]));
  if (result.finish_probability.value() < 1) text += " The rest are draws.";
  if (result.matches.empty()) return text;
  if (has_several_pieces(result.game)) return text + ' ' + skill_sentences(result.matches);
  // A draw is half a win, so the score goes by the difference of the two chances.
  const auto lead_of_first = [](const WinningStrategy::Match& match) {
    return (match.win[0].value() - match.win[1].value()) / 2;
  };
  const double for_speed = lead_of_first(result.matches.back());
  const double as_first = lead_of_first(result.matches[1]) - for_speed;
  const double as_second = for_speed - lead_of_first(result.matches[2]);
  if (std::max(as_first, as_second) <= 2 * result.error_bound)
    return text + " Against a player who plays for speed, playing for speed does just as well.";
  const auto told = [&](double gain) {
    return gain > 2 * result.error_bound ? points(gain) : "nothing";
  };
  return text + fmt::format(
                    " Against a player who plays for speed, playing to win adds {} to the first "
                    "player's chance, and {} to the second's.",
                    told(as_first), told(as_second));
}

std::string differences_key(const WinningStrategy& result) {
  return fmt::format(
      "The gain is the most that one such choice adds to your chance of winning.{}{}",
      presses_luck(result.game) ? " " : "",
      advice_proviso(presses_luck(result.game) ? Moment::landed : Moment::before, result.game));
}

std::vector<Row> match_rows(const std::vector<WinningStrategy::Match>& matches,
                            FigureWriter figures) {
  constexpr auto ways =
      word_list("to win", "the first option", "at random", "for speed", "greedily");
  const auto aim = [&](Strategy strategy) {
    return std::string(ways.at(static_cast<std::size_t>(strategy)));
  };
  std::vector<Row> rows{{"First plays", "Second plays", "First wins", "Second wins"}};
  for (const WinningStrategy::Match& match : matches) {
    const auto chance = [&](std::size_t seat) {
      return match.games ? "about " + percent(match.win.at(seat), 1)
                         : figures.percent(match.win.at(seat), 4);
    };
    rows.push_back({aim(match.strategies[0]), aim(match.strategies[1]), chance(0), chance(1)});
  }
  return rows;
}

std::vector<Row> difference_rows(const WinningStrategy& result) {
  constexpr std::size_t most_rows = 10;
  std::vector<const WinningStrategy::Run*> greatest;
  for (const WinningStrategy::Run& run : result.runs) {
    if (run.gain == 0) continue;
    if (greatest.empty() || greatest.back()->square != run.square ||
        greatest.back()->when != run.when)
      greatest.push_back(&run);
    if (run.gain > greatest.back()->gain) greatest.back() = &run;
  }
  std::ranges::stable_sort(greatest, std::greater(), &WinningStrategy::Run::gain);
  greatest.resize(std::min(greatest.size(), most_rows));
  std::vector<Row> rows{{presses_luck(result.game) ? "Turn began on" : "You on", "The other on",
                         "To win", "For speed", "Gain"}};
  for (const WinningStrategy::Run* run : greatest) {
    rows.push_back({square_name(run->square),
                    run->other_first == run->other_last
                        ? square_name(run->other_first)
                        : fmt::format("{}-{}", run->other_first, run->other_last),
                    printable(shortened(run->choice, 40)), printable(shortened(run->fastest, 40)),
                    points(run->gain)});
  }
  return rows;
}

}  // namespace ladders
