// The commands that solve a game as a Markov chain.

#include <algorithm>

#include "ladders/base/work/work.hpp"
#include "ladders/files/chains/reward_file.hpp"
#include "ladders/front/api/strategy.hpp"
#include "ladders/front/commands/option_reader.hpp"
#include "ladders/rules/settings/cards.hpp"
#include "ladders/rules/settings/rolls.hpp"

namespace ladders {
namespace {

Answer answer_analyze(const Request& request, const AnalyzeOptions& options) {
  const auto is_asked = [&](Part part) { return std::ranges::count(options.only, part) > 0; };
  if (request.format == "csv" && is_asked(Part::jumps) && is_asked(Part::squares))
    Work(request.context)
        .warn(
            message("CSV holds one table, so 'jumps' is left out; ask for it without 'squares', or "
                    "use `format=json`"));
  if (request.format == "csv" && options.rewards)
    Work(request.context)
        .warn(message("CSV holds one table, so the rewards are left out; use `format=json`"));
  Answer answer = answer_of(analyze(*request.game, options, request.context));
  answer.is_selection = !options.only.empty();
  return answer;
}

Answer answer_distribution(const Request& request, const DistributionOptions& options) {
  Answer answer = answer_of(distribution(*request.game, options, request.context));
  answer.is_selection = !options.turns.empty();
  return answer;
}

Command analyze_command() {
  return command_of<AnalyzeOptions>(
      {.name = "analyze",
       .summary = "Solve the game: its length, jumps and squares, or a ring's long run",
       .rounds_figures = true,
       .formats = {"text", "json", "csv", "latex"},
       .examples = {"analyze", "analyze --at 52 --only moments,shape",
                    "analyze --finish overshoot --fractions", "analyze monopoly --jail-turns 3"}},
      {{&AnalyzeOptions::only,
        {"only", "PARTS", "Any of moments, shape, shortest, jumps and squares"},
        at_least_one<std::vector<Part>>},
       {&AnalyzeOptions::at, at_option, place_in},
       {&AnalyzeOptions::rewards,
        {"rewards", "FILE", "For a ring: the mean reward, from lines of square,reward"},
        rewards_in},
       {&AnalyzeOptions::fractions, fractions_option}},
      answer_analyze);
}

Command distribution_command() {
  return command_of<DistributionOptions>(
      {.name = "distribution",
       .summary = "The chance that a game lasts each number of turns",
       .rounds_figures = true,
       .formats = {"text", "json", "csv", "latex"},
       .examples = {"distribution --turns 7,50,100", "distribution -o lengths.csv"}},
      {{&DistributionOptions::turns,
        {"turns", "TURNS", "0..300 or 7,50,100 (default: until under 1e-9 is left)"},
        at_least_one<std::vector<std::int64_t>>},
       {&DistributionOptions::at, at_option, place_in},
       {&DistributionOptions::fractions, fractions_option}},
      answer_distribution);
}

Command position_command() {
  return command_of<PositionOptions>(
      {.name = "position",
       .summary = "Where the piece is after some turns",
       .rounds_figures = true,
       .formats = {"text", "json", "csv", "latex"},
       .examples = {"position --turn 7", "position --turn 3 --at 90 --fractions"}},
      {{&PositionOptions::turn,
        {.name = "turn",
         .value = "N",
         .help = "After how many turns",
         .if_missing = "say after how many turns, as in `turn=7`"}},
       {&PositionOptions::at, at_option, place_in},
       {&PositionOptions::fractions, fractions_option}},
      position);
}

Answer answer_matrix(const Request& request, const MatrixOptions& options) {
  return answer_of(
      matrix(*request.game, options, request.context),
      [](std::ostream& out, const TransitionMatrix& result, std::string_view format) {
        write_chain(out, result, named<ExportFormat>(format));
      },
      [](std::ostream& out, const TransitionMatrix& result, std::string_view format) {
        write_chain_labels(out, result, named<ExportFormat>(format));
      });
}

Command matrix_command() {
  return command_of<MatrixOptions>(
      {.name = "matrix",
       .summary = "The transition matrix, a power of it, or the fundamental matrix",
       .rounds_figures = true,
       .formats = {"text", "json", "csv", "latex", "mtx", "prism", "storm", "dot"},
       .examples = {"matrix --rows 52,97 --fractions", "matrix --power 300 -o power.csv",
                    "matrix empty --squares 6 --dice d3 --fundamental --fractions",
                    "matrix --format storm -o game.tra"}},
      {{&MatrixOptions::power, {"power", "N", "The matrix for N turns (default 1)"}},
       {&MatrixOptions::fundamental,
        {"fundamental", "", "The expected turns begun in each state, from each"}},
       {&MatrixOptions::rows,
        {"rows", "SQUARES", "Only the rows of these squares"},
        at_least_one<std::vector<Square>, squares_in>},
       {&MatrixOptions::all_squares,
        {"all_squares", "", "Give every square a state, even where no piece rests"}},
       {&MatrixOptions::fractions, fractions_option}},
      answer_matrix);
}

int vector_count_in(const Node& node) {
  return lowercase(text_in(node)) == "all" ? all_vectors : small_in(node);
}

Answer answer_spectrum(const Request& request, const SpectrumOptions& options) {
  return answer_of(request.chain != nullptr ? spectrum(*request.chain, options, request.context)
                                            : spectrum(*request.game, options, request.context));
}

Command spectrum_command() {
  return command_of<SpectrumOptions>(
      {.name = "spectrum",
       .summary = "The long run: stationary distributions, eigenvalues, eigenvectors",
       .takes = Command::Takes::game_or_chain,
       .examples = {"spectrum --digits 40", "spectrum --vectors 2",
                    "spectrum --vectors all --fractions -o exact.json"}},
      {{&SpectrumOptions::digits, {"digits", "N", "Proven significant digits (default 15)"}},
       {&SpectrumOptions::vectors,
        {"vectors", "K|all", "Give the eigenvectors of the first K eigenvalues"},
        vector_count_in},
       {&SpectrumOptions::fractions, fractions_option},
       Option{"chain", "FILE", "Of this Markov chain, and not of a game"},
       normalize_option,
       by_columns_option,
       labels_option,
       decimal_mark_option,
       sequences_option},
      answer_spectrum);
}

Command race_command() {
  return command_of<RaceOptions>(
      {.name = "race",
       .summary = "Who wins between several players, and how soon",
       .rounds_figures = true,
       .examples = {"race --players 4", "race --at 81,53 --bump",
                    "race --players 6 --bump --games 1e5 --leads", "race ur --pieces 3",
                    "race ludo --players 4 --games 1e4"}},
      {{&RaceOptions::players, {"players", "N", "From 1 to 100 (default 2)"}},
       {&RaceOptions::at,
        {"at", "SQUARES", "Pieces already in play, as in 81,53 or 3+7,5+5; the first moves next"},
        at_least_one<std::vector<Square>, squares_in>},
       {&RaceOptions::games, {"games", "N", "Play this many races instead of solving"}},
       {&RaceOptions::leads, {"leads", "", "With `games`, count lead changes and comebacks"}},
       {&RaceOptions::seed, seed_option},
       {&RaceOptions::max_rounds,
        {"max_turns", "M", "Stop a played race after this many rounds (default 1e6)"}},
       {&RaceOptions::turn_seconds,
        {"turn_seconds", "S", "How long a turn takes (default 10); adds minutes to JSON and CSV"}},
       {&RaceOptions::fractions, fractions_option},
       table_option},
      race);
}

/// For one player or two.
struct AnyStrategyOptions {
  std::optional<int> players;
  std::vector<Square> at;
  std::vector<int> rolled;
  std::optional<Square> began;
  bool fractions = false;
  std::string drawn;
};

Answer answer_strategy(const Request& request, const AnyStrategyOptions& options) {
  const auto& [players, at, rolled, began, fractions, drawn] = options;
  const Game& game = *request.game;
  const auto listed = std::max(std::ssize(at), std::ssize(game.pieces_at));
  require_players_as_listed(game, players, listed);
  const bool is_advice_alone = has_several_pieces(game) && rolled.size() == 1;
  if (listed > 1 || is_strategy_of_two(players.value_or(1)) || began || !drawn.empty() ||
      (!rolled.empty() && !is_advice_alone))
    return answer_of(
        winning_strategy(game, {at, rolled, began, fractions, drawn}, request.context));
  const auto first_of = [](const std::vector<int>& values) {
    return values.empty() ? std::nullopt : std::optional(values.front());
  };
  return answer_of(strategy(game, {first_of(at), fractions, first_of(rolled)}, request.context));
}

Command strategy_command() {
  return command_of<AnyStrategyOptions>(
      {.name = "strategy",
       .summary = "The best way to make a game's choices, alone or to beat another player",
       .takes_strategy = false,
       .rounds_figures = true,
       .examples = {"strategy --dice 'd6 or d3' --at 76,78",
                    "strategy --dice 'd6 or d3' --players 2", "strategy pig --at 35,60 --began 20",
                    "strategy ur --pieces 3 --at 4+8,5+6 --rolled 2",
                    "strategy --pick 2 --fractions",
                    "strategy --effects '25: go 40 or stay' --optional-ladders"}},
      {{&AnyStrategyOptions::players,
        {"players", "N", "1, the default, plays for speed; 2 play to win"}},
       {&AnyStrategyOptions::at,
        {"at", "SQUARES",
         "For advice: each player's pieces, the mover's first, as in 76,78 or 4+8,5+6"},
        at_least_one<std::vector<Square>, squares_in>},
       {&AnyStrategyOptions::rolled,
        {"rolled", "VALUES", "For advice after a roll: what the mover has rolled from there"},
        at_least_one<std::vector<int>, rolls_in>},
       {&AnyStrategyOptions::drawn,
        {"drawn", "CARDS", "The same, in a game with cards: 'red, blue 2'"},
        cards_text_in},
       {&AnyStrategyOptions::began,
        {"began", "SQUARE", "For advice under `bust_on`: where the mover's turn began"}},
       {&AnyStrategyOptions::fractions, fractions_option},
       table_option},
      answer_strategy);
}

}  // namespace

std::vector<Command> solving_commands() {
  return {analyze_command(),  distribution_command(), position_command(), matrix_command(),
          spectrum_command(), race_command(),         strategy_command()};
}

}  // namespace ladders
