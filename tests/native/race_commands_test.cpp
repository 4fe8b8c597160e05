#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

TEST(SweepPlayers, EachRowIsItsRace) {
  const Json rows = json_of("sweep --vary players=3,1,2 --roll-again 6")["rows"];
  ASSERT_EQ(rows.size(), 3);
  EXPECT_EQ(rows[0]["label"], "3");
  for (const Json& row : rows) {
    const Json race = json_of("race --roll-again 6 --players " + row["label"].get<std::string>());
    EXPECT_NEAR(row["mean"], race["total_turns"]["mean"], 1e-9);
    EXPECT_NEAR(row["rounds"], race["rounds"]["mean"], 1e-9);
    EXPECT_NEAR(row["first_wins"], race["win"].front(), 1e-12);
    EXPECT_NEAR(row["last_wins"], race["win"].back(), 1e-12);
    EXPECT_EQ(row["games"], nullptr);
  }
  EXPECT_THAT(
      csv_of("sweep empty --squares 2 --dice d2 --vary players=2 --fractions")["first_wins"],
      ElementsAre("2/3"));
  EXPECT_THAT(error_of("sweep --vary players=0..2"), HasSubstr("the number of players"));
}

}  // namespace
}  // namespace ladders::testing
