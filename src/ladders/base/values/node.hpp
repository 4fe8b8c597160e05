#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "ladders/context.hpp"

namespace ladders {

/// A value as a user gave it: in a TOML or JSON document, in Python or on the command line.
/// Repeated keys are all kept.
struct Node {
  enum class Kind { null, scalar, list, map };
  using Scalar = std::variant<std::string, bool, std::int64_t, double>;

  static Node of(Scalar value) { return {.kind = Kind::scalar, .scalar = std::move(value)}; }

  Kind kind = Kind::null;
  /// In its file; 0 if it has none.
  std::uint32_t line = 0;
  Scalar scalar;
  /// The items of a list, or the entries of a map.
  std::vector<Node> children;
  /// Its key in the map that holds it.
  std::string key;
};

/// A fault in one part of a `Node`, so that a reader can give that part's line.
class LineError : public InputError {
 public:
  LineError(const std::string& message, std::uint32_t line) : InputError(message), line_(line) {}

  std::uint32_t line() const { return line_; }

 private:
  std::uint32_t line_;
};

}  // namespace ladders
