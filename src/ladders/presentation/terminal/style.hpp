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
};

}  // namespace ladders
