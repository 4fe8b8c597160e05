#include "ladders/presentation/wording/answers.hpp"

#include "ladders/presentation/wording/design_wording.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/presentation/wording/wording.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

std::string turns_phrase(const Number& turns, FigureWriter& figures) {
  const std::string count = figures.decimal(turns);
  return count + (count == "1" ? " turn" : " turns");
}

/// Of a game that is asked about from some square, the turns are those that are left.
const char* game_subject(const Game& game, std::optional<Square> at) {
  return at || !game.pieces_at.empty() ? "From here, a game" : "A game";
}

std::string spread_sentence(const Shape& shape) {
  if (!shape.median) return "";
  const auto most = std::ranges::find_if(
      shape.quantiles, [](const auto& quantile) { return quantile.share >= 0.9; });
  return fmt::format(
      " Half of all games are over within {}{}.", counted(*shape.median, "turn"),
      most != shape.quantiles.end() && most->turns
          ? fmt::format(", and {:.0f}% within {}", 100 * most->share, grouped(*most->turns))
          : "");
}

/// For an analysis without the mean.
std::string other_part_sentence(const Analysis& result, FigureWriter& figures) {
  if (result.shape && result.shape->median) return spread_sentence(*result.shape).substr(1);
  if (result.shortest_game)
    return fmt::format("The shortest game takes {}.",
                       counted(std::ssize(result.shortest_game->rolls), roll_noun(result.game)));
  if (result.jumps && !result.jumps->empty()) {
    const auto& most = *most_used_first(*result.jumps).front();
    return fmt::format("The jump that is taken most is the {}, {} times in a game on average.",
                       jump_name(most.jump), figures.decimal(most.uses, 4));
  }
  if (!result.squares) return "Every game ends sooner or later.";
  const auto most = std::ranges::max_element(
      *result.squares, {}, [](const SquareFigures& square) { return magnitude(square.visits); });
  return fmt::format("The most turns begin {}: {} in a game on average.",
                     where_phrase({most->square}), figures.decimal(most->visits, 4));
}

std::string wins_phrase(const Race& race, FigureWriter& figures) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> others;
  for (std::size_t seat = race.win.size() > most_named ? race.win.size() - 1 : 1;
       seat < race.win.size(); ++seat)
    others.push_back(fmt::format("player {} wins {}", seat + 1, figures.percent(race.win[seat])));
  others.insert(others.begin(), fmt::format("player 1 wins {}", figures.percent(race.win.front())));
  return listed(others);
}

std::string change_phrase(const Sweep& sweep, const Sweep::Row& row) {
  constexpr auto leads = word_list("with the dice ", "with the finish ", "from square ",
                                   "without the ", "with a new ");
  return fmt::format("{}{}{}", leads.at(static_cast<std::size_t>(sweep.vary)),
                     row.effect ? "effect on " : "", change_name(sweep, row));
}

}  // namespace

std::string answer_in_words(const Analysis& result, FigureWriter figures) {
  if (!can_finish(result)) return trap_sentence(result);
  if (!must_finish(result))
    return fmt::format("{} of games finish{}. {}", figures.percent(result.finish_probability),
                       result.moments
                           ? fmt::format(", in {} on average",
                                         turns_phrase(result.moments->mean_if_finished, figures))
                           : "",
                       trap_sentence(result));
  if (!result.moments) return other_part_sentence(result, figures);
  return fmt::format("{} takes {} on average.{}", game_subject(result.game, result.at),
                     turns_phrase(result.moments->mean, figures),
                     result.shape ? spread_sentence(*result.shape) : "");
}

std::string answer_in_words(const Simulation& result, FigureWriter figures) {
  if (result.finished == 0)
    return fmt::format("Of {} played, none finished.", counted(result.games, "game"));
  const Interval range = result.length.mean_ci95;
  const bool has_exact = result.exact && result.exact->moments && result.capped == 0;
  return fmt::format(
      "{} took {} on average{}.{}",
      result.finished == result.games
          ? counted(result.games, "played game")
          : fmt::format("Of {} played, {} finished, and those", counted(result.games, "game"),
                        grouped(result.finished)),
      turns_phrase(result.length.mean, figures),
      std::isnan(range.low) ? ""
                            : ", give or take " + short_decimal((range.high - range.low) / 2, 2),
      has_exact ? fmt::format(" The exact mean is {}.",
                              figures.decimal(result.exact->moments->mean_if_finished))
                : "");
}

