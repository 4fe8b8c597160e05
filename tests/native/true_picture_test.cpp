#include "ladders/presentation/pictures/boards/heatmap.hpp"
#include "ladders/presentation/pictures/boards/strategy_picture.hpp"
#include "ladders/presentation/pictures/charts/chart.hpp"
#include "ladders/presentation/wording/changed_face.hpp"
#include "support/command_line.hpp"
#include "support/pictures.hpp"

namespace ladders::testing {
namespace {

TEST(TruePictures, APdfHasNoDate) {
  EXPECT_THAT(plot(game_of("empty --squares 4"), {.format = PictureFormat::pdf}),
              AllOf(HasSubstr("%PDF"), Not(HasSubstr("/CreationDate"))));
}

}  // namespace
}  // namespace ladders::testing
