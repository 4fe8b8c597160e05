#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

TEST(FractionText, HeadlinesAreWholeInEveryCommand) {
  const std::map<std::string, std::string> places{
      {"analyze", "/length/mean"},
      {"analyze --dice 2d6 --only moments", "/finish_probability"},
      {"simulate --games 10", "/exact/length/mean"},
      {"distribution --turns 50", "/rows/0/cumulative"},
      {"sweep --vary finish", "/baseline/mean"},
      {"race empty --squares 8 --dice 1:1e5,2:3,3:7", "/win/0"}};
  for (const auto& [line, place] : places) {
    const std::string whole = json_of(line + " --fractions")[Json::json_pointer(place)];
    EXPECT_GT(whole.size(), 50U) << line;
    EXPECT_THAT(command(line + " --fractions").out, HasSubstr(whole)) << line;
  }
}

}  // namespace
}  // namespace ladders::testing
