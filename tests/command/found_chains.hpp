#pragma once

#include "ladders/base/words/words.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {

/// By state, the states that it leads to with their chances, as in `a: a 7/10, b 3/10; b: a 1`.
inline std::string steps_in(const std::string& dot) {
  std::map<std::string, std::map<std::string, std::string>> rows;
  for (const auto line : split(dot, "\n")) {
    const auto parts = split(line, "\"");
    if (parts.size() > 4 && parts[1] == "->")
      rows[std::string(parts[0])][std::string(parts[2])] = parts[4];
  }
  std::vector<std::string> described;
  for (const auto& [from, row] : rows) {
    std::vector<std::string> steps;
    for (const auto& [to, chance] : row) steps.push_back(fmt::format("{} {}", to, chance));
    described.push_back(fmt::format("{}: {}", from, fmt::join(steps, ", ")));
  }
  return fmt::to_string(fmt::join(described, "; "));
}

/// The file as it is, and as Windows saves it.
inline std::vector<std::string> as_saved(const std::string& bytes) {
  std::string windows = "\ufeff";
  for (const char c : bytes) windows += c == '\n' ? "\r\n" : std::string(1, c);
  return {bytes, windows + "\r\n"};
}

class FoundChains : public InFolder {
 protected:
  /// `note` is empty if there must be none.
  static void expect_chain(const std::string& bytes, const std::string& options,
                           const std::string& steps, const std::string& note = "",
                           const std::string& name = "m.csv") {
    for (const std::string& saved : as_saved(bytes)) {
      SCOPED_TRACE(saved);
      const Outcome outcome =
          command("chain --fractions --format dot " + file(name, saved) + " " + options);
      EXPECT_EQ(steps_in(outcome.out), steps) << outcome.err;
      EXPECT_THAT(outcome.err,
                  note.empty() ? ::testing::Matcher<std::string>(IsEmpty()) : HasSubstr(note));
    }
  }
  static std::string refusal(const std::string& bytes, const std::string& options = "",
                             const std::string& name = "m.csv") {
    return error_of("chain " + file(name, bytes) + " " + options);
  }
  /// Two states that stay with chances 7/10 and 4/5.
  static std::string pair(const std::string& a, const std::string& b) {
    return fmt::format("{0}: {0} 7/10, {1} 3/10; {1}: {0} 1/5, {1} 4/5", a, b);
  }
};

}  // namespace ladders::testing
