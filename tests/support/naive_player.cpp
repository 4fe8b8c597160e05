#include "support/naive_player.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace ladders::testing {

Square NaivePlayer::move(Square square, int value, std::vector<Square>& jumps) const {
  if (value == 0) return square;
  int direction = value > 0 ? 1 : -1;
  Square now = square;
  for (int step = 0; step < std::abs(value); ++step) {
    if (now == game_.squares && direction > 0) {
      if (game_.rules.finish == Finish::exact) return square;
      if (game_.rules.finish == Finish::overshoot) return now;
      direction = -1;
    }
    if (now + direction >= 0) now += direction;
  }
  for (bool may_jump = true; may_jump;) {
    const auto jump = std::ranges::find(game_.jumps, now, &Jump::from);
    if (jump == game_.jumps.end()) break;
    jumps.push_back(now);
    now = jump->to;
    may_jump = game_.rules.chain_jumps != false;
  }
  return now;
}

NaivePlayer::Turn NaivePlayer::roll(Turn turn, int value) const {
  const Rules& rules = game_.rules;
  const bool again = std::ranges::count(rules.roll_again, value) > 0;
  turn.jumps.clear();
  if (again && rules.streak_limit && ++turn.streak == *rules.streak_limit) {
    if (rules.streak_penalty == StreakPenalty::undo) turn.square = turn.began;
    if (rules.streak_penalty == StreakPenalty::restart) turn.square = home();
    turn.is_over = true;
    return turn;
  }
  if (turn.square != waiting_square) {
    turn.square = move(turn.square, value, turn.jumps);
  } else if (std::ranges::count(rules.enter_on, value) > 0) {
    turn.square = game_.start;
    if (rules.enter_moves && turn.square != game_.squares)
      turn.square = move(turn.square, value, turn.jumps);
  }
  turn.is_over = !again || turn.square == game_.squares;
  return turn;
}

NaivePlayer::Outlook NaivePlayer::one_turn(Square square) const {
  if (square == game_.squares) return {.ends = {{square, 1}}};
  Outlook outlook;
  std::map<std::pair<Square, int>, double> rolling{{{square, 0}, 1}};
  while (!rolling.empty()) {
    for (const auto& [piece, chance] : std::exchange(rolling, {})) {
      if (chance < 1e-19) continue;
      outlook.rolls += chance;
      for (const auto& face : game_.rules.dice.faces()) {
        const Turn after = roll({piece.first, square, piece.second}, face.value);
        const double weight = chance * face.probability.to_double();
        (after.is_over ? outlook.ends[after.square] : rolling[{after.square, after.streak}]) +=
            weight;
        for (const Square first : after.jumps) outlook.uses[first] += weight;
      }
    }
  }
  return outlook;
}

std::vector<Square> NaivePlayer::land(std::vector<Square> pieces, std::size_t seat,
                                      Square square) const {
  const bool is_safe = !game_.rules.bump || square == game_.start || square == waiting_square;
  for (Square& other : pieces) {
    if (other == square && !is_safe) other = home();
  }
  pieces[seat] = square;
  return pieces;
}

std::map<std::vector<Square>, double> NaivePlayer::race_turn(const std::vector<Square>& pieces,
                                                             std::size_t seat) const {
  std::map<std::vector<Square>, double> ends;
  std::map<std::pair<std::vector<Square>, int>, double> rolling{{{pieces, 0}, 1}};
  while (!rolling.empty()) {
    for (const auto& [now, chance] : std::exchange(rolling, {})) {
      if (chance < 1e-16) continue;
      for (const auto& face : game_.rules.dice.faces()) {
        const Turn turn = roll({now.first[seat], pieces[seat], now.second}, face.value);
        const auto after = land(now.first, seat, turn.square);
        (turn.is_over ? ends[after] : rolling[{after, turn.streak}]) +=
            chance * face.probability.to_double();
      }
    }
  }
  return ends;
}

}  // namespace ladders::testing
