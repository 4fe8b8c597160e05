#include "support/naive_player.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

namespace ladders::testing {
namespace {

/// Each action of an effect, with its chance.
std::vector<std::pair<std::string, double>> actions_in(const std::string& effect) {
  std::vector<std::pair<std::string, double>> actions;
  double total = 0;
  std::istringstream items(effect);
  for (std::string item; std::getline(items >> std::ws, item, ',');) {
    const auto colon = item.find(':');
    const double weight = colon == std::string::npos
                              ? 1
                              : Rational::parse(item.substr(colon + 1)).value().to_double();
    actions.emplace_back(item.substr(0, colon), weight);
    total += weight;
  }
  for (auto& [action, chance] : actions) chance /= total;
  return actions;
}

}  // namespace

bool NaivePlayer::is_hold(Square square) const {
  return game_.effects.contains(square) && game_.effects.at(square) == "hold";
}

const Dice& NaivePlayer::dice_on(Square square) const {
  return game_.dice_on.contains(square) ? game_.dice_on.at(square) : game_.rules.dice;
}

bool NaivePlayer::walk(Square& square, int& distance) const {
  if (distance == 0) return false;
  int direction = distance > 0 ? 1 : -1;
  Square now = square;
  for (int step = 0; step < std::abs(distance); ++step) {
    if (now == game_.squares && direction > 0) {
      if (game_.rules.finish == Finish::exact) return false;
      if (game_.rules.finish == Finish::overshoot) break;
      direction = -1;
    }
    if (now + direction >= 0) now += direction;
  }
  square = now;
  distance = direction * std::abs(distance);
  return true;
}

void NaivePlayer::arrive(Turn turn, int distance, bool acts, std::vector<Turn>& ends) const {
  const auto jump = std::ranges::find(game_.jumps, turn.square, &Jump::from);
  if (!acts || (jump == game_.jumps.end() && !game_.effects.contains(turn.square)))
    return ends.push_back(turn);
  turn.jumps.push_back(turn.square);
  if (jump != game_.jumps.end()) {
    turn.square = jump->to;
    return arrive(turn, distance, game_.rules.chain_jumps != false, ends);
  }
  for (const auto& [action, chance] : actions_in(game_.effects.at(turn.square))) {
    Turn drawn = turn;
    drawn.chance *= chance;
    drawn.actions.push_back(action);
    act(drawn, action, distance, ends);
  }
}

void NaivePlayer::act(Turn turn, const std::string& action, int distance,
                      std::vector<Turn>& ends) const {
  std::string verb;
  int number = 0;
  std::istringstream(action) >> verb >> number;
  bool has_moved = verb == "go";
  if (verb == "go") turn.square = number;
  if (verb == "forward") distance = number;
  if (verb == "back") distance = -number;
  if (verb == "forward" || verb == "back" || verb == "repeat")
    has_moved = walk(turn.square, distance);
  if (verb == "again") turn.is_over = false;
  if (verb == "miss") {
    turn.owed = number;
    turn.is_over = true;
  }
  arrive(turn, distance, has_moved && game_.rules.chain_jumps != false, ends);
}

std::vector<NaivePlayer::Turn> NaivePlayer::roll(Turn turn, int value) const {
  const Rules& rules = game_.rules;
  const bool again = std::ranges::count(rules.roll_again, value) > 0;
  turn = {.square = turn.square, .began = turn.began, .streak = turn.streak, .is_over = true};
  if (again && rules.streak_limit && ++turn.streak == *rules.streak_limit) {
    if (rules.streak_penalty == StreakPenalty::undo) turn.square = turn.began;
    if (rules.streak_penalty == StreakPenalty::restart) turn.square = home();
    return {turn};
  }
  turn.has_bonus = again;
  turn.is_over = !again;
  bool moves = turn.square != waiting_square;
  if (!moves && std::ranges::count(rules.enter_on, value) > 0) {
    turn.square = game_.start;
    moves = rules.enter_moves && turn.square != game_.squares;
  }
  const bool has_moved = moves && walk(turn.square, value);
  std::vector<Turn> ends;
  arrive(turn, value, has_moved, ends);
  for (Turn& end : ends)
    end.is_over = end.is_over || end.square == game_.squares || is_hold(end.square);
  return ends;
}

NaivePlayer::Outlook NaivePlayer::one_turn(Spot spot) const {
  if (spot.owed > 0) return {.ends = {{{spot.square, spot.owed - 1}, 1}}};
  if (spot.square == game_.squares || is_hold(spot.square)) return {.ends = {{spot, 1}}};
  Outlook outlook;
  std::map<std::pair<Square, int>, double> rolling{{{spot.square, 0}, 1}};
  while (!rolling.empty()) {
    for (const auto& [piece, chance] : std::exchange(rolling, {})) {
      if (chance < 1e-19) continue;
      outlook.rolls += chance;
      for (const auto& face : dice_on(piece.first).faces()) {
        for (const Turn& after : roll({piece.first, spot.square, piece.second}, face.value)) {
          const double weight = chance * face.probability.to_double() * after.chance;
          (after.is_over ? outlook.ends[{after.square, after.owed}]
                         : rolling[{after.square, after.streak}]) += weight;
          for (const Square first : after.jumps) outlook.uses[first] += weight;
        }
      }
    }
  }
  return outlook;
}

void NaivePlayer::meet(std::vector<Spot>& pieces, std::size_t seat, Turn& turn) const {
  const Occupied rule =
      game_.rules.bump ? Occupied::bump : game_.rules.occupied.value_or(Occupied::share);
  const Square from = pieces[seat].square;
  const Square square = turn.square;
  for (std::size_t other = 0; other < pieces.size(); ++other) {
    if (other == seat || pieces[other].square != square || square == waiting_square ||
        is_hold(square))
      continue;
    if (rule == Occupied::bump && square != game_.start) pieces[other] = home();
    if (rule == Occupied::swap && square != game_.start) pieces[other] = from;
    if (rule == Occupied::back) {
      turn.square = from;
      turn.owed = 0;
      turn.is_over = !turn.has_bonus || is_hold(from);
    }
  }
  pieces[seat] = {turn.square, turn.owed};
}

std::map<std::vector<Spot>, double> NaivePlayer::race_turn(const std::vector<Spot>& pieces,
                                                           std::size_t seat) const {
  const Spot mover = pieces[seat];
  if (mover.owed > 0 ||
      (is_hold(mover.square) && std::ranges::count(pieces, mover.square, &Spot::square) == 1)) {
    std::vector<Spot> after = pieces;
    after[seat].owed = std::max(mover.owed - 1, 0);
    return {{after, 1}};
  }
  std::map<std::vector<Spot>, double> ends;
  std::map<std::pair<std::vector<Spot>, int>, double> rolling{{{pieces, 0}, 1}};
  while (!rolling.empty()) {
    for (const auto& [now, chance] : std::exchange(rolling, {})) {
      if (chance < 1e-16) continue;
      const Square square = now.first[seat].square;
      for (const auto& face : dice_on(square).faces()) {
        for (Turn turn : roll({square, mover.square, now.second}, face.value)) {
          std::vector<Spot> after = now.first;
          meet(after, seat, turn);
          (turn.is_over ? ends[after] : rolling[{after, turn.streak}]) +=
              chance * face.probability.to_double() * turn.chance;
        }
      }
    }
  }
  return ends;
}

}  // namespace ladders::testing
