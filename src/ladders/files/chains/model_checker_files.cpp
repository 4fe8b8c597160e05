// The `.tra` and `.lab` files of PRISM and Storm.

#include <algorithm>
#include <map>
#include <span>

#include "ladders/files/chains/chain_file.hpp"
#include "ladders/files/chains/numbered_states.hpp"

namespace ladders {
namespace {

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
