#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

TEST(Minutes, ARaceAndASweepGiveThem) {
  // The first player wins with the eleventh turn.
  const std::string game = " empty --squares 6 --dice 1:1";
  EXPECT_THAT(command("race" + game).out,
              HasSubstr("or about 1.83 minutes, at 10 seconds a turn."));
  EXPECT_NEAR(json_of("race --turn-seconds 30" + game)["minutes"].get<double>(), 5.5, 1e-12);
  EXPECT_NEAR(json_of("race --turn-seconds 30 --games 9" + game)["minutes"].get<double>(), 5.5,
              1e-12);
  EXPECT_NEAR(json_of("sweep --vary players=2 --turn-seconds 30" + game)["rows"][0]["minutes"]
                  .get<double>(),
              5.5, 1e-12);
  EXPECT_THAT(command("sweep --vary finish" + game).out,
              HasSubstr("Minutes are for one player, at 10"));
  EXPECT_THAT(error_of("race --turn-seconds 0"), HasSubstr("above 0"));
}

}  // namespace
}  // namespace ladders::testing
