// Matrix Market, and the `.tra` and `.lab` files of PRISM and Storm.

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "ladders/base/words/names.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/files/chains/chain_file.hpp"

namespace ladders {
namespace {

using Words = std::vector<std::string_view>;

Words words_of(const LineReader& line) { return split(line.text(), " \t"); }

State state_number(std::string_view text, std::size_t first, std::size_t count) {
  const auto number = whole_number(text);
  require_between("the state", number, static_cast<std::int64_t>(first),
                  static_cast<std::int64_t>(first + count) - 1);
  return static_cast<State>(number - first);
}

std::size_t announced_states(std::string_view text) {
  const auto count = whole_number(text);
  require_between("the number of states", count, 1, limits::chain_states);
  return count;
}

void require_announced(const LineReader& lines, std::int64_t announced, std::int64_t found,
                       std::string_view what) {
  if (announced != found)
    fail("{}: {} {} announced, {} found; the file is cut off or its size line is wrong",
         lines.name(), announced, what, found);
}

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

[[noreturn]] void refuse_model(std::string_view kind) {
  fail("this is another kind of model ({}); only discrete-time Markov chains (DTMC) are supported",
       kind);
}

/// PRISM's size line gives the number of transitions; Storm has none.
std::optional<std::int64_t> read_model_header(const LineReader& line, ChainDraft& draft) {
  const Words words = words_of(line);
  const std::string kind = lowercase(words.front());
  if (kind == "dtmc" && words.size() == 1) return std::nullopt;
  if (kind == "ctmc") refuse_model("a CTMC");
  if (kind == "ma") refuse_model("a Markov automaton, MA");
  if (kind == "mdp" || kind == "pomdp") refuse_model("an MDP");
  if (words.size() > 2 &&
      std::ranges::all_of(words, [](auto word) { return parse_whole(word).has_value(); }))
    refuse_model("an MDP or the like, by its size line");
  if (words.size() != 2)
    fail("expected 'dtmc', or the numbers of states and transitions, but found {}",
         in_quotes(line.text()));
  draft.state_count = announced_states(words[0]);
  return whole_number(words[1]);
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

ChainDraft parse_transitions(LineReader lines) {
  bool says_discrete = false;
  for (bool found = false; !found;) {
    if (!lines.next()) fail("{}: there are only comments in it; the file is cut off", lines.name());
    found = !lines.text().starts_with('#');
    const std::string comment = lowercase(lines.text());
    says_discrete = says_discrete || comment.starts_with("# transitions (dtmc)");
    if (comment.starts_with("# transitions (") && !says_discrete) {
      on_line(lines, [&] { refuse_model(in_quotes(lines.text().substr(2))); });
    }
  }
  ChainDraft draft;
  const auto announced = on_line(lines, [&] { return read_model_header(lines, draft); });
  const std::size_t most_states = announced ? draft.state_count : limits::chain_states;
  std::int64_t found = 0;
  for (; lines.next_skipping('#'); ++found) {
    if (found == 0 && lines.text().find(':') != std::string_view::npos)
      refuse_form(lines.place(), "PRISM's row format");
    on_line(lines, [&] {
      const Words words = words_of(lines);
      if (words.size() < 3 || words.size() > 4)
        fail("expected two states and a probability but found {}", in_quotes(lines.text()));
      if (words.size() == 4 && Rational::parse(words[3]))
        refuse_model("an MDP, by the choice on this line");
      const State from = state_number(words[0], 0, most_states);
      const State to = state_number(words[1], 0, most_states);
      draft.state_count = std::max<std::size_t>(draft.state_count, std::max(from, to) + 1);
      draft.entries.add(from, to, words[2]);
    });
  }
  if (announced) require_announced(lines, *announced, found, "transitions");
  // A state with no line is a deadlock, but a few lines must not conjure up millions of them.
  constexpr std::size_t most_unmentioned = 100'000;
  if (draft.state_count > 2 * static_cast<std::size_t>(found) + most_unmentioned) {
    fail("{}: {} are claimed, but there are only {}; correct the size line or the state numbers",
         lines.name(), counted(draft.state_count, "state"), counted(found, "transition"));
  }
  draft.empty_rows = EmptyRows::usual;
  draft.may_be_rates = announced && !says_discrete;
  return draft;
}

void parse_label_file(LineReader lines, ChainDraft& draft) {
  auto& groups = draft.chain.groups;
  // By what a state's line calls each label: PRISM's number for it, or Storm's name.
  std::map<std::string, std::string, std::less<>> declared;
  bool is_declaring = false;
  while (lines.next()) {
    const std::string lower = lowercase(lines.text());
    if (lower.starts_with('#')) {
      is_declaring = lower == "#declaration" || (is_declaring && lower != "#end");
      continue;
    }
    on_line(lines, [&] {
      const Words words = split(lines.text(), " \t:");
      if (is_declaring || lower.find('=') != std::string::npos) {
        for (const auto word : words) {
          const Words parts = split(word, "=\"");
          if (parts.size() != (is_declaring ? 1U : 2U))
            fail("cannot read the label {}; write it as in 0=\"init\"", in_quotes(word));
          const std::string name(parts.back());
          declared[std::string(parts.front())] = name;
          // A label that no state has is still known, as an empty group.
          groups.try_emplace(name);
        }
        return;
      }
      const State state = state_number(words.empty() ? "" : words.front(), 0, draft.state_count);
      for (const auto word : std::span(words).subspan(1)) {
        const auto label = declared.find(word);
        if (label == declared.end())
          fail("the label {} is not declared; add it at the top of the file", in_quotes(word));
        groups[label->second].push_back(state);
      }
    });
  }
  if (is_declaring)
    fail("{}: there is no #END after #DECLARATION; add it under the names of the labels",
         lines.name());
}

}  // namespace ladders
