#pragma once

#include "ladders/base/numbers/exact_algebra.hpp"
#include "ladders/front/api/plot.hpp"
#include "support/games.hpp"

namespace ladders::testing {

inline Picture picture_of(const Game& game, const PlotOptions& options) {
  Work work;
  return draw_plot(game, options, work);
}

/// Those up to `last` that this build can draw.
inline std::vector<PlotKind> kinds_up_to(PlotKind last) {
  std::vector<PlotKind> kinds;
  for (int kind = 0; kind <= static_cast<int>(last); ++kind)
    kinds.push_back(static_cast<PlotKind>(kind));
  if (!has_exact_algebra()) std::erase(kinds, PlotKind::spectrum);
  return kinds;
}

template <class Kind>
std::vector<Kind> shapes_of(const Picture& picture) {
  std::vector<Kind> found;
  for (const Drawable& shape : picture.shapes) {
    if (const auto* one = std::get_if<Kind>(&shape)) found.push_back(*one);
  }
  return found;
}

inline Box box_of(const Picture& picture, Square square) {
  for (const Rectangle& shape : shapes_of<Rectangle>(picture)) {
    if (shape.id == "square-" + std::to_string(square)) return shape.box;
  }
  throw std::out_of_range("no such square");
}

inline void expect_clear_labels(const Picture& picture) {
  const auto labels = shapes_of<Label>(picture);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const Box a = extent_of(labels[i]);
    EXPECT_TRUE(a.x >= 0 && a.y >= 0 && a.right() <= picture.width && a.bottom() <= picture.height)
        << labels[i].text;
    for (std::size_t j = 0; j < i; ++j) {
      const Box b = extent_of(labels[j]);
      EXPECT_FALSE(a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom())
          << labels[i].text << " and " << labels[j].text;
    }
  }
}

/// All the words of a picture, as if on one line.
inline std::string words_in(const Picture& picture) {
  std::string words;
  for (const Label& label : shapes_of<Label>(picture)) words += label.text + ' ';
  return words;
}

}  // namespace ladders::testing
