#pragma once

#include <string>
#include <string_view>

#include "ladders/base/values/node.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"

namespace ladders {

[[noreturn]] inline void refuse_nesting(std::string_view place) {
  fail(
      "{}: this is nested more than {} deep, which no game file is; check that it is the right "
      "file",
      place, limits::nesting);
}

/// Both throw `InputError`, with `name` and the line.
Node parse_toml(std::string_view text, std::string_view name);
Node parse_json(std::string_view text, std::string_view name);

/// A string in quotes, as JSON and TOML both read it.
std::string json_string(std::string_view text);

}  // namespace ladders
