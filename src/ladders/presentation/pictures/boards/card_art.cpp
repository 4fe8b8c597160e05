#include "ladders/presentation/pictures/boards/card_art.hpp"

#include <cmath>
#include <numbers>

#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/boards/icons.hpp"
#include "ladders/presentation/pictures/boards/paints.hpp"
#include "ladders/presentation/pictures/palette.hpp"
#include "ladders/presentation/wording/special_squares.hpp"

namespace ladders {
namespace {

/// A painted square for each that the piece passes, one above another.
void add_patches(Picture& picture, const Box& room, const GroupPaint& paint, int count) {
  const double side = std::min(room.width, room.height / count) * (count > 1 ? 0.92 : 1);
  for (int patch = 0; patch < count; ++patch) {
    const Point centre = room.at(0.5, (patch + 0.5) / count);
    picture.add(Rectangle{{centre.x - side / 2, centre.y - side / 2, side, side},
                          {paint.fill, colors::black, 1}});
    paint.add_sign(picture, centre, 0.28 * side);
  }
}

/// As large as fits.
void add_card_words(Picture& picture, const Box& room, const std::string& text) {
  constexpr double line_height = 1.2;
  double size = 0.15 * room.width;
  const auto lines = [&] { return wrapped(text, bold_widening * size, room.width); };
  const auto height = [&] { return static_cast<double>(lines().size()) * line_height * size; };
  while (height() > room.height) size *= 0.9;
  picture.add_lines(lines(),
                    {.place = room.at(0.5, 0.5) - Point{0, (height() - line_height * size) / 2},
                     .size = size,
                     .anchor = Anchor::middle,
                     .color = colors::black,
                     .is_bold = true,
                     .room = room.width},
                    line_height);
}

}  // namespace

void add_card(Picture& picture, const Box& box, const Game& game, const EffectAction& action) {
  constexpr int most_patches = 3;
  picture.add(Rectangle{box, stroked(colors::black, 0.8, 4)});
  const Box inside = box.grown(-0.1 * box.width);
  const Box art{inside.x, inside.y, inside.width, 0.72 * inside.height};
  const Box words{inside.x, art.bottom() + 0.03 * inside.height, inside.width,
                  0.28 * inside.height};
  const GroupPaint* const paint = paint_named(action.group);
  if (paint != nullptr && action.amount <= most_patches) {
    add_patches(picture, art, *paint, action.amount);
    return add_card_words(
        picture, words,
        capitalized(action.group) + (action.amount > 1 ? fmt::format(" × {}", action.amount) : ""));
  }
  const Effect effect(action.text());
  add_effect_icon(picture, effect, art.at(0.5, 0.5), 0.42 * art.shorter_side());
  const std::string place =
      action.verb == EffectAction::Verb::go ? caption_of(game, action.amount) : "";
  const bool is_to_start = action.verb == EffectAction::Verb::go && action.amount == game.start;
  const std::string order = is_to_start ? "Go to START" : effect_phrase(game, effect);
  add_card_words(picture, words, place.empty() ? order : order + ": " + shortened(place, 40));
}

void add_spinner(Picture& picture, Point centre, double radius, const Dice& dice) {
  const auto at = [&](double turn, double reach) {
    const double angle = 2 * std::numbers::pi * turn;
    return centre + Point{std::sin(angle), -std::cos(angle)} * (reach * radius);
  };
  double begin = 0;
  std::size_t count = 0;
  for (const auto& [value, probability] : dice.faces()) {
    const double share = probability.to_double();
    const int steps = static_cast<int>(120 * share) + 1;
    Path sector{{centre},
                {paled(choice_colors.at(count++ % choice_colors.size()), 2), colors::black, 1.5}};
    for (int step = 0; step <= steps; ++step)
      sector.points.push_back(at(begin + share * step / steps, 1));
    picture.add(std::move(sector));
    Label number{.place = at(begin + share / 2, share < 0.1 ? 0.84 : 0.66),
                 .text = std::to_string(value),
                 .size = 1,
                 .anchor = Anchor::middle,
                 .color = colors::black,
                 .is_bold = true};
    number.size =
        radius * std::min(0.3, std::min(4 * share, 0.4) / std::max(extent_of(number).width, 1.0));
    picture.add(std::move(number));
    begin += share;
  }
  picture.add(Circle{centre, 1.2 * millimetre, {colors::black, colors::white}});
}

}  // namespace ladders
