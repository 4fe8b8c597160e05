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

void warn_of_numbers_unlike_squares(const MarkovChain& chain, const std::vector<std::string>& from,
                                    const std::vector<std::string>& target, Work& work) {
  const auto squares = labelled_squares(chain);
  const auto check = [&](std::string_view option, std::string_view names) {
    for (const auto name : split(names, ",")) {
      const auto number = parse_whole(name);
      const auto found = number ? squares.find(*number) : squares.end();
      if (found == squares.end() || found->first != number || parse_whole(found->second) == number)
        continue;
      work.warn(
          fmt::format("{0}: {1} is the number of a state, which is square {2}; squares go by "
                      "labels such as {3}{2}",
                      option, *number, found->second, square_prefix));
      return;
    }
  };
  check(mention("from"), fmt::to_string(fmt::join(from, ",")));
  check(mention("target"), fmt::to_string(fmt::join(target, ",")));
}

}  // namespace ladders
