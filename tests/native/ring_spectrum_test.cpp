#include <numbers>

#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

TEST(Rings, TheMixingRateIsTheSecondModulus) {
  const auto rate_of = [](const std::string& options) {
    return std::stod(json_of("spectrum empty --finish wrap --squares 8 " + options)["mixing_rate"]
                         .get<std::string>());
  };
  // The eigenvalues are (1 + w) / 2, for each eighth root of unity w.
  EXPECT_NEAR(rate_of("--dice 0,1"), std::cos(std::numbers::pi / 8), 1e-12);
  EXPECT_EQ(rate_of("--dice d8"), 0);
  EXPECT_EQ(rate_of("--dice 1,3"), 1);
  EXPECT_EQ(rate_of("--dice 2,4"), 1);
  EXPECT_EQ(rate_of("--dice 1,5"), 1);
  EXPECT_NEAR(rate_of("--dice 0,1 --digits 400"), std::cos(std::numbers::pi / 8), 1e-12);
  EXPECT_THAT(command("spectrum monopoly").out, HasSubstr("The start is forgotten at this rate"));
}

}  // namespace
}  // namespace ladders::testing
