#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

TEST(FractionText, ThoseInLongTablesAndOfHundredsOfDigitsAreCut) {
  for (const char* line : {"analyze --only squares", "distribution --turns 500"}) {
    const std::string text = command(std::string(line) + " --fractions").out;
    EXPECT_THAT(text, HasSubstr("…["));
    EXPECT_THAT(text, Not(::testing::ContainsRegex("[0-9]{50}")));
  }
}

}  // namespace
}  // namespace ladders::testing
