#include "ladders/rules/settings/groups.hpp"

#include <set>

#include "ladders/base/values/sorting.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/settings/effect.hpp"
#include "ladders/rules/settings/setting_access.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

std::string normal_group_name(std::string_view name) { return lowercase(with_single_spaces(name)); }

Node groups_in_text(const std::string& text) {
  Node map{.kind = Node::Kind::map};
  for (const auto part : split(text, ";\n")) {
    const auto colon = part.find_first_of(":=");
    if (colon == std::string_view::npos)
      fail("{} has no name; write each group as in 'red: 1, 4; blue: 2, 5'", in_quotes(part));
    map.children.emplace_back(Node::of(std::string(part.substr(colon + 1)))).key =
        part.substr(0, colon);
  }
  return map;
}

/// Whether an effect could name a group so.
bool is_group_name(const std::string& name) {
  if (std::ssize(name) > limits::group_name_bytes || printable(name) != name ||
      name.find_first_of(";=") != std::string::npos)
    return false;
  try {
    return Effect("next " + name).only_action().group == name;
  } catch (const InputError&) {
    return false;
  }
}

void check_colours(Game& game) {
  if (std::ssize(game.colours) > game.squares - first_square(game))
    fail("`colours`: there are more of them than squares to paint; use fewer, or set `squares`");
  for (std::string& colour : game.colours) {
    colour = colour_names.at(at_place(
        mention("colours"), [&] { return choose(normal_group_name(colour), colour_names); }));
    if (game.groups.contains(colour))
      fail("`colours`: {} is one of the `groups` too; keep one of the two", in_quotes(colour));
  }
}

}  // namespace

Groups all_groups(const Game& game) {
  Groups groups = game.groups;
  for (Square square = first_square(game); !game.colours.empty() && square < game.squares; ++square)
    groups[game.colours[(square - first_square(game)) % game.colours.size()]].push_back(square);
  return groups;
}

void read_groups(Game& game, const Node& value) {
  if (value.kind == Node::Kind::null) return game.groups.clear();
  if (value.kind == Node::Kind::scalar) return read_groups(game, groups_in_text(text_in(value)));
  if (value.kind != Node::Kind::map) fail("expected names with squares for each, not a list");
  std::set<std::string> given;
  for (const Node& entry : value.children) {
    const std::string name = normal_group_name(entry.key);
    try {
      if (!given.insert(name).second) fail("it is given twice; keep one");
      if (entry.kind == Node::Kind::list && entry.children.empty())
        fail("it has no squares; list some");
      game.groups[name] = entry.kind == Node::Kind::null ? std::vector<int>() : smalls_in(entry);
      if (game.groups[name].empty()) game.groups.erase(name);
    } catch (const InputError& error) {
      throw LineError(fmt::format("{}: {}", in_quotes(name), reason(error)), entry.line);
    }
  }
}

Node written_groups(const Game& game) {
  Node map{.kind = game.groups.empty() ? Node::Kind::null : Node::Kind::map};
  for (const auto& [name, squares] : game.groups)
    map.children.emplace_back(setting_access::node_of(squares)).key = name;
  return map;
}

void check_groups(Game& game) {
  for (auto& [written, squares] : std::exchange(game.groups, {})) {
    const std::string name = normal_group_name(written);
    if (!is_group_name(name))
      fail("`groups`: no effect could name {}; use a word or two, such as 'light blue'",
           in_quotes(written));
    sort_uniquely(squares);
    if (squares.empty() || squares.front() < 0 || squares.back() > last_square(game))
      fail("`groups`: {} must list squares from 0 to {}; change it, or set `squares`",
           in_quotes(name), last_square(game));
    if (!game.groups.emplace(name, std::move(squares)).second)
      fail("`groups`: {} is given twice; keep one", in_quotes(name));
  }
  check_colours(game);
}

}  // namespace ladders
