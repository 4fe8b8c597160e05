#include "ladders/solving/simulation/tally.hpp"

#include "support/games.hpp"

namespace ladders::testing {
namespace {

TEST(Tally, IntervalOfTheMeanIsStudents) {
  const std::map<std::int64_t, double> point_by_freedom{
      {1, 12.706204736},      {2, 4.302652730},
      {5, 2.570581836},       {6, 2.446911851},
      {30, 2.042272456},      {1000, 1.962339081},
      {100'000, 1.959987708}, {9'999'999'999'999, 1.959963985}};
  for (const auto& [freedom, point] : point_by_freedom) {
    // All but one of the games are over at once, so the mean is as small as its margin.
    const auto length = describe_lengths({{0, freedom}, {1, 1}});
    const double standard_error = length.stddev / std::sqrt(static_cast<double>(freedom + 1));
    EXPECT_NEAR((length.mean_ci95.high - length.mean) / standard_error, point, 1e-9) << freedom;
  }
}

}  // namespace
}  // namespace ladders::testing
