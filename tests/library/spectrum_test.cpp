#include <complex>
#include <utility>

#include "support/games.hpp"

namespace ladders::testing {
namespace {

TEST(Spectra, QuasiStationaryIsWhereLongGamesAre) {
  const Spectrum found = spectrum(game_of("classic"));
  const Position late = position(game_of("classic"), {.turn = 600});
  const double playing =
      distribution(game_of("classic"), {.turns = {601}}).rows[0].at_least.value();
  for (const auto& share : found.quasi_stationary) {
    EXPECT_THAT(share.probability.value(),
                IsNear(late.squares[found.states[share.state].square].probability.value() / playing,
                       1e-11));
  }
}

TEST(Spectra, LargeChainGivesStationaryAndSaysWhatIsLeftOut) {
  Warnings warnings;
  const Spectrum found =
      spectrum(game_of("empty --squares 1000 --dice 2d6"), {}, warnings.context());
  EXPECT_EQ(found.stationary.size(), 2U);
  EXPECT_THAT(found.eigenvalues, IsEmpty());
  EXPECT_THAT(warnings.text, HasSubstr("left out"));
}

}  // namespace
}  // namespace ladders::testing
