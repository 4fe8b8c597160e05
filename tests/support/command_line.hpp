#pragma once

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "support/games.hpp"

namespace ladders::testing {

using Json = nlohmann::json;

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// Runs a command line in this process. Words are split at spaces, except within single quotes.
Outcome command(const std::string& line, const std::string& input = "");
/// The result of a command that must succeed.
Json json_of(const std::string& line, const std::string& input = "");
/// The CSV of a command that must succeed, by column. Checks that no row is ragged.
std::map<std::string, std::vector<std::string>> csv_of(const std::string& line);
/// Checks the status, the silence of standard output and the single line, and gives that line.
std::string error_of(const std::string& line, const std::string& input = "");

std::string contents(const std::filesystem::path& file);
/// A game file of an older format, with the line that names it as it is now written.
inline std::string in_newest_format(const std::string& toml) {
  return "format = 3" + toml.substr(toml.find('\n'));
}

/// Runs each test in an empty folder of its own.
class InFolder : public ::testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;
  /// Writes a file and gives its name.
  static std::string file(const std::string& name, std::string_view bytes);

 private:
  std::filesystem::path previous_;
  std::filesystem::path folder_;
};

}  // namespace ladders::testing
