#include "ladders/text/wording.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/names.hpp"

namespace ladders {
namespace {

std::string values_phrase(const std::vector<int>& values) {
  std::vector<std::string> words;
  words.reserve(values.size());
  for (const int value : values) words.push_back(std::to_string(value));
  return listed(words, "or");
}

std::string finish_sentence(const Game& game) {
  constexpr auto outcomes = word_list("is not played", "wins", "bounces back");
  return fmt::format("A roll past square {} {}.", game.squares,
                     outcomes.at(static_cast<std::size_t>(game.rules.finish)));
}

std::string streak_sentence(const Rules& rules) {
  constexpr auto outcomes = word_list("ends the turn", "takes back the whole turn",
                                      "sends the piece back to the beginning");
  return fmt::format(
      "Such a roll that makes {} in one turn is not moved, and {}.", *rules.streak_limit,
      outcomes.at(static_cast<std::size_t>(rules.streak_penalty.value_or(StreakPenalty::stay))));
}

}  // namespace

std::string decimal(const Number& number, int digits) {
  if (const auto log10 = number.log10_beyond_range())
    return fmt::format("about {:.2f}e{}", std::pow(10, *log10 - std::floor(*log10)),
                       static_cast<std::int64_t>(std::floor(*log10)));
  const double value = number.value();
  if (!std::isfinite(value))
    return std::isnan(value) ? "undefined" : value > 0 ? "infinite" : "-infinite";
  constexpr double largest_plain = 1e12;
  if (std::abs(value) >= std::pow(10, digits - 1) - 0.05 && std::abs(value) < largest_plain)
    return fmt::format("{:.0f}", value);
  std::string text = fmt::format("{:#.{}g}", value, digits);
  // Zeros at the end keep columns straight, but a whole number is clearer without them.
  if (value == std::round(value) && std::abs(value) < largest_plain)
    text = fmt::format("{:.0f}", value);

  return text;
}

std::string percent(const Number& share, int places) {
  const double value = 100 * share.value();
  if (!std::isfinite(value) || share.log10_beyond_range()) return decimal(share);
  if (value == 0 || value == 100) return fmt::format("{:.0f}%", value);
  const double unit = std::pow(10, -places);
  if (value < 10 * unit) return fmt::format("{:.2g}%", value);
  const int shown =
      std::max(places, std::min(static_cast<int>(std::ceil(-std::log10(100 - value))) + 1, 14));
  return fmt::format("{:.{}f}%", value, value > 99 && value < 100 ? shown : places);
}

std::string signed_decimal(const Number& number, int digits) {
  return (number.value() > 0 && std::isfinite(number.value()) ? "+" : "") + decimal(number, digits);
}

std::string turn_count(const TurnCount& turns, std::string_view otherwise) {
  return turns ? grouped(*turns) : std::string(otherwise);
}

std::string jump_label(const Jump& jump) { return fmt::format("{} → {}", jump.from, jump.to); }

std::string squares_phrase(const std::vector<Square>& squares) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, end = 1; first < squares.size(); first = end++) {
    while (end < squares.size() && squares[first] != waiting_square &&
           squares[end] == squares[end - 1] + 1)
      ++end;
    runs.push_back(end - first == 1 ? square_name(squares[first])
                                    : fmt::format("{}-{}", squares[first], squares[end - 1]));
  }
  return (squares.size() == 1 ? "square " : "squares ") + listed(runs);
}

std::string game_title(const Game& game) {
  return trim(game.name).empty() ? "Snakes and Ladders" : printable(game.name);
}

std::string game_caption(const Game& game) {
  return fmt::format("{}: {}, dice {}.", shortened(game_title(game), 60),
                     counted(game.squares, "square"), shortened(game.rules.dice.text(), 24));
}

std::string board_phrase(const Game& game) {
  const auto ladders = std::ranges::count_if(game.jumps, &Jump::is_ladder);
  return listed({counted(game.squares, "square"), counted(ladders, "ladder"),
                 counted(std::ssize(game.jumps) - ladders, "snake")});
}

std::vector<std::string> rule_sentences(const Game& game) {
  const Rules& rules = game.rules;
  std::vector<std::string> sentences{
      fmt::format("The dice are {}.", shortened(rules.dice.text(), 60)), finish_sentence(game)};
  if (game.start != 0)
    sentences.push_back(fmt::format("The piece starts on square {}.", game.start));
  if (rules.chain_jumps)
    sentences.emplace_back(*rules.chain_jumps ? "A jump that ends on another takes that too."
                                              : "A jump that ends on another stops there.");
  if (!rules.roll_again.empty())
    sentences.push_back(fmt::format("After a roll of {}, the player rolls again.",
                                    values_phrase(rules.roll_again)));
  if (rules.streak_limit) sentences.push_back(streak_sentence(rules));
  if (!rules.enter_on.empty()) {
    sentences.push_back(fmt::format("The piece waits for a roll of {} to enter, and {} that roll.",
                                    values_phrase(rules.enter_on),
                                    rules.enter_moves ? "moves" : "does not move"));
  }
  if (rules.bump)
    sentences.emplace_back("Landing on another piece sends it back to the beginning.");
  return sentences;
}

std::string trap_sentence(const Game& game, const std::vector<Square>& traps) {
  return fmt::format(
      "This game may never end: the piece can be trapped on {}, from which no sequence of rolls "
      "reaches square {}.",
      squares_phrase(traps), game.squares);
}

std::string decay_sentence(const std::string& decay_rate, bool has_traps) {
  const auto rate = Rational::parse(decay_rate);
  if (!rate || *rate == 0)
    return "No game can go on for more than a fixed number of turns without being decided.";
  return fmt::format("Of the long games{}, {} survive one more turn.",
                     has_traps ? " that are neither finished nor trapped" : "",
                     percent(rate->to_double(), 4));
}

double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

}  // namespace ladders