std::string answer_in_words(const Distribution& result, FigureWriter figures) {
  if (!result.can_finish || result.rows.empty()) return "No game finishes.";
  const auto likeliest = std::ranges::max_element(
      result.rows, {}, [](const Distribution::Row& row) { return magnitude(row.probability); });
  return fmt::format(
      "{}{} lasts exactly {} with a chance of {}, and at most that long with a chance of {}.",
      result.rows.size() > 1
          ? fmt::format("The likeliest of these lengths is {}. ", grouped(likeliest->turn))
          : "",
      game_subject(result.game, result.at), counted(likeliest->turn, "turn"),
      figures.decimal(likeliest->probability), figures.decimal(likeliest->cumulative));
}

std::string answer_in_words(const Position& result, FigureWriter figures) {
  Position::Row most = std::ranges::max(
      result.squares, {}, [](const Position::Row& row) { return magnitude(row.probability); });
  if (magnitude(result.waiting) > magnitude(most.probability))
    most = {waiting_square, 0, result.waiting};
  const bool tells_finish = !is_ring(result.game) && most.square != result.game.squares;
  return fmt::format("After {}, the piece is most likely {}, with a chance of {}.{}",
                     counted(result.turn, "turn"), where_phrase({most.square}),
                     figures.percent(most.probability),
                     tells_finish ? fmt::format(" By then it has finished in {} of games.",
                                                figures.percent(result.squares.back().probability))
                                  : "");
}

std::string answer_in_words(const Race& result, FigureWriter figures) {
  const std::string races =
      result.sample ? counted(result.sample->games, "played race") : "all races";
  if (!is_positive(result.finish_probability)) return fmt::format("Of {}, none is won.", races);
  const bool may_be_drawn =
      std::isinf(result.rounds.mean.value()) || result.finish_probability.value() < 1;
  const Number& turns = result.total_turns.mean_if_finished;
  if (result.players == 1 && !may_be_drawn)
    return fmt::format("A player who is alone takes {} on average, or {}.",
                       turns_phrase(turns, figures), playing_time(turns, result.turn_seconds));
  std::string text =
      fmt::format("Of {}, {}{}.", races,
                  may_be_drawn ? figures.percent(result.finish_probability) + " are won: " : "",
                  wins_phrase(result, figures));
  if (std::isnan(magnitude(turns))) return text;
  return text + fmt::format(" A race{} takes {} in all on average{}.",
                            may_be_drawn ? " that is won" : "", turns_phrase(turns, figures),
                            std::isfinite(turns.value())
                                ? ", or " + playing_time(turns, result.turn_seconds)
                                : "");
}

std::string answer_in_words(const Sweep& result, FigureWriter figures) {
  std::vector<const Sweep::Row*> rows = rows_from_best(result);
  std::erase_if(rows, [](const Sweep::Row* row) { return !std::isfinite(magnitude(row->mean)); });
  if (result.rows.empty()) return "There is nothing to change.";
  if (rows.empty()) {
    const auto [least, most] = std::ranges::minmax_element(
        result.rows, {}, [](const Sweep::Row& row) { return magnitude(row.finish_probability); });
    return fmt::format(
        "Each of these games may never end. The chance of finishing runs from {} to {}.",
        figures.percent(least->finish_probability), figures.percent(most->finish_probability));
  }
  const auto told = [&](const Sweep::Row& row) {
    return fmt::format("{} {}", turns_phrase(row.mean, figures),
                       row.race
                           ? fmt::format("for {} player{}", row.label, row.label == "1" ? "" : "s")
                           : change_phrase(result, row));
  };
  return fmt::format("The mean length {}{}.",
                     rows.size() > 1 ? "runs from " + told(*rows.front()) + " to " : "is ",
                     told(*rows.back()));
}

std::string answer_in_words(const Design& result, FigureWriter figures) {
  const int players = result.request.players.value_or(1);
  return fmt::format("{}: {} takes {} on average{}, or {}.", design_verdict(result),
                     result.reached ? "this board" : "the closest board",
                     turns_phrase(result.mean, figures),
                     players > 1 ? fmt::format(" for {} players together", players) : "",
                     playing_time(result.mean, result.request.turn_seconds));
}

}  // namespace ladders
