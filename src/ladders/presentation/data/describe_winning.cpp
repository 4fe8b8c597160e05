#include "ladders/base/words/names.hpp"
#include "ladders/presentation/data/describe.hpp"
#include "ladders/rules/settings/traits.hpp"
#include "ladders/winning_strategy.hpp"

namespace ladders {
namespace {

Table runs_table(const WinningStrategy& result) {
  return table_of(result.runs,
                  {"square", "when", "other_first", "other_last", "choice", "fastest", "gain"},
                  [](const WinningStrategy::Run& run) {
                    return List{square_value(run.square),
                                name_of(run.when),
                                square_value(run.other_first),
                                square_value(run.other_last),
                                run.choice,
                                run.fastest,
                                run.gain};
                  });
}

Object advice_object(const WinningStrategy::Advice& advice) {
  List best;
  for (const auto& option : advice.options) {
    if (option.is_best) best.emplace_back(option.name);
  }
  const auto row = [](const WinningStrategy::Option& option) {
    return List{option.name, option.win, option.draw};
  };
  return {{"when", name_of(advice.when)},
          {"options", table_of(advice.options, {"option", "win", "draw"}, row)},
          {"best", std::move(best)}};
}

Table matches_table(const WinningStrategy& result) {
  return table_of(result.matches, {"first", "second", "first_wins", "second_wins", "games"},
                  [](const WinningStrategy::Match& match) {
                    return List{name_of(match.strategies[0]), name_of(match.strategies[1]),
                                match.win[0], match.win[1], match.games};
                  });
}

}  // namespace

template <>
Table main_table(const WinningStrategy& result) {
  if (!result.advice)
    return has_several_pieces(result.game) ? matches_table(result) : runs_table(result);
  return table_of(result.advice->options, {"option", "win", "draw", "best"},
                  [](const WinningStrategy::Option& option) {
                    return List{option.name, option.win, option.draw, option.is_best};
                  });
}

template <>
Object describe(const WinningStrategy& result) {
  const WinningOptions& asked = result.request;
  Object fields{{"players", 2}};
  if (!asked.at.empty()) fields.push_back({"at", sequence_of(asked.at, square_value)});
  if (!asked.rolled.empty())
    fields.push_back({"rolled", rolled_value(result.game.rules, asked.rolled)});
  if (asked.began) fields.push_back({"began", *asked.began});
  append(fields, {{"win", List{result.win[0], result.win[1]}},
                  {"finish_probability", result.finish_probability},
                  {"error_bound", result.error_bound}});
  if (result.advice) {
    fields.push_back({"advice", advice_object(*result.advice)});
  } else {
    append(fields, {{"matches", matches_table(result)}, {"runs", runs_table(result)}});
  }
  return about_game(result.game, {}, std::move(fields),
                    aims_of_seats(result.game, 2, PlaysFor::win));
}

}  // namespace ladders
