#include "ladders/presentation/pictures/boards/cut_outs.hpp"

#include <cmath>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/boards/card_art.hpp"
#include "ladders/presentation/pictures/palette.hpp"
#include "ladders/presentation/wording/changed_face.hpp"
#include "ladders/presentation/wording/player_rules.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/rules/settings/check.hpp"
#include "ladders/rules/settings/rolls.hpp"

namespace ladders {
namespace {

constexpr double cutting_gap = 4 * millimetre;

void add_instruction(Picture& picture, const std::string& title, const std::string& text) {
  picture.add_paragraph(title, {.size = 15 * type_point, .color = colors::black, .is_bold = true});
  picture.add_paragraph(text, {.size = 10 * type_point, .color = colors::black});
  picture.take_room(cutting_gap / 2);
}

/// Equal cells, filled row by row.
struct Tiling {
  Point origin;
  Point cell;
  int columns = 1;

  /// The largest that fit a room, with their height `tallness` times their width.
  Tiling(const Box& room, int count, double tallness, double widest) {
    for (int across = 1; across <= count; ++across) {
      const int down = (count + across - 1) / across;
      const double width = std::min({room.width / across, room.height / down / tallness, widest});
      if (width < cell.x) continue;
      cell = {width, tallness * width};
      columns = across;
    }
    origin = {room.x + (room.width - columns * cell.x) / 2, room.y};
  }

  Box box(int index) const {
    const int row = index / columns;
    return {origin.x + index % columns * cell.x, origin.y + row * cell.y, cell.x, cell.y};
  }
};

Box rest_of_page(const Picture& picture, Point page) {
  return {picture.margin, picture.height, page.x - 2 * picture.margin,
          page.y - picture.margin - picture.height};
}

void add_counters(Picture& picture, const Game& game, Point page, double square_size,
                  const Palette& palette) {
  const int usual_seats = has_several_pieces(game) ? 4 : 6;
  const int seats = game.paths.size() > 1
                        ? static_cast<int>(std::min<std::size_t>(game.paths.size(), 12))
                        : usual_seats;
  const int pieces = game.rules.pieces;
  add_instruction(picture, "Counters",
                  fmt::format("Cut them out, and glue them to card. Each player takes {}.",
                              pieces == 1 ? "one" : fmt::format("the {} with one number", pieces)));
  Box room = rest_of_page(picture, page);
  room.height *= 0.4;
  const Tiling tiling(room, seats * pieces, 1,
                      std::clamp(0.7 * square_size, 16 * millimetre, 28 * millimetre));
  for (int counter = 0; counter < seats * pieces; ++counter) {
    const Box box = tiling.box(counter);
    const int seat = counter / pieces;
    picture.add(Circle{box.at(0.5, 0.5),
                       0.45 * box.width,
                       {palette.seats.at(seat % palette.seats.size()), colors::black, 1}});
    picture.add(Circle{box.at(0.5, 0.5), 0.27 * box.width, filled(colors::white)});
    picture.add(Label{.place = box.at(0.5, 0.5),
                      .text = std::to_string(seat + 1),
                      .size = 0.34 * box.width,
                      .anchor = Anchor::middle,
                      .color = colors::black,
                      .is_bold = true});
  }
  picture.height = tiling.box(seats * pieces - 1).bottom() + cutting_gap;
}

void add_deck(Picture& picture, const Board& board, Point page) {
  constexpr int most_cards = 120;
  // A very small deck is hard to shuffle.
  constexpr int fewest_cards = 12;
  const auto& faces = board.game().rules.cards->faces();
  Rational smallest_deck = 1;
  for (const Cards::Face& face : faces) include_denominator(smallest_deck, face.probability);
  if (smallest_deck > most_cards)
    return add_instruction(picture, "Cards",
                           fmt::format("With these weights, a deck needs more than the {} cards "
                                       "that fit on this page. Round them to have it printed.",
                                       most_cards));
  const int size = static_cast<int>(smallest_deck.to_double());
  const int count = size * ((fewest_cards + size - 1) / size);
  add_instruction(
      picture, "Cards",
      fmt::format("Cut along the dashed lines. Use all {}, as the chances depend on that.", count));
  const Tiling tiling(rest_of_page(picture, page), count, 1.4, 45 * millimetre);
  int card = 0;
  for (std::size_t face = 0; face < faces.size(); ++face) {
    for (auto copies = std::lround(faces[face].probability.to_double() * count); copies > 0;
         --copies)
      add_card(picture, tiling.box(card++), board.game(), board.effects().cards()[face]);
  }
}

/// Whether a family is unlikely to own such dice, and a spinner can stand for them.
bool needs_spinner(const Dice& dice, const Rules& rules) {
  const bool is_of_cubes =
      dice.text() == "d6" || (dice.text().size() == 3 && dice.text().ends_with("d6"));
  const auto is_readable = [](const Dice::Face& face) {
    return face.probability >= Rational(1, 40);
  };
  return !is_of_cubes && dice.faces().size() > 1 &&
         std::ranges::all_of(dice.faces(), is_readable) &&
         (dice.sides_of_pair() == 0 || !tells_doubles(rules));
}

void add_spinners(Picture& picture, const Game& game, Point page) {
  constexpr std::size_t most_spinners = 6;
  std::vector<Dice> spinners;
  const auto add_each = [&](const Dice& offered) {
    for (const Dice& dice : options_of(offered)) {
      if (needs_spinner(dice, game.rules) && spinners.size() < most_spinners &&
          std::ranges::count(spinners, dice.text(), &Dice::text) == 0)
        spinners.push_back(dice);
    }
  };
  add_each(game.rules.dice);
  for (const auto& [square, dice] : game.dice_on) {
    if (!changed_face_phrase(game, square)) add_each(dice);
  }
  if (spinners.empty()) return;
  add_instruction(
      picture, spinners.size() == 1 ? "Spinner" : "Spinners",
      "Put a paper clip on the dot, hold it there with the point of a pencil, and flick it.");
  const Tiling tiling(rest_of_page(picture, page), static_cast<int>(spinners.size()), 1.1,
                      130 * millimetre);
  for (int i = 0; i < std::ssize(spinners); ++i) {
    const Box box = tiling.box(i);
    add_spinner(picture, box.at(0.5, 0.45), 0.46 * box.width, spinners[i]);
    picture.add(Label{.place = box.at(0.5, 0.94),
                      .text = capitalized(shortened(dice_phrase(spinners[i]), 70)),
                      .size = 9 * type_point,
                      .anchor = Anchor::middle,
                      .color = colors::black,
                      .room = box.width});
  }
}

}  // namespace

Picture draw_cut_outs(const Board& board, Point page, double square_size, Theme theme) {
  Picture picture(Medium::paper, page.x, {.title = "Pieces to cut out"});
  picture.height = picture.margin;
  add_counters(picture, board.game(), page, square_size, palette_of(theme));
  if (board.game().rules.cards) {
    add_deck(picture, board, page);
  } else {
    add_spinners(picture, board.game(), page);
  }
  picture.height = page.y;
  if (theme == Theme::mono) make_black_and_white(picture);
  return picture;
}

}  // namespace ladders
