// The options that change a draft.

#include <set>

#include "ladders/files/games/game_draft.hpp"
#include "ladders/rules/settings/built_in.hpp"
#include "ladders/rules/settings/settings.hpp"

namespace ladders {
namespace {

std::vector<Option> settings_options(bool rules) {
  std::vector<Option> options;
  for (const Setting& setting : game_settings()) {
    if (setting.is_rule == rules) options.push_back(setting.option);
  }
  return options;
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

}  // namespace ladders
