#include "ladders/files/games/game_draft.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "ladders/files/text/documents.hpp"
#include "ladders/files/text/text_file.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/settings/built_in.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/rules/settings/settings.hpp"

namespace ladders {
namespace {

constexpr auto jump_keys = word_list("jumps", "ladders", "snakes");

/// The project's own word for a key.
std::string normal_key(std::string_view key) {
  switch (term_named(key)) {
    case Term::squares:
      return "squares";
    case Term::ladder:
      return "ladders";
    case Term::snake:
      return "snakes";
    case Term::jumps:
      return "jumps";
    default:
      return normal_name(key);
  }
}

std::string place_in(const std::string& file, const Node& node) {
  return line_place(file, node.line);
}

/// Calls `body`, and blames its errors on a key of a file, as in `board.toml, line 3: dice`.
template <class Body>
void at_key(const std::string& file, const Node& node, std::string_view key, const Body& body) {
  const auto blame = [&](std::uint32_t line, const InputError& error) {
    fail("{}: {}: {}", line_place(file, line), in_terms_of_a_file(mention(key)), reason(error));
  };
  try {
    body();
  } catch (const LineError& error) {
    blame(error.line(), error);
  } catch (const InputError& error) {
    blame(node.line, error);
  }
}

std::vector<Option> settings_options(bool rules) {
  std::vector<Option> options;
  for (const Setting& setting : game_settings()) {
    if (setting.access.is_rule == rules) options.push_back(setting.option);
  }
  return options;
}

void check_format(const Node& format, const std::string& file) {
  const std::string text = format.kind == Node::Kind::scalar ? text_in(format) : "";
  if (const auto number = parse_whole(text); number >= 1 && number <= game_file_format) return;
  fail(
      "{}: the file has format {}, and this version reads formats up to {}; upgrade Ladders, or "
      "correct "
      "the number",
      place_in(file, format), in_quotes(text), game_file_format);
}

/// Ladders 0.2 saved a die that always shows 1 as the text "1".
Node migrated(std::string_view key, Node value) {
  const auto respell = [](Node& dice) {
    if (dice.scalar == Node::Scalar(std::string("1"))) dice.scalar = std::string("1:1");
  };
  if (key == "dice") respell(value);
  if (key == "dice_on") std::ranges::for_each(value.children, respell);
  return value;
}

/// A file of snakes alone may list each from its tail. A word in it for their kind settles that.
void check_kind_in_name(const std::vector<WrittenJump>& jumps, std::string_view text,
                        const std::string& file) {
  const std::string stem = std::filesystem::path(file).stem().string();
  const JumpKind named = stem.size() > 1 ? kind_named(stem) : JumpKind::either;
  const bool says_snakes = named == JumpKind::snake;
  const auto agrees = [&](const WrittenJump& written) {
    return written.jump.is_ladder() != says_snakes;
  };
  if (named == JumpKind::either || jumps.empty() || std::ranges::any_of(jumps, agrees)) return;
  const auto words = split(text, " \t\r\n,;:=|\"'[]{}");
  if (std::ranges::count(words, says_snakes ? JumpKind::ladder : JumpKind::snake, kind_named) == 0)
    fail(
        "{}: the name says {}, but every jump goes {}; swap the ends of each, or if they are {}, "
        "rename the file",
        file, says_snakes ? "snakes" : "ladders", says_snakes ? "up" : "down",
        says_snakes ? "ladders" : "snakes");
}

void require_setting(const std::string& key, const Node& value, const std::string& file) {
  std::vector<std::string_view> known{"format", "rules", "jumps", "ladders", "snakes"};
  for (const Setting& setting : game_settings()) known.push_back(setting.option.name);
  if (std::ranges::count(known, key) == 0)
    fail("{}: the key {} is not known; {}", place_in(file, value), in_quotes(value.key),
         parse_whole(key) ? "put jumps under [ladders] or [snakes]" : suggestion(key, known));
}

bool is_bare_jumps(const Node& root) {
  return root.kind == Node::Kind::list ||
         (!root.children.empty() && parse_whole(root.children.front().key).has_value());
}

/// The `game` of a command's result, or else the whole document.
const Node& game_in(const Node& root) {
  const auto found = std::ranges::find(root.children, "game", &Node::key);
  return found != root.children.end() && found->kind == Node::Kind::map ? *found : root;
}

}  // namespace

std::vector<Option> board_options() {
  std::vector<Option> options{
      {"jumps", "JUMPS", "Replace all jumps: '{1:38, 16:6}', 1:38,16:6 or '1->38 16->6'"},
      {"ladders", "JUMPS", "Replace all jumps by these ladders, and any snakes given"},
      {"snakes", "JUMPS", "Replace all jumps by these snakes, and any ladders given"},
      {"remove_jumps", "SQUARES", "Remove the jumps that begin on these squares"},
      {"add_jumps", "JUMPS", "Then add these jumps"}};
  std::ranges::copy(settings_options(/*rules=*/false), std::back_inserter(options));
  return options;
}

std::vector<Option> rule_options() { return settings_options(/*rules=*/true); }

GameDraft::GameDraft(Game game) : game_(std::move(game)) {
  Source& source = sources_.emplace_back(
      Source{game_.name.empty() ? "the game" : fmt::format("the game {}", in_quotes(game_.name))});
  for (const Jump jump : std::exchange(game_.jumps, {})) source.jumps.push_back({jump});
}

GameDraft::GameDraft(std::string_view bytes, GameFormat format, const std::string& name) {
  read_file(as_text(bytes, name), format, name);
  for (std::string& note : notes_) note.insert(0, name + ": ");
}

void GameDraft::read_file(std::string_view text, GameFormat format, const std::string& name) {
  if (!LineReader(text, name).next_skipping('#')) refuse_empty_game(name);
  if (format == GameFormat::table) {
    sources_.push_back(
        {.name = name, .is_file = true, .jumps = parse_jump_table(text, name, notes_)});
    return check_kind_in_name(sources_.back().jumps, text, name);
  }
  const Node root = format == GameFormat::toml ? parse_toml(text, name) : parse_json(text, name);
  if (is_bare_jumps(root)) {
    read_jumps(root, "jumps", {.name = name, .is_file = true});
    check_kind_in_name(sources_.back().jumps, text, name);
  } else {
    Arguments settings;
    read_keys(game_in(root), name, false, settings);
    set_all(settings, name);
  }
}

GameFormat game_format_of(const std::filesystem::path& file) {
  const std::string extension = extension_of(file);
  if (extension == ".yaml" || extension == ".yml")
    fail("{}: YAML is not read; write the game as TOML or JSON, or its jumps as a table",
         printable(file.string()));
  constexpr auto code =
      word_list(".js", ".ts", ".py", ".r", ".rb", ".java", ".c", ".cpp", ".cs", ".go");
  if (std::ranges::count(code, extension) > 0)
    fail("{}: this is source code, which is not read; paste its jumps into `jumps`",
         printable(file.string()));
  if (extension == ".csv" || extension == ".tsv" || extension == ".txt") return GameFormat::table;
  return extension == ".json" ? GameFormat::json : GameFormat::toml;
}

GameDraft GameDraft::from_file(const std::filesystem::path& file,
                               std::optional<GameFormat> format) {
  const GameFormat chosen = format ? *format : game_format_of(file);
  return {read_bytes(file), chosen, printable(file.string())};
}

GameDraft GameDraft::from_source(const std::string& source, std::optional<GameFormat> format,
                                 std::istream& input) {
  if (source == "-")
    return {read_bytes(input, "standard input"), format.value_or(GameFormat::toml),
            "standard input"};
  if (std::ranges::count(built_in_names, lowercase(source)) > 0)
    return GameDraft(Game::built_in(source));
  if (std::error_code error;
      source.find_first_of("./") == std::string::npos && !std::filesystem::exists(source, error)) {
    fail("{} is neither a file nor a built-in game; {}", in_quotes(source),
         suggestion(source, built_in_names));
  }
  return from_file(source, format);
}

void GameDraft::read_keys(const Node& map, const std::string& file, bool is_section,
                          Arguments& settings) {
  if (map.kind != Node::Kind::map)
    fail("{}: expected keys with values, such as squares, ladders or dice", place_in(file, map));
  // A newer format may have keys that this version does not know, and that is the thing to say.
  for (const Node& child : map.children) {
    if (normal_key(child.key) != "format") continue;
    check_format(child, file);
    has_format_ = true;
  }
  for (const Node& child : map.children) {
    const std::string key = normal_key(child.key);
    const std::string place = place_in(file, child);
    if (!places_.emplace(key, Place{file, child.line}).second)
      fail("{}: {} is given twice; keep one", place, in_quotes(key));
    if (std::ranges::count(jump_keys, key) > 0) {
      read_jumps(child, key, {.name = file, .is_file = true});
    } else if (term_named(key) == Term::section && !is_section) {
      if (child.kind != Node::Kind::null) read_keys(child, file, true, settings);
    } else if (key != "format") {
      require_setting(key, child, file);
      settings.set(key, has_format_ ? migrated(key, child) : child);
    }
  }
}

void GameDraft::set_all(const Arguments& given, const std::string& file) {
  for (const Setting& setting : game_settings()) {
    const std::string key(setting.option.name);
    const Node* const value = given.find(key);
    if (value == nullptr) continue;
    const auto read = [&] { setting.access.read(game_, *value); };
    if (file.empty()) {
      at_place(mention(key), read);
      places_.erase(key);
      continue;
    }
    at_key(file, *value, key, read);
    for (const Node& entry : value->children) {
      if (const auto square = parse_whole(entry.key))
        places_[key].lines[static_cast<Square>(*square)] = entry.line;
    }
  }
  const Node* const bump = given.find("bump");
  if (bump != nullptr && bump->kind != Node::Kind::null && truth_in(*bump) &&
      game_.rules.occupied != Occupied::bump)
    blame_setting(InputError(message(
                      "`occupied` is {}, but `bump` says that pieces bump; keep one of the two",
                      name_of(game_.rules.occupied))),
                  std::nullopt);
}

void GameDraft::read_jumps(const Node& value, std::string_view key, Source source) {
  const JumpKind kind = kind_named(key);
  const auto add = [&](const Node& node, const auto& read) {
    const auto add_each = [&] {
      for (const WrittenJump& written : read()) source.jumps.push_back({written.jump, node.line});
    };
    source.is_file ? at_key(source.name, node, key, add_each) : at_place(source.name, add_each);
  };
  if (value.kind == Node::Kind::scalar)
    add(value, [&] { return parse_pasted_jumps(text_in(value), kind, notes_); });
  for (const Node& item : value.children) {
    if (value.kind == Node::Kind::list) {
      add(item, [&] { return jumps_in_item(item, kind, notes_); });
    } else if (source.is_file && !parse_whole(item.key)) {
      fail("{}: {} is not a square; settings go above the jumps, or under [rules]",
           place_in(source.name, item), in_quotes(item.key));
    } else {
      add(item, [&] { return std::array{WrittenJump{jump_in_entry(item, kind)}}; });
    }
  }
  sources_.push_back(std::move(source));
}

void GameDraft::remove_jumps(const std::vector<Square>& squares) {
  const std::set<Square> unwanted(squares.begin(), squares.end());
  std::set<Square> missing = unwanted;
  for (Source& source : sources_) {
    for (const WrittenJump& written : source.jumps) missing.erase(written.jump.from);
    std::erase_if(source.jumps,
                  [&](const WrittenJump& written) { return unwanted.contains(written.jump.from); });
  }
  if (!missing.empty())
    fail(
        "`remove_jumps`: no jump begins on square {}; name the first square of each jump to remove",
        *missing.begin());
}

void GameDraft::add_jumps(const Node& value) {
  std::map<Square, Square> present;
  for (const Source& source : sources_) {
    for (const WrittenJump& written : source.jumps) present[written.jump.from] = written.jump.to;
  }
  read_jumps(value, "add_jumps", {.name = mention("add_jumps"), .is_option = true});
  for (const WrittenJump& written : sources_.back().jumps) {
    const Square from = written.jump.from;
    if (present.contains(from))
      fail(
          "`add_jumps`: square {0} already has a jump, to {1}; take it away first with "
          "`remove_jumps={0}`",
          from, present[from]);
  }
}

void GameDraft::apply(const Arguments& arguments) {
  set_all(arguments, "");
  if (std::ranges::any_of(jump_keys, [&](auto key) { return arguments.has(key); })) {
    sources_.clear();
    forget_built_in_name(arguments);
  }
  for (const auto key : jump_keys) {
    if (const Node* value = arguments.find(key))
      read_jumps(*value, key, {.name = mention(key), .is_option = true});
  }
  if (const auto squares = arguments.read("remove_jumps", smalls_in)) remove_jumps(*squares);
  if (const Node* value = arguments.find("add_jumps")) add_jumps(*value);
}

void GameDraft::forget_built_in_name(const Arguments& arguments) {
  if (std::ranges::count(built_in_names, game_.name) > 0 && !arguments.has("name"))
    game_.name.clear();
}

bool GameDraft::drop_jumps_past_end(const Arguments& arguments) {
  if (!arguments.has("squares")) return false;
  const auto is_past_end = [&](const WrittenJump& written) {
    return written.jump.from >= game_.squares || written.jump.to > game_.squares;
  };
  std::size_t dropped = 0;
  for (Source& source : sources_) {
    if (!source.is_option) dropped += std::erase_if(source.jumps, is_past_end);
  }
  if (dropped > 0) forget_built_in_name(arguments);
  return dropped > 0;
}

void GameDraft::blame_source(const Jump& jump, const std::string& fault) const {
  std::string blamed = fault;
  for (const Source& source : sources_) {
    const auto found = std::ranges::find(source.jumps, jump, &WrittenJump::jump);
    if (found == source.jumps.end()) continue;
    blamed = line_place(source.name, found->line) + ": " +
             (source.is_file ? in_terms_of_a_file(fault) : fault);
  }
  throw InputError(blamed);
}

void GameDraft::blame_setting(const InputError& error, std::optional<Square> square) const {
  const auto found = places_.find(error.option());
  if (found == places_.end()) throw InputError(reason(error));
  const auto& [file, line, lines] = found->second;
  const std::uint32_t blamed = square && lines.contains(*square) ? lines.at(*square) : line;
  fail("{}: {}", line_place(file, blamed), in_terms_of_a_file(reason(error)));
}

Game GameDraft::finish(const Context& context) && {
  for (const Source& source : sources_) {
    for (const WrittenJump& written : source.jumps) game_.jumps.push_back(written.jump);
  }
  try {
    Game game = Board(game_).game();
    warn_of(notes_, context);
    return game;
  } catch (const JumpError& error) {
    blame_source(error.jump(), reason(error));
  } catch (const SquareError& error) {
    blame_setting(error, error.square());
  } catch (const InputError& error) {
    blame_setting(error, std::nullopt);
  }
}

Game Game::load(const std::filesystem::path& file, const Context& context) {
  return GameDraft::from_file(file).finish(context);
}

Game Game::parse(std::string_view text, GameFormat format, const Context& context) {
  return GameDraft(text, format, "the game's text").finish(context);
}

}  // namespace ladders
