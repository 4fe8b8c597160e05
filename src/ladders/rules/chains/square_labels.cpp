#include "ladders/rules/chains/square_labels.hpp"

#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

constexpr std::string_view square_prefix = "square_";

}  // namespace

std::string square_label(Square square) {
  return square == waiting_square ? "waiting" : fmt::format("{}{}", square_prefix, square);
}

std::map<State, std::string> labelled_squares(const MarkovChain& chain) {
  std::map<State, std::string> squares;
  for (const auto& [label, states] : LabelledChain::of(chain).groups) {
    if (label.starts_with(square_prefix) && states.size() == 1)
      squares[states.front()] = printable(label.substr(square_prefix.size()));
  }
  return squares;
}

void warn_of_numbers_unlike_squares(const MarkovChain& chain, std::string_view option,
                                    const std::vector<std::string>& names, Work& work) {
  if (names.empty()) return;
  const auto squares = labelled_squares(chain);
  const std::string all = fmt::to_string(fmt::join(names, ","));
  for (const auto name : split(all, ",")) {
    const auto number = parse_whole(name);
    const auto found = number ? squares.find(*number) : squares.end();
    if (found == squares.end() || found->first != number || parse_whole(found->second) == number)
      continue;
    return work.warn(
        fmt::format("{0}: {1} is the number of a state, which is square {2}; squares go by "
                    "labels such as {3}{2}",
                    mention(option), *number, found->second, square_prefix));
  }
}

}  // namespace ladders
