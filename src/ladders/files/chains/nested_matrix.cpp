// A matrix as an object of objects: by the state before a step, and then by the state after it.

#include <set>

#include "ladders/base/values/node_values.hpp"
#include "ladders/files/chains/chain_file.hpp"
#include "ladders/files/chains/named_states.hpp"

namespace ladders {

ChainDraft draft_of_nested(const Node& matrix, const std::string& name) {
  ChainDraft draft{.name = name, .empty_rows = EmptyRows::noted};
  NamedStates state_of(draft);
  const auto at_node = [&](const Node& node, const auto& body) {
    at_place(node.line == 0 ? name : line_place(name, node.line), body);
  };
  for (const Node& row : matrix.children) {
    at_node(row, [&] {
      if (row.kind != Node::Kind::map)
        fail(
            "{} has no object of its own; give each state its chances, as in {{\"a\": {{\"a\": "
            "0.9, \"b\": 0.1}}}}",
            in_quotes(row.key));
      if (const std::size_t known = draft.state_count; state_of(row.key) < known)
        fail("the state {} is given twice; keep one", in_quotes(row.key));
    });
  }
  for (const Node& row : matrix.children) {
    const State from = state_of(row.key);
    std::set<State> given;
    for (const Node& entry : row.children) {
      at_node(entry, [&] {
        const State to = state_of(entry.key);
        if (!given.insert(to).second)
          fail("the step from {} to {} is given twice; keep one", in_quotes(row.key),
               in_quotes(entry.key));
        if (entry.kind != Node::Kind::null) draft.entries.add(from, to, text_in(entry));
      });
    }
  }
  return draft;
}

}  // namespace ladders
