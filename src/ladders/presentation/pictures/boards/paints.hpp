#pragma once

#include "ladders/presentation/pictures/picture.hpp"

namespace ladders {

/// How a group that is named for a colour looks. Its sign tells it from the others in black and
/// white, and to people who are colour blind.
struct GroupPaint {
  /// Light enough for black to be read on.
  Color fill;
  /// In the plural.
  const char* sign_name;
  /// Round the origin, and about 1 from it.
  std::vector<Point> sign;

  void add_sign(Picture& picture, Point centre, double radius) const;
};

/// Null if the name is no colour's.
const GroupPaint* paint_named(std::string_view group);

}  // namespace ladders
