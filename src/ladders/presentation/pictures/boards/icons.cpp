#include "ladders/presentation/pictures/boards/icons.hpp"

#include <cmath>
#include <numbers>

#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

using Verb = EffectAction::Verb;

/// Draws in white on a badge, in units of its radius from its centre.
struct BadgePen {
  Picture& picture;
  Point centre;
  double radius;

  void path(std::vector<Point> points, const Paint& paint) const {
    for (Point& point : points) point = centre + point * radius;
    picture.add(Path{std::move(points), paint});
  }
  void line(std::vector<Point> points, double width = 0.2) const {
    path(std::move(points), stroked(colors::white, width * radius));
  }
  void shape(std::vector<Point> points) const { path(std::move(points), filled(colors::white)); }
  /// Angles are in turns, clockwise from the right.
  void arc(Point middle, double size, double from, double to) const {
    constexpr int steps = 20;
    std::vector<Point> points;
    for (int step = 0; step <= steps; ++step) {
      const double angle = 2 * std::numbers::pi * (from + (to - from) * step / steps);
      points.push_back(middle + Point{std::cos(angle), std::sin(angle)} * size);
    }
    line(std::move(points), 0.18);
  }
  void word(std::string text) const {
    picture.add(Label{.place = centre,
                      .text = std::move(text),
                      .size = 1.1 * radius,
                      .anchor = Anchor::middle,
                      .color = colors::white,
                      .is_bold = true});
  }
};

void draw_arrow(const BadgePen& pen, double direction) {
  pen.line({{-0.5 * direction, 0}, {0.2 * direction, 0}}, 0.24);
  pen.shape({{0.05 * direction, -0.45}, {0.65 * direction, 0}, {0.05 * direction, 0.45}});
}

void draw_action(const BadgePen& pen, const EffectAction& action) {
  // A number fits if it has one digit, and is large enough to read.
  const bool shows_number = action.amount < 10 && 1.1 * pen.radius >= least_page_text;
  switch (action.verb) {
    case Verb::forward:
      return shows_number ? pen.word(fmt::format("+{}", action.amount)) : draw_arrow(pen, 1);
    case Verb::back:
      return shows_number ? pen.word(fmt::format("−{}", action.amount)) : draw_arrow(pen, -1);
    case Verb::go:
      // A flag, for a place to go to.
      pen.line({{-0.35, 0.55}, {-0.35, -0.55}}, 0.16);
      return pen.shape({{-0.35, -0.6}, {0.6, -0.25}, {-0.35, 0.1}});
    case Verb::repeat:
      for (const double x : {-0.45, 0.08}) pen.line({{x, -0.42}, {x + 0.42, 0}, {x, 0.42}});
      return;
    case Verb::miss:
      for (const double x : {-0.25, 0.25}) pen.line({{x, -0.4}, {x, 0.4}}, 0.26);
      return;
    case Verb::again:
      pen.arc({0, 0.04}, 0.48, -0.04, 0.76);
      return pen.shape({{-0.04, -0.78}, {0.44, -0.44}, {-0.04, -0.1}});
    case Verb::hold:
      pen.arc({0, -0.2}, 0.3, 0.42, 1.08);
      return pen.shape({{-0.48, -0.1}, {0.48, -0.1}, {0.48, 0.55}, {-0.48, 0.55}});
    case Verb::jail:
      for (const double along : {-0.4, 0.0, 0.4}) pen.line({{along, -0.5}, {along, 0.5}}, 0.14);
      for (const double y : {-0.5, 0.5}) pen.line({{-0.5, y}, {0.5, y}}, 0.14);
      return;
    case Verb::next:
      pen.shape({{-0.45, -0.45}, {0.25, 0}, {-0.45, 0.45}});
      return pen.line({{0.4, -0.4}, {0.4, 0.4}}, 0.18);
    case Verb::stay:
      return pen.arc({0, 0}, 0.3, 0, 1);
  }
}

}  // namespace

Color color_of(const Effect& effect) {
  // Dark enough for white to be read on.
  constexpr Color helps{0x00795a};
  constexpr Color hinders{0xb84a00};
  constexpr Color either{0x7b3f98};
  if (effect.is_drawn() || effect.can(Verb::go) || effect.can(Verb::stay)) return either;
  if (effect.can(Verb::hold) || effect.can(Verb::jail)) return {0x3b4654};
  return effect.can(Verb::back) || effect.can(Verb::miss) ? hinders : helps;
}

void add_effect_icon(Picture& picture, const Effect& effect, Point centre, double radius) {
  picture.add(Circle{centre, radius, {color_of(effect), colors::white, 0.08 * radius}});
  const BadgePen pen{picture, centre, radius};
  if (!effect.is_drawn()) return draw_action(pen, effect.only_action());
  if (effect.is_choice()) {
    // A fork in the road.
    pen.line({{0, 0.58}, {0, 0.05}, {-0.42, -0.45}}, 0.18);
    return pen.line({{0, 0.05}, {0.42, -0.45}}, 0.18);
  }
  // A question mark.
  pen.arc({0, -0.27}, 0.3, 0.5, 1.25);
  pen.line({{0, 0.03}, {0, 0.2}}, 0.18);
  picture.add(Circle{centre + Point{0, 0.54} * radius, 0.13 * radius, filled(colors::white)});
}

void add_dice_icon(Picture& picture, Point centre, double radius) {
  constexpr double side = 0.78;
  BadgePen{picture, centre, radius}.path(
      {{-side, -side}, {side, -side}, {side, side}, {-side, side}},
      {colors::white, colors::black, 0.12 * radius});
  for (const double along : {-0.4, 0.0, 0.4})
    picture.add(
        Circle{centre + Point{along, along} * radius, 0.15 * radius, filled(colors::black)});
}

void add_star(Picture& picture, Point centre, double radius) {
  constexpr int corners = 10;
  Path star{{}, {colors::white, colors::black, 0.09 * radius}};
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    const double reach = corner % 2 == 0 ? radius : 0.45 * radius;
    star.points.push_back(centre + Point{std::sin(angle), -std::cos(angle)} * reach);
  }
  picture.add(std::move(star));
}

void add_shield(Picture& picture, Point centre, double radius) {
  Path shield{{}, {colors::white, colors::black, 0.12 * radius}};
  for (const Point corner : {Point{0, -0.95},
                             {0.8, -0.65},
                             {0.75, 0.2},
                             {0.45, 0.65},
                             {0, 1},
                             {-0.45, 0.65},
                             {-0.75, 0.2},
                             {-0.8, -0.65}})
    shield.points.push_back(centre + corner * radius);
  picture.add(std::move(shield));
}

}  // namespace ladders
