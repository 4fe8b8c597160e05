#include "support/command_line.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <sstream>

#include "ladders/base/words/words.hpp"
#include "ladders/files/text/text_file.hpp"
#include "ladders/front/cli/run.hpp"

namespace ladders::testing {

Outcome command(const std::string& line, const std::string& input) {
  std::vector<std::string> words;
  std::istringstream typed(line);
  for (std::string word; typed >> std::quoted(word, '\'', '\0');) words.push_back(word);
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = cli::run(words, {in, out, err});
  return {status, out.str(), err.str()};
}

Json json_of(const std::string& line, const std::string& input) {
  const Outcome outcome = command(line + " --format json", input);
  if (outcome.status != 0) throw std::runtime_error(line + ": " + outcome.err);
  return Json::parse(outcome.out);
}

std::map<std::string, std::vector<std::string>> csv_of(const std::string& line) {
  const Outcome outcome = command(line + " --format csv");
  if (outcome.status != 0) throw std::runtime_error(line + ": " + outcome.err);
  std::vector<std::vector<std::string>> rows;
  for (const auto text : split(outcome.out, "\n")) {
    auto& cells = rows.emplace_back(1);
    bool is_quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (text[i] == '"') is_quoted = !is_quoted;
      if (text[i] == ',' && !is_quoted) {
        cells.emplace_back();
      } else if (text[i] != '"' || (is_quoted && i > 0 && text[i - 1] == '"')) {
        cells.back() += text[i];
      }
    }
    EXPECT_EQ(cells.size(), rows.front().size()) << line;
  }
  std::map<std::string, std::vector<std::string>> columns;
  for (std::size_t column = 0; column < rows.at(0).size(); ++column) {
    auto& cells = columns[rows.front()[column]];
    for (std::size_t row = 1; row < rows.size(); ++row) cells.push_back(rows[row].at(column));
  }
  return columns;
}

std::string error_of(const std::string& line, const std::string& input) {
  const Outcome outcome = command(line, input);
  EXPECT_EQ(outcome.status, 2) << line;
  EXPECT_EQ(outcome.out, "") << line;
  EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << line << '\n' << outcome.err;
  return outcome.err;
}

std::string contents(const std::filesystem::path& file) { return read_bytes(file); }

void InFolder::SetUp() {
  std::string name = std::filesystem::temp_directory_path() / "ladders-test-XXXXXX";
  ASSERT_NE(mkdtemp(name.data()), nullptr);
  folder_ = name;
  previous_ = std::filesystem::current_path();
  std::filesystem::current_path(folder_);
}

void InFolder::TearDown() {
  std::filesystem::current_path(previous_);
  std::filesystem::remove_all(folder_);
}

std::string InFolder::file(const std::string& name, std::string_view bytes) {
  std::ofstream(name, std::ios::binary) << bytes;
  return name;
}

}  // namespace ladders::testing
