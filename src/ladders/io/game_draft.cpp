#include "ladders/io/game_draft.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "ladders/game/board.hpp"
#include "ladders/game/built_in.hpp"
#include "ladders/game/check.hpp"
#include "ladders/io/game_settings.hpp"
#include "ladders/io/text_file.hpp"

namespace ladders {
namespace {

constexpr auto jump_keys = word_list("jumps", "ladders", "snakes");

std::string normal_key(std::string_view key) {
  std::string normal = lowercase(trim(key));
  std::ranges::replace_if(
      normal, [](char c) { return c == '-' || c == ' '; }, '_');
  return normal;
}

/// JSON has no line numbers, so there the key says where.
std::string place_in(const std::string& name, const Node& node) {
  return node.line > 0 || node.key.empty() ? line_place(name, node.line)
                                           : fmt::format("{}, key {}", name, in_quotes(node.key));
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

GameDraft::GameDraft(Game game) : game_(std::move(game)) {
  Source& source = sources_.emplace_back(
      Source{game_.name.empty() ? "the game" : fmt::format("the game {}", in_quotes(game_.name))});
  for (const Jump jump : std::exchange(game_.jumps, {})) source.jumps.push_back({jump});
}

GameDraft::GameDraft(std::string_view bytes, GameFormat format, const std::string& name) {
  const auto text = as_text(bytes, name);
  if (format == GameFormat::table) {
    sources_.push_back({name, parse_jump_table(text, name)});
    return;
  }
  const Node root = format == GameFormat::toml ? parse_toml(text, name) : parse_json(text, name);
  if (is_bare_jumps(root)) {
    add_jumps(root, JumpKind::either, name);
  } else {
    read_settings(game_in(root), name, false);
  }
}

GameDraft GameDraft::from_file(const std::filesystem::path& file,
                               std::optional<GameFormat> format) {
  const std::string extension = extension_of(file);
  const bool is_table = extension == ".csv" || extension == ".tsv" || extension == ".txt";
  const auto by_extension = is_table               ? GameFormat::table
                            : extension == ".json" ? GameFormat::json
                                                   : GameFormat::toml;
  return {read_bytes(file), format.value_or(by_extension), printable(file.string())};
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

void GameDraft::read_settings(const Node& map, const std::string& name, bool is_rules) {
  if (map.kind != Node::Kind::map)
    fail("{}: expected keys with values, such as squares, ladders or dice", place_in(name, map));
  // A newer format may have keys that this version does not know, and that is the thing to say.
  for (const Node& child : map.children) {
    if (normal_key(child.key) != "format" || parse_whole(child.text) == game_file_format) continue;
    fail(
        "{}: the file has format {}, and this version reads format {}; upgrade Ladders, or correct "
        "the number",
        place_in(name, child), in_quotes(child.text), game_file_format);
  }
  for (const Node& child : map.children) {
    const std::string key = normal_key(child.key);
    const std::string place = place_in(name, child);
    if (!places_.emplace(key, place).second)
      fail("{}: {} is given twice; keep one", place, in_quotes(key));
    if (std::ranges::count(jump_keys, key) > 0) {
      add_jumps(child, kind_named(key), name);
    } else if (key == "rules" && !is_rules) {
      if (child.kind != Node::Kind::null) read_settings(child, name, true);
    } else if (key != "format") {
      set(key, child, place);
    }
  }
}

void GameDraft::set(const std::string& key, const Node& value, const std::string& place) {
  const auto settings = game_settings();
  const auto setting = std::ranges::find(settings, key, &GameSetting::key);
  if (setting == settings.end()) {
    std::vector<std::string_view> known{"format", "rules", "jumps", "ladders", "snakes"};
    for (const GameSetting& other : settings) known.push_back(other.key);
    fail("{}: the key {} is not known; {}", place, in_quotes(value.key),
         parse_whole(key) ? "put jumps under [ladders] or [snakes]" : suggestion(key, known));
  }
  places_[key] = place;
  if (value.kind != Node::Kind::null) at_place(place, [&] { setting->apply(game_, value); });
}

void GameDraft::add_jumps(const Node& value, JumpKind kind, const std::string& name) {
  Source& source = sources_.emplace_back(Source{name});
  if (value.kind == Node::Kind::scalar) {
    at_place(place_in(name, value), [&] {
      source.jumps = parse_pasted_jumps(value.text);
      for (WrittenJump& written : source.jumps) {
        written.line = value.line;
        check_direction(written.jump, kind);
      }
    });
  }
  for (const Node& item : value.children) {
    source.jumps.push_back(
        {at_place(place_in(name, item),
                  [&] { return jump_in(item, value.kind == Node::Kind::map, kind); }),
         item.line});
  }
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

void GameDraft::apply(const Arguments& arguments) {
  const auto option = [&](std::string_view name) {
    return Node{.kind = Node::Kind::scalar, .text = arguments.text(name).value_or("")};
  };
  for (const GameSetting& setting : game_settings()) {
    if (const auto name = dashed(setting.key); arguments.has(name))
      set(std::string(setting.key), option(name), mention(setting.key));
  }
  if (std::ranges::any_of(jump_keys, [&](auto key) { return arguments.has(key); })) {
    sources_.clear();
    if (std::ranges::count(built_in_names, game_.name) > 0 && !arguments.has("name"))
      game_.name.clear();
    for (const auto key : jump_keys) add_jumps(option(key), kind_named(key), mention(key));
  }
  if (const auto squares = arguments.read("remove-jumps", small_numbers)) remove_jumps(*squares);
  if (!arguments.has("add-jumps")) return;
  std::map<Square, Square> present;
  for (const Source& source : sources_) {
    for (const WrittenJump& written : source.jumps) present[written.jump.from] = written.jump.to;
  }
  add_jumps(option("add-jumps"), JumpKind::either, mention("add_jumps"));
  for (const WrittenJump& written : sources_.back().jumps) {
    const Square from = written.jump.from;
    if (present.contains(from))
      fail(
          "`add_jumps`: square {0} already has a jump, to {1}; take it away first with "
          "`remove_jumps={0}`",
          from, present[from]);
  }
}

std::string GameDraft::place_of(const Jump& jump) const {
  std::string place;
  for (const Source& source : sources_) {
    const auto found = std::ranges::find(source.jumps, jump, &WrittenJump::jump);
    if (found != source.jumps.end()) place = line_place(source.name, found->line);
  }
  return place;
}

Game GameDraft::finish() && {
  for (const Source& source : sources_) {
    for (const WrittenJump& written : source.jumps) game_.jumps.push_back(written.jump);
  }
  try {
    return Board(game_).game();
  } catch (const GameError& error) {
    if (const auto jump = error.jump()) fail("{}: {}", place_of(*jump), reason(error));
    const auto place = places_.find(error.setting());
    if (place == places_.end()) throw;
    fail("{}: {}", place->second, reason(error));
  }
}

Game Game::load(const std::filesystem::path& file) { return GameDraft::from_file(file).finish(); }

Game Game::parse(std::string_view text, GameFormat format) {
  return GameDraft(text, format, "the game's text").finish();
}

}  // namespace ladders
