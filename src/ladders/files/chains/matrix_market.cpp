#include <algorithm>
#include <utility>

#include "ladders/base/words/names.hpp"
#include "ladders/files/chains/chain_file.hpp"
#include "ladders/files/chains/numbered_states.hpp"

namespace ladders {
namespace {

struct MarketHeader {
  bool is_array = false;
  bool is_pattern = false;
  bool is_symmetric = false;
};

MarketHeader market_header(const LineReader& line) {
  const std::string text = lowercase(line.text());
  const Words words = split(text, " \t");
  if (words.size() != 5 || words[0] != "%%matrixmarket" || words[1] != "matrix" ||
      (words[2] != "array" && words[2] != "coordinate")) {
    fail(
        "this is no Matrix Market header; begin with %%MatrixMarket matrix coordinate real "
        "general");
  }
  if (std::ranges::count(word_list("real", "double", "integer", "unsigned-integer", "pattern"),
                         words[3]) == 0)
    fail("a matrix of {} values holds no probabilities; use real", in_quotes(words[3]));
  if (words[4] != "general" && words[4] != "symmetric")
    fail("a {} matrix is no transition matrix; use general or symmetric", in_quotes(words[4]));
  return {words[2] == "array", words[3] == "pattern", words[4] == "symmetric"};
}

}  // namespace

ChainDraft parse_matrix_market(LineReader lines) {
  lines.next();
  const MarketHeader header = on_line(lines, [&] { return market_header(lines); });
  if (!lines.next_skipping('%'))
    fail("{}: the size line is missing; the file is cut off", lines.name());
  ChainDraft draft{.chain = {.first_number = 1}};
  const std::int64_t announced = on_line(lines, [&]() -> std::int64_t {
    const Words words = words_of(lines);
    if (words.size() != (header.is_array ? 2U : 3U))
      fail("expected the numbers of rows{}",
           header.is_array ? " and columns" : ", columns and entries");
    const std::size_t size = announced_states(words[0]);
    draft.state_count = size;
    if (std::cmp_not_equal(whole_number(words[1]), size))
      fail("the matrix is {} by {}, and a transition matrix is square", size, words[1]);
    if (!header.is_array) return whole_number(words[2]);
    return header.is_symmetric ? size * (size + 1) / 2 : size * size;
  });

  std::int64_t found = 0;
  for (State row = 0, column = 0; lines.next_skipping('%'); ++found) {
    if (found >= announced) continue;
    on_line(lines, [&] {
      const Words words = words_of(lines);
      const std::size_t expected = header.is_array ? 1 : header.is_pattern ? 2 : 3;
      if (words.size() != expected)
        fail("expected {} on the line but found {}", counted(expected, "number"),
             in_quotes(lines.text()));
      if (!header.is_array) {
        row = state_number(words[0], 1, draft.state_count);
        column = state_number(words[1], 1, draft.state_count);
      }
      draft.entries.add(row, column, header.is_pattern ? "1" : words.back());
    });
    if (!header.is_array) continue;
    // An array runs down each column in turn; a symmetric one starts each on the diagonal.
    ++row;
    if (row == draft.state_count) {
      ++column;
      row = header.is_symmetric ? column : 0;
    }
  }
  require_announced(lines, announced, found, "entries");
  if (header.is_symmetric) draft.entries.mirror();
  return draft;
}

}  // namespace ladders
