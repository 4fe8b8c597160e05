// The commands for any Markov chain.

#include "ladders/commands/option_reader.hpp"

namespace ladders {
namespace {

/// Text is not split here, as a label may hold a comma and only the chain knows.
std::vector<std::string> labels_in(const Node& node) {
  if (node.kind != Node::Kind::list) return {text_in(node)};
  std::vector<std::string> labels;
  labels.reserve(node.children.size());
  for (const Node& item : node.children) labels.push_back(text_in(item));
  return labels;
}

Command chain_command() {
  return command_of<ChainOptions>(
      {.name = "chain",
       .summary = "Solve any finite Markov chain from a file",
       .takes = Command::Takes::chain,
       .examples = {"chain weather.csv --fractions",
                    "chain weather.csv --from sun --target rain --steps 7",
                    "chain game.tra --target end"}},
      {{&ChainOptions::from,
        {"from", "STATE", "Where the walk starts (default: the marked start, or the first state)"}},
       {&ChainOptions::target,
        {"target", "STATES", "The chance of reaching one of these, and the mean steps"},
        at_least_one<std::vector<std::string>, labels_in>},
       {&ChainOptions::steps, {"steps", "N", "The distribution after this many steps"}},
       {&ChainOptions::walk, {"walk", "N", "Sample a path of this many steps"}},
       {&ChainOptions::seed, seed_option},
       {&ChainOptions::fractions, fractions_option},
       normalize_option,
       by_columns_option},
      [](const Request& request, const ChainOptions& options) {
        return answer_of(analyze(*request.chain, options, request.context));
      });
}

}  // namespace

std::vector<Command> chain_commands() { return {chain_command()}; }

}  // namespace ladders
