#pragma once

#include <optional>

#include "ladders/context.hpp"

namespace ladders {

/// How a result's text suits the front end that shows it.
struct TextStyle {
  bool use_color = false;
  Spelling spelling = Spelling::command_line;
  /// As in `WriteOptions`.
  std::optional<int> digits;
  bool details = false;
  /// Whether the user named the parts or the rows of the result, so that none is left out.
  bool is_selection = false;
};

}  // namespace ladders
