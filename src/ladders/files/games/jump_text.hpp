#pragma once

// Jumps as people write them down: pasted from a program, in a document, or as a table.

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "ladders/base/values/node.hpp"
#include "ladders/base/words/notes.hpp"
#include "ladders/files/text/vocabulary.hpp"
#include "ladders/game.hpp"

namespace ladders {

/// A jump, and the line of its file; 0 where there is none.
struct WrittenJump {
  Jump jump;
  std::uint32_t line = 0;
};

enum class JumpKind { either, ladder, snake };

/// The kind that a name such as `Ladder`, `chute` or `snake_head` stands for, if any.
JumpKind kind_named(std::string_view name);
/// Throws `InputError` for a ladder that goes down or a snake that goes up.
void check_direction(Jump jump, JumpKind kind);

/// Which two of some keys, or columns, hold the squares of a jump.
class NamedEnds {
 public:
  /// Nothing if no two do. Throws `InputError` if more do.
  static std::optional<NamedEnds> among(const std::vector<std::string>& names);

  /// Their places among the names.
  std::array<std::size_t, 2> places{};
  /// From the squares in those places. Which of `top` and `bottom` comes first depends on the kind.
  Jump jump(Square first, Square second, JumpKind kind) const;
  bool depends_on_kind() const { return terms_[0] != Term::from && terms_[1] != Term::to; }

 private:
  std::array<Term, 2> terms_{};
  /// As the names themselves say.
  JumpKind kind_ = JumpKind::either;
};

// These four take the kind that the jumps are said to be of, and check their directions by it.

/// The jump in a map of two named ends and perhaps a kind. A chance is refused, and any other key
/// is left with a note.
Jump jump_with_named_ends(const Node& map, JumpKind kind, Notes& notes);
/// The jump in an entry of a map from first squares to last ones.
Jump jump_in_entry(const Node& entry, JumpKind kind);
/// The jump in an item of a list: a pair, or a map of named ends. Text may hold several.
std::vector<WrittenJump> jumps_in_item(const Node& item, JumpKind kind, Notes& notes);
/// Reads Python or JSON dicts, lists of pairs, `1:38,16:6`, `1,38 16,6` or `1 to 38, 16 to 6`.
std::vector<WrittenJump> parse_pasted_jumps(std::string_view text, JumpKind kind, Notes& notes);

/// Reads one jump a line, with or without a header.
std::vector<WrittenJump> parse_jump_table(std::string_view text, std::string_view name,
                                          Notes& notes);
/// For a file that holds nothing, as when the program that was to write it failed.
[[noreturn]] void refuse_empty_game(std::string_view name);
/// For a count or a setting that stands among jumps.
[[noreturn]] void refuse_setting_among_jumps(std::string_view text);

}  // namespace ladders
