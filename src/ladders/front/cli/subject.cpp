#include "ladders/front/cli/subject.hpp"

#include <algorithm>

#include "ladders/files/chains/load_chain.hpp"
#include "ladders/files/games/game_draft.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/rules/settings/built_in.hpp"

namespace ladders::cli {
namespace {

GameFormat game_format_in(const Node& node) {
  // The last three are other words for a table.
  const auto index = choose(text_in(node), word_list("toml", "json", "table", "csv", "tsv", "txt"));
  return std::min(static_cast<GameFormat>(index), GameFormat::table);
}

ChainFormat chain_format_in(const Node& node) {
  constexpr auto words = word_list("table", "mtx", "tra", "csv");
  const auto index = choose(text_in(node), words);
  return words.at(index) == "csv" ? ChainFormat::table : static_cast<ChainFormat>(index);
}

std::vector<std::string> other_sources(const Arguments& arguments) {
  std::vector<std::string> sources;
  if (const Node* const list = arguments.find(other_games_argument))
    std::ranges::transform(list->children, std::back_inserter(sources), text_in);
  return sources;
}

Subject load_game(const std::string& source, const Command& command, const Arguments& arguments,
                  std::istream& input, const Context& context) {
  GameDraft draft =
      GameDraft::from_source(source, arguments.read("input_format", game_format_in), input);
  draft.apply(arguments);
  const bool has_lost_jumps = command.replaces_jumps && draft.drop_jumps_past_end(arguments);
  return {.game = std::move(draft).finish(context), .has_lost_jumps = has_lost_jumps};
}

/// A picture or a page is read far from the command that made it. So a file's name for its board
/// says when options have changed that board.
void mark_if_changed(Game& game, const Arguments& arguments) {
  const auto is_given = [&](std::string_view option) { return arguments.has(option); };
  const bool is_changed =
      std::ranges::any_of(word_list("jumps", "ladders", "snakes", "add_jumps", "remove_jumps",
                                    "squares", "effects", "dice_on"),
                          is_given);
  // A sheet is for players, who have no other board to mistake it for.
  if (is_changed && !is_given("name") && !is_given("paper") && !game.name.empty() &&
      std::ranges::count(built_in_names, game.name) == 0)
    game.name = changed_board_name(game.name);
}

/// Games that share a chart need names to be told apart by.
void name_after_file(Game& game, const std::string& source) {
  if (game.name.empty() && source != "-")
    game.name = printable(std::filesystem::path(source).filename().string());
}

MarkovChain load_named_chain(const std::string& source, const Arguments& arguments,
                             std::istream& input, const Context& context) {
  const MatrixReading reading = matrix_reading(arguments);
  const auto format = arguments.read("input_format", chain_format_in);
  if (source != "-") return load_chain(source, format, reading, context);
  return parse_chain(read_bytes(input, "standard input"), "standard input",
                     format.value_or(ChainFormat::table), reading, context);
}

void refuse_game_beside_chain(const Arguments& arguments) {
  const auto refuse = [](const std::string& stray) {
    fail("`chain` takes the place of a game; leave out {}", stray);
  };
  if (const auto source = arguments.get<std::string>("game")) refuse(in_quotes(*source));
  for (const auto& options : {board_options(), rule_options()}) {
    for (const Option& option : options) {
      if (arguments.has(option.name)) refuse(mention(option.name));
    }
  }
}

}  // namespace

Option subject_argument(const Command& command) {
  if (command.takes == Command::Takes::chain)
    return {"chain", "FILE",
            "A dense table, an edge list, JSON, .mtx or .tra; - for standard input"};
  return {"game", "GAME",
          "A file, - for standard input, or classic (the default), hasbro, empty, goose, pig, ur, "
          "ludo or monopoly"};
}

Subject load_subject(const Command& command, const Arguments& arguments, std::istream& input,
                     const Context& context) {
  if (const auto file = arguments.get<std::string>("chain")) {
    refuse_game_beside_chain(arguments);
    return {.chain = load_named_chain(*file, arguments, input, context)};
  }
  if (command.takes == Command::Takes::chain)
    fail("{0} needs a file; name one, as in ladders {0} weather.csv", command.name);
  for (const auto option :
       word_list("normalize", "by_columns", "labels", "decimal_mark", "sequences")) {
    if (arguments.has(option)) fail("{} is for a chain file; add `chain=FILE`", mention(option));
  }
  const std::string source = arguments.get<std::string>("game").value_or("classic");
  Subject subject = load_game(source, command, arguments, input, context);
  if (command.makes != Command::Makes::result) mark_if_changed(*subject.game, arguments);
  for (const std::string& other : other_sources(arguments)) {
    Game& game = subject.other_games.emplace_back(
        *load_game(other, command, arguments, input, context).game);
    mark_if_changed(game, arguments);
    name_after_file(game, other);
    name_after_file(*subject.game, source);
  }
  return subject;
}

std::vector<std::filesystem::path> files_read(const Command& command, const Arguments& arguments) {
  std::vector<std::string_view> options{subject_argument(command).name};
  for (const Option& option : command.options) {
    if (option.names_a_file()) options.push_back(option.name);
  }
  std::vector<std::filesystem::path> files;
  const auto add = [&](const std::string& source, bool is_game) {
    if (is_game && std::ranges::count(built_in_names, lowercase(source)) > 0) return;
    files.emplace_back(source == "-" ? "/dev/stdin" : source);
    if (extension_of(source) == ".tra") files.push_back(label_file_of(source));
  };
  for (const std::string_view option : options) {
    if (const auto source = arguments.get<std::string>(option)) add(*source, option == "game");
  }
  for (const std::string& source : other_sources(arguments)) add(source, true);
  return files;
}

}  // namespace ladders::cli
