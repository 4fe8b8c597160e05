#include <algorithm>
#include <utility>

#include "ladders/presentation/terminal/page.hpp"
#include "ladders/presentation/wording/changed_face.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/presentation/wording/team_wording.hpp"
#include "ladders/rules/race/meeting.hpp"
#include "ladders/rules/settings/rolls.hpp"

namespace ladders {
namespace {

std::string jump_remark(const Page& page, Jump jump) {
  return page.tinted(fmt::format("{} from {}", kind_name(jump), jump.from), jump);
}

std::string encounter_remark(const Game& game, const Playthrough::Encounter& encounter) {
  std::vector<std::string> seats;
  for (const int seat : encounter.seats) seats.push_back(std::to_string(seat + 1));
  const std::string others = (seats.size() == 1 ? "player " : "players ") + listed(seats);
  const Occupied rule = game.rules.occupied;
  if (rule == Occupied::back)
    return fmt::format("finds {} on {}, goes back", others, encounter.square);
  if (rule == Occupied::bump) return fmt::format("sends {} home", others);
  return fmt::format("swaps with {}", others);
}

/// Of the dice, or of the value that is picked. Empty if there was only one value to pick.
std::string choice_remark(const Rules& rules, const Playthrough::Choice& choice) {
  if (choice.when == Moment::before) return "takes the " + printable(shortened(choice.option, 40));
  if (std::ranges::count(choice.rolled, choice.rolled.front()) == std::ssize(choice.rolled))
    return "";
  std::vector<std::string> values;
  values.reserve(choice.rolled.size());
  for (const int value : choice.rolled) values.push_back(roll_name(rules, value));
  return fmt::format("{} {}, picks {}", rules.cards ? "draws" : "throws", listed(values),
                     choice.option);
}

/// `option` is the one that was chosen there, if any.
std::string detour_remark(const Page& page, const Game& game, const Playthrough::Detour& detour,
                          const std::string& option) {
  if (game.effects.contains(detour.from)) return page.tinted(detour_phrase(game, detour, option));
  return (option.empty() ? "" : "climbs the ") + jump_remark(page, {detour.from, detour.to});
}

std::string remark_on(const Page& page, const Game& game, const Playthrough::Move& move) {
  constexpr auto words =
      word_list("", "bounces back", "blocked: too far", "stays", "waits", "enters",
                "penalty for the streak", "busts", "cannot move", "stays in jail");
  std::vector<std::string> remarks;
  std::vector<std::string> on_landing;
  std::string option;
  bool stops = false;
  const Playthrough::Encounter* encounter = nullptr;
  for (const auto& incident : move.incidents) {
    const auto* const choice = std::get_if<Playthrough::Choice>(&incident);
    if (const auto* detour = std::get_if<Playthrough::Detour>(&incident)) {
      on_landing.push_back(detour_remark(page, game, *detour, std::exchange(option, "")));
    } else if (choice == nullptr) {
      encounter = &std::get<Playthrough::Encounter>(incident);
    } else if (choice->when != Moment::landed) {
      remarks.push_back(choice_remark(game.rules, *choice));
    } else if (presses_luck(game)) {
      stops = choice->option == "stop";
    } else if (choice->option == "stay" && !game.effects.contains(choice->square)) {
      on_landing.push_back(fmt::format("stays at the foot of the ladder on {}", choice->square));
    } else {
      option = printable(choice->option);
    }
  }
  if (const auto usual = usual_roll(game, move.from, move.roll))
    remarks.push_back(fmt::format("rolls {}, which counts as {}", *usual, move.roll));
  remarks.emplace_back(words.at(static_cast<std::size_t>(move.event)));
  if (move.event == RollEvent::penalty && game.rules.streak_penalty == StreakPenalty::jail)
    remarks.emplace_back("goes to jail");
  const Square arrived = encounter != nullptr ? encounter->square : move.to;
  const bool is_taken_back = move.event == RollEvent::penalty || move.event == RollEvent::bust;
  if (on_landing.empty() && !is_taken_back && move.landed != arrived)
    remarks.push_back(jump_remark(page, {move.landed, arrived}));
  std::ranges::move(on_landing, std::back_inserter(remarks));
  if (stops) remarks.emplace_back("stops");
  if (encounter != nullptr) remarks.push_back(encounter_remark(game, *encounter));
  if (is_ring(game) && !game.effects.contains(move.to) && !is_taken_back)
    remarks.push_back(caption_of(game, move.to));
  std::erase(remarks, "");
  return fmt::to_string(fmt::join(remarks, ", "));
}

/// A row for each roll, and one for each missed turn.
void print_moves(Page& page, const Playthrough& result) {
  std::int64_t missed = result.turns;
  for (std::size_t i = 0; i < result.moves.size(); ++i)
    missed -= i == 0 || result.moves[i].turn != result.moves[i - 1].turn ? 1 : 0;
  const int players = std::max(static_cast<int>(result.pieces.size()), 1);
  const EffectList effects(result.game);
  const auto with_seat = [&](std::size_t seat, Row row) {
    if (players > 1) row.insert(row.begin() + 1, std::to_string(seat + 1));
    return row;
  };
  // A table asks for its rows in order.
  std::size_t next = 0;
  std::int64_t turn = 0;
  const auto row_of = [&](std::size_t /*index*/) {
    if (next == result.moves.size() || result.moves[next].turn > turn + 1) {
      const Square square = result.path[++turn];
      const Effect* const effect = effects.on(square);
      const bool is_held = effect != nullptr && effect->can(EffectAction::Verb::hold);
      return with_seat(seat_of_turn(turn, players),
                       {grouped(round_of_turn(turn, players)), "", square_name(square),
                        square_name(square), is_held ? "is held" : "misses the turn"});
    }
    const auto& move = result.moves[next++];
    const bool is_bonus = std::exchange(turn, move.turn) == move.turn;
    const bool is_of_no_piece =
        has_several_pieces(result.game) &&
        (move.event == RollEvent::no_move || move.event == RollEvent::penalty);
    return with_seat(
        move.seat,
        {is_bonus ? "again" : grouped(round_of_turn(turn, players)),
         roll_name(result.game.rules,
                   move.is_doubles ? two_dice(move.roll / 2, move.roll / 2) : move.roll),
         is_of_no_piece ? "" : square_name(move.from), is_of_no_piece ? "" : square_name(move.to),
         remark_on(page, result.game, move)});
  };
  const std::size_t rows = result.moves.size() + missed;
  const char* const roll = result.game.rules.cards ? "Card" : "Roll";
  if (players == 1)
    return page.table({{"Turn", roll, "From", "To", ""}, "rrrrl", longest_main_table}, rows,
                      row_of);
  page.table({{"Round", "Player", roll, "From", "To", ""}, "rrrrrl", longest_main_table}, rows,
             row_of);
}

std::string lone_outcome(const Playthrough& result, const std::string& length) {
  if (is_ring(result.game))
    return fmt::format("After {}, the piece is {}.", length, where_phrase({result.path.back()}));
  if (result.finished) return fmt::format("Finished in {}.", length);
  if (!result.pieces_at.empty())
    return fmt::format("Not finished after {}: the player has {}{}.", length,
                       team_phrase(result.game, result.pieces_at.front()),
                       result.stuck ? ", and never can finish" : "");
  const Square last = result.path.back();
  return fmt::format("Not finished after {}: the piece is {}{}.", length,
                     last == waiting_square ? "waiting" : fmt::format("on square {}", last),
                     result.stuck ? ", from where it never can finish" : "");
}

std::string race_outcome(const Playthrough& result, const std::string& length) {
  std::vector<std::string> squares;
  for (const Square square : result.pieces) squares.push_back(square_name(square));
  if (is_ring(result.game))
    return fmt::format("After {}, the pieces are at {}.", length, listed(squares));
  const std::string verdict =
      result.winner  ? fmt::format("Player {} wins after {}", *result.winner + 1, length)
      : result.stuck ? fmt::format("A draw after {}, as nobody can finish any more", length)
                     : fmt::format("Nobody has won after {}", length);
  if (!result.pieces_at.empty())
    return fmt::format("{}. {}", verdict, pieces_at_sentence(result.game, result.pieces_at));
  return fmt::format("{}. The pieces are at {}.", verdict, listed(squares));
}

}  // namespace

template <>
void print(Page& page, const Playthrough& result) {
  std::string length = counted(result.turns, "turn");
  if (std::ssize(result.moves) != result.turns)
    length += fmt::format(" ({})", counted(std::ssize(result.moves), roll_noun(result.game)));
  std::string outcome =
      result.pieces.size() > 1 ? race_outcome(result, length) : lone_outcome(result, length);
  if (result.seed) outcome += message(" Replay it with `seed={}`.", *result.seed);
  page.paragraph(outcome);
  page.introduce(result.game, result.at, result.plays_for);
  print_moves(page, result);
}

}  // namespace ladders
