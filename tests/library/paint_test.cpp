#include "ladders/presentation/pictures/boards/board_picture.hpp"
#include "ladders/presentation/pictures/boards/paints.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

TEST(Paints, EveryColourPaintsItsSquaresAndHasASignOfItsOwn) {
  const Game game{.squares = 20, .colours = {colour_names.begin(), colour_names.end()}};
  std::map<std::string, Color> fills;
  std::size_t signs = 0;
  for (const Theme theme : {Theme::mono, Theme::bold}) {
    for (const Drawable& shape : draw_board(game, Medium::file, {theme}).shapes) {
      if (const auto* square = std::get_if<Rectangle>(&shape))
        fills[square->id] = square->paint.fill.value();
      signs += std::holds_alternative<Path>(shape) ? 1 : 0;
    }
    for (std::size_t i = 0; i < colour_names.size(); ++i)
      EXPECT_EQ(fills["square-" + std::to_string(i + 1)],
                theme == Theme::mono ? colors::white : paint_named(colour_names.at(i))->fill);
  }
  EXPECT_EQ(signs, 2 * 19U);
  std::set<std::string> names;
  for (const auto colour : colour_names) names.insert(paint_named(colour)->sign_name);
  // Grey has two spellings.
  EXPECT_EQ(names.size(), colour_names.size() - 1);
}

}  // namespace
}  // namespace ladders::testing
