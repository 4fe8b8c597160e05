#pragma once

#include "ladders/context.hpp"

namespace ladders {

/// How a result's text suits the front end that shows it.
struct TextStyle {
  bool use_color = false;
  Spelling spelling = Spelling::command_line;
};

}  // namespace ladders
