#pragma once

// What the formats share that list transitions between numbered states.

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/files/text/text_file.hpp"
#include "ladders/markov/chain/chain.hpp"

namespace ladders {

using Words = std::vector<std::string_view>;

inline Words words_of(const LineReader& line) { return split(line.text(), " \t"); }

inline State state_number(std::string_view text, std::size_t first, std::size_t count) {
  const auto number = whole_number(text);
  require_between("the state", number, static_cast<std::int64_t>(first),
                  static_cast<std::int64_t>(first + count) - 1);
  return static_cast<State>(number - first);
}

inline std::size_t announced_states(std::string_view text) {
  const auto count = whole_number(text);
  require_between("the number of states", count, 1, limits::chain_states);
  return count;
}

inline void require_announced(const LineReader& lines, std::int64_t announced, std::int64_t found,
                              std::string_view what) {
  if (announced != found)
    fail("{}: {} {} announced, {} found; the file is cut off or its size line is wrong",
         lines.name(), announced, what, found);
}

}  // namespace ladders
