#include "ladders/base/words/unicode.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/presentation/pictures/picture.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

TEST(Unicode, WidthIsThatInATerminal) {
  const std::map<std::string, std::size_t> widths{
      {"", 0},
      {"47 → 26", 7},
      {"晴れ", 4},
      {"🐍", 2},
      {"e\u0301te\u0301", 3},
      {"\u2600\ufe0f", 2},                // The sun, as an emoji
      {"\U0001f469\u200d\U0001f52c", 2},  // A woman joined to a microscope
      {"\U0001f44d\U0001f3fd", 2},        // A thumb with a skin tone
      {"\U0001f1ef\U0001f1f5", 2},        // A flag
      {"\u1112\u1161\u11ab", 2},          // A Hangul syllable, letter by letter
      {"\u0938\u093e\u0901\u092a", 3},    // Hindi, with a vowel sign beside and a mark above
      {"a\xff", 2}};
  for (const auto& [text, width] : widths) EXPECT_EQ(terminal_width(text), width) << text;
}

TEST(Unicode, TablesLineUpWhateverTheLabels) {
  const auto page_with = [](const std::string& a, const std::string& b, const std::string& c) {
    const std::string edges =
        fmt::format("from,to,probability\n{0},{1},1\n{1},{2},1\n{2},{0},1\n", a, b, c);
    return command("spectrum --chain -", edges).out;
  };
  std::string expected = page_with("AAAAAA", "BB", "CCC");
  const std::map<std::string, std::string> as_wide{
      {"AAAAAA", "晴れ間"}, {"BB", "🐍"}, {"CCC", "e\u0301te\u0301"}};
  for (const auto& [plain, label] : as_wide) {
    ASSERT_THAT(expected, HasSubstr(plain));
    expected.replace(expected.find(plain), plain.size(), label);
  }
  EXPECT_EQ(page_with("晴れ間", "🐍", "e\u0301te\u0301"), expected);
}

TEST(Unicode, BrokenTextIsFoundAndReplaced) {
  const std::string sound = std::string(100, 'a') + "é🐍";
  EXPECT_EQ(valid_utf8_prefix(sound + sound), 2 * sound.size());
  // A stray byte, a character cut short, one spelt too long, a surrogate, and one past U+10FFFF.
  for (const std::string broken :
       {"\x80", "\xe2\x82", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
    const std::string text = sound + broken;
    EXPECT_EQ(valid_utf8_prefix(text), sound.size());
    EXPECT_EQ(valid_utf8_prefix(text + sound), sound.size());
    EXPECT_THAT(printable(text), ::testing::StartsWith(sound + "\ufffd"));
  }
  EXPECT_EQ(valid_utf8_prefix(sound + '\0' + sound), sound.size());
}

TEST(Unicode, ALongWordIsNotBrokenBeforeAnAccent) {
  EXPECT_THAT(wrapped("e\u0301e\u0301", 10, 7), ElementsAre("e\u0301", "e\u0301"));
}

}  // namespace
}  // namespace ladders::testing
