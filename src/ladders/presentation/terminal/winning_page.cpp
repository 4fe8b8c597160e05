#include "ladders/base/words/names.hpp"
#include "ladders/presentation/wording/team_wording.hpp"
#include "ladders/presentation/wording/winning_wording.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

std::string position_sentence(const Game& game, const WinningOptions& asked) {
  const auto where = [](Square square) {
    if (square == jail_square) return std::string("in jail");
    return square == waiting_square ? "waiting" : fmt::format("on {}", square);
  };
  // The rules have told where teams stand.
  std::string text = has_team_rules(game) ? "You are player 1, and it is your turn."
                                          : fmt::format("You are {} and the other player is {}.",
                                                        where(asked.at[0]), where(asked.at[1]));
  if (asked.began) text += fmt::format(" Your turn began on {}.", *asked.began);
  if (!asked.rolled.empty())
    text += fmt::format(" {} have {} {}.", has_team_rules(game) ? "You" : "From there you",
                        game.rules.cards ? "drawn" : "rolled",
                        roll_names(game.rules, asked.rolled, ", "));
  return text + " From here on, both play to win.";
}

void print_advice(Page& page, const WinningStrategy& result) {
  page.paragraph(advice_sentences(result, page.figures()));
  page.introduce_rules(result.game);
  page.paragraph(position_sentence(result.game, result.request));
  if (result.win[0].exact() == nullptr) return;
  std::vector<Row> rows;
  for (const auto& option : result.advice->options)
    rows.push_back({printable(option.name), page.chance(option.win)});
  if (rows.empty()) rows.push_back({"None", page.chance(result.win[0])});
  page.table({"Option", "You win"}, "ll", rows);
}

void print_whole_strategy(Page& page, const WinningStrategy& result) {
  page.paragraph(winning_verdict(result, page.figures()));
  page.introduce_rules(result.game);
  if (result.win[0].exact() != nullptr)
    page.table(
        {}, "ll",
        {{"First wins", page.chance(result.win[0])}, {"Second wins", page.chance(result.win[1])}});
  if (has_several_pieces(result.game)) {
    page.headed_table("llrr", match_rows(result.matches, page.figures()));
    return page.paragraph(
        message("For advice in one position, give each player's pieces and the roll, as in "
                "`at=4+8,5+6` `rolled=2`."));
  }
  if (result.runs.empty()) return page.paragraph("This game leaves a player nothing to choose.");
  page.headed_table("llrr", match_rows(result.matches, page.figures()));
  if (const auto rows = difference_rows(result); rows.size() > 1) {
    page.heading("Where playing to win differs most from playing for speed");
    page.paragraph(differences_key(result));
    page.headed_table("rrllr", rows);
  }
  page.paragraph(
      message("For advice in one position, give both squares in `at`. `format=csv` lists the "
              "choice in every position, and the strategy plot maps it."));
}

}  // namespace

template <>
void print(Page& page, const WinningStrategy& result) {
  page.figures().set_bound(result.error_bound);
  result.advice ? print_advice(page, result) : print_whole_strategy(page, result);
  const bool has_samples = std::ranges::any_of(
      result.matches, [](const auto& match) { return match.games.has_value(); });
  page.state_bound(has_samples ? "Each other chance is" : "Each chance is", result.error_bound);
}

}  // namespace ladders
