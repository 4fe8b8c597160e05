#include "ladders/rules/settings/setting_access.hpp"

#include <set>

#include "ladders/base/work/limits.hpp"
#include "ladders/rules/settings/check.hpp"

namespace ladders::setting_access {
namespace {

/// Where the square ends in text such as `12: back 3`; nothing if it does not begin with one.
std::optional<std::size_t> end_of_square(std::string_view text) {
  const auto colon = text.substr(0, 100).find_first_of(":=");
  if (colon == std::string_view::npos || !parse_whole(trim(text.substr(0, colon))))
    return std::nullopt;
  return colon;
}

/// The map that text such as `12: back 3; 17: miss 1` stands for. A semicolon that no square
/// follows is a part of the entry before it.
Node map_in_text(const Node& node) {
  const std::string whole = text_in(node);
  Node map{.kind = Node::Kind::map};
  for (const auto part : split(whole, ";\n")) {
    if (const auto colon = end_of_square(part)) {
      Node& entry = map.children.emplace_back(Node::of(std::string(trim(part.substr(*colon + 1)))));
      entry.key = trim(part.substr(0, *colon));
      entry.line = node.line;
    } else if (!map.children.empty()) {
      std::get<std::string>(map.children.back().scalar).append("; ").append(part);
    } else {
      fail("{} does not begin with a square; write each as in '12: ...; 17: ...'", in_quotes(part));
    }
  }
  return map;
}

/// Sets each square of `items` that is given to `parse(entry)`.
template <class Item, class Parse>
void read_by_square(std::map<Square, Item>& items, const Node& value, const Parse& parse) {
  if (value.kind == Node::Kind::scalar) return read_by_square(items, map_in_text(value), parse);
  if (value.kind != Node::Kind::map) fail("expected squares with a value for each, not a list");
  std::set<Square> given;
  for (const Node& entry : value.children) {
    if (!parse_whole(entry.key))
      throw LineError(
          fmt::format("{} is not a square; give only squares here", in_quotes(entry.key)),
          entry.line);
    try {
      const Square square = small_number(entry.key);
      if (!given.insert(square).second) fail("it is given twice; keep one");
      const bool is_cleared = entry.kind == Node::Kind::null ||
                              (entry.kind == Node::Kind::scalar && trim(text_in(entry)).empty());
      if (is_cleared) {
        items.erase(square);
      } else {
        items.insert_or_assign(square, parse(entry));
      }
    } catch (const InputError& error) {
      throw LineError(fmt::format("square {}: {}", printable(entry.key), reason(error)),
                      entry.line);
    }
  }
}

}  // namespace

void read_into(std::map<Square, std::string>& texts, const Node& value) {
  read_by_square(texts, value, text_in);
}

void read_into(std::map<Square, Dice>& dice, const Node& value) {
  // A few words can stand for thousands of faces, so the limit is checked as they are read.
  std::int64_t faces = 0;
  read_by_square(dice, value, [&](const Node& entry) {
    Dice read = dice_in(entry);
    faces += count_faces(read);
    require_faces_on_squares(faces);
    return read;
  });
}

void read_into(std::vector<std::string>& paths, const Node& value) {
  if (value.kind == Node::Kind::map) fail("expected a list, with the text of each path");
  paths.clear();
  for (const Node& item : value.children) paths.push_back(text_in(item));
  if (value.kind == Node::Kind::list) return;
  const std::string text = text_in(value);
  for (const auto path : split(text, text.find_first_of(";\n") == std::string::npos ? "," : ";\n"))
    paths.emplace_back(path);
}

}  // namespace ladders::setting_access
