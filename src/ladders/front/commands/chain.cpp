// The commands for any Markov chain.

#include "ladders/base/work/work.hpp"
#include "ladders/files/chains/reward_file.hpp"
#include "ladders/front/commands/option_reader.hpp"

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

/// Text is left to the chain, as for a target. A map gives each state its chance.
void read_start(ChainOptions& options, const Node& node) {
  if (node.kind != Node::Kind::map) {
    options.from = text_in(node);
    return;
  }
  if (node.children.empty()) fail("no state is named; give at least one");
  NamedChances chances;
  for (const Node& entry : node.children) {
    const auto chance = Rational::parse(text_in(entry));
    if (!chance) fail("the chance of {} is not a number", in_quotes(entry.key));
    chances.emplace_back(entry.key, *chance);
  }
  options.from = std::move(chances);
}

Answer answer_chain(const Request& request, const ChainOptions& options) {
  if (request.format == "csv" && options.each && options.fundamental)
    Work(request.context)
        .warn(message(
            "CSV holds one table, so `each` is left out; ask for it without `fundamental`, or "
            "use `format=json`"));
  return answer_of(analyze(*request.chain, options, request.context));
}

Command chain_command() {
  return command_of<ChainOptions>(
      {.name = "chain",
       .summary = "Solve any finite Markov chain from a file",
       .takes = Command::Takes::chain,
       .rounds_figures = true,
       .formats = {"text", "json", "csv", "latex", "dot"},
       .examples = {"chain weather.csv --fractions",
                    "chain weather.csv --from sun:1/2,rain:1/2 --each",
                    "chain weather.csv --from sun --target rain --steps 7",
                    "chain weather.csv --from sun --target rain --within 7",
                    "chain game.tra --target end"}},
      {{Option{"from", "STATE",
               "Where the walk starts, or a:1/2,b:1/2 (default: the marked start, or the first)"},
        read_start},
       {&ChainOptions::target,
        {"target", "STATES", "The chance of reaching one of these, and the mean steps"},
        at_least_one<std::vector<std::string>, labels_in>},
       {&ChainOptions::avoid,
        {"avoid", "STATES", "The walk stops at these, so the target must be reached first"},
        at_least_one<std::vector<std::string>, labels_in>},
       {&ChainOptions::within,
        {"within", "N", "The chance of reaching the target in at most this many steps"}},
       {&ChainOptions::rewards,
        {"rewards", "FILE", "Mean rewards, from lines of state,reward; a state pays as it is left"},
        rewards_in},
       {&ChainOptions::each, {"each", "", "The visits, the times and the chances of every state"}},
       {&ChainOptions::fundamental,
        {"fundamental", "", "The expected visits to each transient state, from each"}},
       {&ChainOptions::steps, {"steps", "N", "The distribution after this many steps"}},
       {&ChainOptions::walk, {"walk", "N", "Sample a path of this many steps"}},
       {&ChainOptions::seed, seed_option},
       {&ChainOptions::fractions, fractions_option},
       normalize_option,
       by_columns_option,
       labels_option,
       decimal_mark_option,
       sequences_option},
      answer_chain);
}

}  // namespace

std::vector<Command> chain_commands() { return {chain_command()}; }

}  // namespace ladders
