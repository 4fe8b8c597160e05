#include <array>

#include "ladders/base/node_values.hpp"
#include "ladders/io/jump_text.hpp"

namespace ladders {

Jump jump_with_named_ends(const Node& map) {
  std::array<std::optional<Square>, 2> ends;
  JumpKind kind = JumpKind::either;
  for (const Node& field : map.children) {
    if (const auto end = end_named(field.key)) {
      if (ends.at(*end)) fail("{} is given twice in one jump; keep one", in_quotes(field.key));
      ends.at(*end) = small_in(field);
    } else {
      choose(field.key, word_list("from", "to", "kind"));
      kind = kind_named(text_in(field));
    }
  }
  if (!ends[0] || !ends[1]) fail("a jump needs both 'from' and 'to'; add the missing one");
  check_direction({*ends[0], *ends[1]}, kind);
  return {*ends[0], *ends[1]};
}

Jump jump_in_entry(const Node& entry) { return {small_number(entry.key), small_in(entry)}; }

std::vector<WrittenJump> jumps_in_item(const Node& item) {
  if (item.kind == Node::Kind::map) return {{jump_with_named_ends(item)}};
  if (item.kind == Node::Kind::scalar && std::holds_alternative<std::string>(item.scalar))
    return parse_pasted_jumps(text_in(item));
  if (item.children.size() != 2)
    fail("each jump in a list must be a pair of squares, as in [[1, 38], [16, 6]]");
  return {{{small_in(item.children[0]), small_in(item.children[1])}}};
}

}  // namespace ladders
