#include "ladders/files/games/game_draft.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "ladders/files/text/text_file.hpp"
#include "ladders/rules/board/board.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/rules/settings/settings.hpp"

namespace ladders {
namespace {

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

}  // namespace

GameDraft::GameDraft(Game game) : game_(std::move(game)) {
  Source& source = sources_.emplace_back(
      Source{game_.name.empty() ? "the game" : fmt::format("the game {}", in_quotes(game_.name))});
  for (const Jump jump : std::exchange(game_.jumps, {})) source.jumps.push_back({jump});
}

void GameDraft::set_all(const Arguments& given, const std::string& file) {
  for (const Setting& setting : game_settings()) {
    const std::string key(setting.option.name);
    const Node* const value = given.find(key);
    if (value == nullptr) continue;
    const auto read = [&] { setting.read(game_, *value); };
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
  if (game_.shape && !game_.paths.empty() && !given.has("shape")) game_.shape.reset();
  if (const Node* const dice = given.find("dice");
      dice != nullptr && dice->kind != Node::Kind::null && game_.rules.cards)
    blame_setting(InputError(message("`cards` take the place of `dice`; keep one of the two")),
                  std::nullopt);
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
           line_place(source.name, item.line), in_quotes(item.key));
    } else {
      add(item, [&] { return std::array{WrittenJump{jump_in_entry(item, kind)}}; });
    }
  }
  sources_.push_back(std::move(source));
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

}  // namespace ladders
