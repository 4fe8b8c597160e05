#pragma once

// What a row of the table of commands is made with.

#include "ladders/front/commands/command.hpp"
#include "ladders/front/commands/pieces_at.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {

inline constexpr Option at_option{
    "at", "SQUARE", "Ask about a piece that is now on this square or in jail, or several: 3+7"};
inline constexpr Option table_option{
    "table", "FILE",
    "Keep the solve of two players with several pieces here, for the next question"};
inline constexpr Option seed_option{
    "seed", "S", "Repeat an earlier run (default: a fresh seed, which is printed)"};
inline constexpr Option fractions_option{"fractions", "",
                                         "Compute exactly, and give fractions in lowest terms"};
inline constexpr Option strategy_option{"strategy", "WAY",
                                        "How choices are made: best (default), fastest, greedy, "
                                        "first or random; in a race, one for each player too"};
inline constexpr Option digits_option{"digits", "N",
                                      "Significant digits of the figures in text and LaTeX"};
inline constexpr Option normalize_option{
    "normalize", "", "Divide each row of the chain by its sum: for counts or rounded figures"};
inline constexpr Option by_columns_option{"by_columns", "",
                                          "The chain's matrix is transposed: its columns sum to 1"};
inline constexpr Option sequences_option{
    "sequences", "", "The file has an observed walk on each line: fit the chain by counting"};
inline constexpr Option labels_option{
    "labels", "WHERE",
    "A table's labels: none, header, column, both; or both, paired by name or position"};
inline constexpr Option decimal_mark_option{
    "decimal_mark", "point|comma", "In a table's numbers; the other mark then groups thousands"};

/// An option, and how its value gets into a command's struct of `Options`.
template <class Options>
struct OptionReader {
  using Read = std::function<void(Options& options, const Node& value)>;

  /// Into one field: by its type, unless `parse` is given.
  template <class Type>
  OptionReader(Type Options::*field, Option described,
               std::type_identity_t<Type (*)(const Node&)> parse = value_in<Type>)
      : option(described), read([field, parse](Options& options, const Node& value) {
          options.*field = parse(value);
        }) {}
  /// Without `reader`, it is read elsewhere, as the options of a chain's file are.
  OptionReader(Option described, Read reader = nullptr)
      : option(described), read(std::move(reader)) {}

  Option option;
  Read read;
};

/// For a list that, if it were empty, would be taken for one that was not given.
template <class Items, Items (*Parse)(const Node&) = value_in<Items>>
Items at_least_one(const Node& node) {
  Items items = Parse(node);
  if (items.empty()) fail("the list is empty; give at least one value");
  return items;
}

inline std::string file_name_in(const Node& node) {
  std::string name = text_in(node);
  if (name.empty()) fail("the name is empty; give that of a file");
  return name;
}

template <class Options>
Options read_options(const std::vector<OptionReader<Options>>& readers,
                     const Arguments& arguments) {
  Options options;
  for (const OptionReader<Options>& reader : readers) {
    const std::string subject = mention(reader.option.name);
    const Node* const value = arguments.find(reader.option.name);
    if (value == nullptr && !reader.option.if_missing.empty())
      fail("{} is missing; {}", subject, format_message(reader.option.if_missing, {}));
    if (value != nullptr && reader.read) at_place(subject, [&] { reader.read(options, *value); });
  }
  return options;
}

/// Completes a command with its options, and with the call that answers it.
template <class Options>
Command command_of(
    Command command, std::vector<OptionReader<Options>> readers,
    std::type_identity_t<std::function<Answer(const Request&, const Options&)>> answer) {
  for (const auto& reader : readers) command.options.push_back(reader.option);
  if (command.takes_strategy && command.takes != Command::Takes::chain)
    command.options.push_back(strategy_option);
  if (command.rounds_figures) command.options.push_back(digits_option);
  command.prepare = [readers = std::move(readers), answer,
                     rounds = command.rounds_figures](Arguments arguments) -> Job {
    const auto pieces_at =
        arguments.read(at_option.name, pieces_at_in).value_or(std::vector<std::vector<Square>>{});
    if (!pieces_at.empty()) arguments.erase(at_option.name);
    const std::string table = arguments.read(table_option.name, file_name_in).value_or("");
    const auto digits = rounds ? arguments.get<int>(digits_option.name) : std::nullopt;
    require_digits(digits);
    const auto strategies =
        arguments.read(strategy_option.name, at_least_one<std::vector<Strategy>>)
            .value_or(std::vector<Strategy>{});
    return [answer, strategies, pieces_at, table, digits,
            options = read_options(readers, arguments)](Request request) {
      if (request.game == nullptr && !strategies.empty())
        fail("`strategy` is for a game, and not for a chain; leave it out");
      std::optional<Game> game;
      if (request.game != nullptr &&
          (request.game->strategies != strategies || request.game->pieces_at != pieces_at)) {
        request.game = &game.emplace(*request.game);
        game->strategies = strategies;
        game->pieces_at = pieces_at;
      }
      request.context.table = table;
      if (!table.empty() && !has_several_pieces(*request.game))
        fail("`table` is for a game with several `pieces`; leave it out");
      Answer found = answer(request, options);
      found.digits = digits;
      return found;
    };
  };
  return command;
}

/// The same for one that only calls its function on the game.
template <class Options, class Result>
Command command_of(Command command, std::vector<OptionReader<Options>> readers,
                   Result (*function)(const Game&, const Options&, const Context&)) {
  return command_of<Options>(std::move(command), std::move(readers),
                             [function](const Request& request, const Options& options) {
                               return answer_of(function(*request.game, options, request.context));
                             });
}

}  // namespace ladders
