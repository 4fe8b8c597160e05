#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

using Choices = InFolder;

TEST_F(Choices, SkillWinsRaces) {
  for (const std::string rules : {"", " --bump"}) {
    const std::string line = "race --dice 'd6 or d3' --strategy random,best" + rules;
    const double solved = json_of(line)["win"][1];
    EXPECT_GT(solved, 0.7);
    EXPECT_NEAR(json_of(line + " --games 4e4 --seed 1")["win"][1], solved, 0.009);
  }
  const std::string small = "race empty --squares 9 --pick 2 --strategy random,best";
  const Rational exact = fraction(json_of(small + " --fractions")["win"][0].get<std::string>());
  EXPECT_NEAR(json_of(small)["win"][0], exact.to_double(), 1e-12);
}

}  // namespace
}  // namespace ladders::testing
