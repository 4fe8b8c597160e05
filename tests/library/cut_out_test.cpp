#include <numbers>

#include "ladders/presentation/pictures/boards/sheet.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

Picture cut_outs_of(const Game& game, Paper paper = Paper::a4) {
  return *draw_sheet(game, paper, {}).second_page;
}

std::multiset<std::string> labels_on(const Picture& picture) {
  std::multiset<std::string> texts;
  for (const Drawable& shape : picture.shapes) {
    if (const auto* label = std::get_if<Label>(&shape)) texts.insert(label->text);
  }
  return texts;
}

Game with_cards(const std::string& cards) {
  return {.squares = 30, .rules = {.cards = Cards(cards)}, .colours = {"red", "blue"}};
}

TEST(CutOuts, TheDeckHasTheChancesOfTheCards) {
  const auto labels =
      labels_on(cut_outs_of(with_cards("red:1/2, blue:1/4, blue 2:1/8, back 1:1/8")));
  EXPECT_EQ(labels.count("Red"), 8U);
  EXPECT_EQ(labels.count("Blue"), 4U);
  EXPECT_EQ(labels.count("Blue × 2"), 2U);
  EXPECT_EQ(labels.count("Go back 1"), 2U);
  EXPECT_EQ(labels_on(cut_outs_of(with_cards("red:120, blue"))).count("Red"), 0U);
}

TEST(CutOuts, EachPieceHasACounter) {
  EXPECT_EQ(labels_on(cut_outs_of(game_of("classic"))).count("6"), 1U);
  EXPECT_EQ(labels_on(cut_outs_of(game_of("ludo"))).count("4"), 4U);
  EXPECT_EQ(labels_on(cut_outs_of(game_of("ludo"))).count("5"), 0U);
}

TEST(CutOuts, ASpinnersSectorsAreAsLargeAsTheirChances) {
  EXPECT_EQ(labels_on(cut_outs_of(game_of("goose"))).count("Spinner"), 0U);
  std::vector<double> areas;
  for (const Drawable& shape : cut_outs_of(game_of("classic --dice 1:1,2:2,5:5")).shapes) {
    const auto* sector = std::get_if<Path>(&shape);
    if (sector == nullptr) continue;
    const auto& points = sector->points;
    double area = 0;
    for (std::size_t i = 2; i < points.size(); ++i)
      area += cross(points[i - 1] - points[0], points[i] - points[0]) / 2;
    areas.push_back(area / std::numbers::pi / std::pow(distance(points[0], points[1]), 2));
  }
  using ::testing::DoubleNear;
  EXPECT_THAT(
      areas, ElementsAre(DoubleNear(0.125, 1e-3), DoubleNear(0.25, 1e-3), DoubleNear(0.625, 1e-3)));
}

TEST(CutOuts, StayWithinTheMargins) {
  for (const Game& game : {with_cards("red:119, blue"), with_cards("go 7, miss 2"),
                           game_of("ur --pieces 16"), game_of("classic --dice d4")}) {
    for (const Paper paper : {Paper::a4, Paper::a3, Paper::letter}) {
      const Picture page = cut_outs_of(game, paper);
      const Box room = Box{0, 0, page.width, page.height}.grown(1 - page.margin);
      for (const Drawable& shape : page.shapes) {
        if (const auto* card = std::get_if<Rectangle>(&shape)) {
          EXPECT_LT(room.distance_to(card->box.at(1, 1)), 0);
        }
        if (const auto* disc = std::get_if<Circle>(&shape)) {
          EXPECT_LT(room.distance_to(disc->centre), -disc->radius);
        }
        if (const auto* label = std::get_if<Label>(&shape)) {
          EXPECT_LT(room.distance_to(label->place), 0);
        }
      }
    }
  }
}

}  // namespace
}  // namespace ladders::testing
