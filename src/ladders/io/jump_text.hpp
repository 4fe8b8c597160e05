#pragma once

// Jumps as people write them down: pasted from a program, in a document, or as a table.

#include <optional>
#include <string_view>
#include <vector>

#include "ladders/base/node.hpp"
#include "ladders/game.hpp"

namespace ladders {

/// A jump, and the line of its file; 0 where there is none.
struct WrittenJump {
  Jump jump;
  std::uint32_t line = 0;
};

enum class JumpKind { either, ladder, snake };

/// The kind that a word such as `Ladder` or `chute` names, if any.
JumpKind kind_named(std::string_view word);
/// 0 if a column or key with this name holds a jump's first square, 1 if its last.
std::optional<int> end_named(std::string_view word);
/// Throws `InputError` for a ladder that goes down or a snake that goes up.
void check_direction(Jump jump, JumpKind kind);

/// The jump in a map of `from`, `to` and perhaps `kind`, in any order.
Jump jump_with_named_ends(const Node& map);
/// The jump in an entry of a map from first squares to last ones.
Jump jump_in_entry(const Node& entry);
/// The jump in an item of a list: a pair, or a map of named ends. Text may hold several.
std::vector<WrittenJump> jumps_in_item(const Node& item);

/// Reads a Python or JSON dict, a list of pairs, `1:38,16:6` or `1->38 16->6`.
std::vector<WrittenJump> parse_pasted_jumps(std::string_view text);
/// Reads one jump a line, with or without a header.
std::vector<WrittenJump> parse_jump_table(std::string_view text, std::string_view name);

}  // namespace ladders
