#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"

namespace ladders {

/// A TOML or JSON document, or an option, in one form. Repeated keys are all kept.
struct Node {
  enum class Kind { null, scalar, list, map };

  Kind kind = Kind::null;
  /// A string, a number or a truth value, as text.
  std::string text;
  std::vector<Node> children;
  /// Its key in the map that holds it.
  std::string key;
  /// 0 where it is not known.
  std::uint32_t line = 0;
};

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
