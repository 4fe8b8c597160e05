// toml++ 3.3 asserts, or under NDEBUG assumes, that a table's name begins well, which `[=` does
// not. With both turned off it goes on to report the error.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <algorithm>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/io/node.hpp"
#include "ladders/io/text_file.hpp"

namespace ladders {
namespace {

/// The parser limits the nesting of brackets, but would overflow the stack on a key of very many
/// parts.
void check_dotted_keys(std::string_view text, std::string_view name) {
  constexpr int most_dots = 1024;
  int dots = 0;
  std::size_t line = 1;
  for (const char c : text) {
    line += c == '\n' ? 1 : 0;
    dots = c == '\n' || c == ',' ? 0 : dots + (c == '.' ? 1 : 0);
    if (dots > most_dots) refuse_nesting(line_place(name, line));
  }
}

Node convert(const toml::node& source, std::string_view name, int depth) {
  Node node{.kind = Node::Kind::scalar, .line = source.source().begin.line};
  if (depth > limits::nesting) refuse_nesting(line_place(name, node.line));
  if (const auto* table = source.as_table()) {
    node.kind = Node::Kind::map;
    for (const auto& [key, value] : *table)
      node.children.emplace_back(convert(value, name, depth + 1)).key = key.str();
    std::ranges::stable_sort(node.children, {}, &Node::line);
  } else if (const auto* array = source.as_array()) {
    node.kind = Node::Kind::list;
    for (const auto& value : *array) node.children.push_back(convert(value, name, depth + 1));
  } else if (const auto* text = source.as_string()) {
    node.text = text->get();
  } else if (const auto* whole_value = source.as_integer()) {
    node.text = fmt::to_string(whole_value->get());
  } else if (const auto* real = source.as_floating_point()) {
    node.text = fmt::to_string(real->get());
  } else if (const auto* truth = source.as_boolean()) {
    node.text = fmt::to_string(truth->get());
  } else {
    fail("{}: a date or time means nothing here; put the value in quotes",
         line_place(name, node.line));
  }
  return node;
}

}  // namespace

Node parse_toml(std::string_view text, std::string_view name) {
  check_dotted_keys(text, name);
  try {
    return convert(toml::parse(text), name, 0);
  } catch (const toml::parse_error& error) {
    const bool is_other_format =
        trim(text).starts_with('{') || text.find('=') == std::string_view::npos;
    fail("{}: this is not valid TOML ({}); {}", line_place(name, error.source().begin.line),
         printable(error.description()),
         is_other_format ? "for JSON or a table, say so with --input-format"
                         : "write each key once, as in dice = \"2d6\" or 1 = 38");
  }
}

}  // namespace ladders
