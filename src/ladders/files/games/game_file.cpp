// A draft from a file: its form, and the keys of a document.

#include "ladders/files/games/game_draft.hpp"
#include "ladders/files/text/documents.hpp"
#include "ladders/files/text/text_file.hpp"
#include "ladders/rules/settings/built_in.hpp"
#include "ladders/rules/settings/settings.hpp"

namespace ladders {
namespace {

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

void check_format(const Node& format, const std::string& file) {
  const std::string text = format.kind == Node::Kind::scalar ? text_in(format) : "";
  if (const auto number = parse_whole(text); number >= 1 && number <= game_file_format) return;
  fail(
      "{}: the file has format {}, and this version reads formats up to {}; upgrade Ladders, or "
      "correct "
      "the number",
      line_place(file, format.line), in_quotes(text), game_file_format);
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
    fail("{}: the key {} is not known; {}", line_place(file, value.line), in_quotes(value.key),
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

void GameDraft::read_keys(const Node& map, const std::string& file, bool is_section,
                          Arguments& settings) {
  if (map.kind != Node::Kind::map)
    fail("{}: expected keys with values, such as squares, ladders or dice",
         line_place(file, map.line));
  // A newer format may have keys that this version does not know, and that is the thing to say.
  for (const Node& child : map.children) {
    if (normal_key(child.key) != "format") continue;
    check_format(child, file);
    has_format_ = true;
  }
  for (const Node& child : map.children) {
    const std::string key = normal_key(child.key);
    const std::string place = line_place(file, child.line);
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

Game Game::load(const std::filesystem::path& file, const Context& context) {
  return GameDraft::from_file(file).finish(context);
}

Game Game::parse(std::string_view text, GameFormat format, const Context& context) {
  return GameDraft(text, format, "the game's text").finish(context);
}

}  // namespace ladders
