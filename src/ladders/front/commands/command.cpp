#include "ladders/front/commands/command.hpp"

#include <algorithm>

namespace ladders {

std::span<const Command> all_commands() {
  static const std::vector<Command> commands = [] {
    std::vector<Command> all;
    for (const auto part :
         {playing_commands, solving_commands, drawing_commands, searching_commands, chain_commands})
      std::ranges::move(part(), std::back_inserter(all));
    return all;
  }();
  return commands;
}

const Command& command_named(std::string_view name) {
  std::vector<std::string_view> known;
  for (const Command& command : all_commands()) known.push_back(command.name);
  return all_commands()[choose(name, known)];
}

MatrixReading matrix_reading(const Arguments& arguments) {
  return {.normalize = arguments.get<bool>("normalize").value_or(false),
          .by_columns = arguments.get<bool>("by_columns").value_or(false),
          .labels = arguments.get<TableLabels>("labels"),
          .decimal_mark = arguments.get<DecimalMark>("decimal_mark"),
          .sequences = arguments.get<bool>("sequences").value_or(false)};
}

}  // namespace ladders
