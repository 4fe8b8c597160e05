#include "support/naive_player.hpp"

#include <algorithm>
#include <set>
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

std::vector<std::string> options_in(std::string text) {
  std::vector<std::string> options;
  for (auto at = text.find(" or "); at != std::string::npos; at = text.find(" or ")) {
    options.push_back(text.substr(0, at));
    text.erase(0, at + 4);
  }
  options.push_back(text);
  return options;
}

/// Its values are the places of the cards in their list.
Dice dice_for(const Cards& cards) {
  std::string text;
  for (std::size_t i = 0; i < cards.faces().size(); ++i)
    text += std::to_string(i) + ':' + cards.faces()[i].probability.to_string() + ',';
  return Dice(text);
}

}  // namespace

bool Fall::is_among(const std::vector<int>& values) const {
  return std::ranges::count(values, value) > 0 ||
         (is_doubles && std::ranges::count(values, any_doubles) > 0);
}

std::map<Fall, double> falls_of(const Dice& dice, const Rules& rules) {
  const Fall some_doubles(std::numeric_limits<int>::max(), true);
  const bool do_doubles_count = rules.jail_turns > 1 || some_doubles.is_among(rules.roll_again) ||
                                some_doubles.is_among(rules.enter_on);
  std::map<Fall, double> falls;
  if (do_doubles_count && dice.text().size() == 3 && dice.text().starts_with("2d")) {
    const int sides = dice.text().back() - '0';
    for (int one = 1; one <= sides; ++one) {
      for (int other = 1; other <= sides; ++other)
        falls[{one + other, one == other}] += 1.0 / sides / sides;
    }
  } else {
    for (const auto& face : dice.faces()) falls[face.value] = face.probability.to_double();
  }
  return falls;
}

std::vector<double> NaivePlayer::take_first(const std::string& /*decision*/, std::size_t options) {
  std::vector<double> chances(options);
  chances.front() = 1;
  return chances;
}

std::vector<double> NaivePlayer::take_any(const std::string& /*decision*/, std::size_t options) {
  std::vector<double> chances(options, 1 / static_cast<double>(options));
  return chances;
}

template <class Option>
std::vector<std::pair<Option, double>> NaivePlayer::chosen(
    const Turn& turn, const std::string& about, const std::vector<Option>& options) const {
  if (options.size() == 1) return {{options.front(), 1}};
  std::ostringstream decision;
  decision << about << " on " << turn.square << ", streak " << turn.streak << ", jail "
           << turn.jail;
  if (game_.rules.streak_penalty == StreakPenalty::undo || !game_.rules.bust_on.empty())
    decision << ", from " << turn.began;
  const std::vector<double> chances = choose_(decision.str(), options.size());
  std::vector<std::pair<Option, double>> taken;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (chances[i] > 0) taken.emplace_back(options[i], chances[i]);
  }
  return taken;
}

std::map<Fall, double> NaivePlayer::values_for(const Turn& turn) const {
  const Dice offered = game_.rules.cards ? dice_for(*game_.rules.cards) : dice_on(turn.square);
  std::map<Fall, double> values;
  for (const auto& [dice, dice_chance] :
       chosen(turn, "dice", offered.options().empty() ? std::vector{offered} : offered.options())) {
    std::map<std::set<Fall>, double> throws{{{}, dice_chance}};
    for (int thrown = 0; thrown < game_.rules.pick.value_or(1); ++thrown) {
      for (const auto& [shown, chance] : std::exchange(throws, {})) {
        for (const auto& [fall, share] : falls_of(dice, game_.rules)) {
          std::set<Fall> more = shown;
          more.insert(fall);
          throws[more] += chance * share;
        }
      }
    }
    for (const auto& [shown, chance] : throws) {
      std::string about = "pick";
      for (const Fall fall : shown)
        about += (fall.is_doubles ? " =" : " ") + std::to_string(fall.value);
      for (const auto& [value, share] :
           chosen(turn, about, std::vector(shown.rbegin(), shown.rend())))
        values[value] += chance * share;
    }
  }
  return values;
}

bool NaivePlayer::is_hold(Square square) const {
  return game_.effects.contains(square) && game_.effects.at(square) == "hold";
}

bool NaivePlayer::is_jail(Square square) const {
  const std::string action = "jail " + std::to_string(square);
  for (const auto& [from, effect] : game_.effects) {
    for (const std::string& option : options_in(effect)) {
      for (const auto& [listed, chance] : actions_in(option)) {
        if (listed == action) return true;
      }
    }
  }
  if (game_.rules.cards &&
      std::ranges::count(game_.rules.cards->faces(), action, &Cards::Face::action) > 0)
    return true;
  return game_.rules.streak_penalty == StreakPenalty::jail && game_.rules.streak_jail == square;
}

const Dice& NaivePlayer::dice_on(Square square) const {
  return game_.dice_on.contains(square) ? game_.dice_on.at(square) : game_.rules.dice;
}

bool NaivePlayer::walk(Square& square, int& distance) const {
  if (distance == 0) return false;
  int direction = distance > 0 ? 1 : -1;
  Square now = square;
  for (int step = 0; step < std::abs(distance); ++step) {
    if (game_.rules.finish == Finish::wrap) {
      now = (now + direction + game_.squares) % game_.squares;
      continue;
    }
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
  const bool may_repeat = std::ranges::any_of(game_.effects, [](const auto& entry) {
    return entry.second.find("repeat") != std::string::npos;
  });
  const std::string about = (turn.is_over ? "landing" : "landing with a bonus") +
                            (may_repeat ? " after " + std::to_string(distance) : "");
  if (jump != game_.jumps.end()) {
    const bool may_rest = game_.rules.optional_ladders && jump->to > jump->from;
    for (const auto& [to, chance] : chosen(
             turn, about, may_rest ? std::vector{jump->to, jump->from} : std::vector{jump->to})) {
      Turn after = turn;
      after.chance *= chance;
      after.square = to;
      if (to != turn.square) after.jumps.push_back(turn.square);
      arrive(after, distance, to != turn.square && game_.rules.chain_jumps != false, ends);
    }
    return;
  }
  turn.jumps.push_back(turn.square);
  for (const auto& [option, share] :
       chosen(turn, about, options_in(game_.effects.at(turn.square)))) {
    for (const auto& [action, chance] : actions_in(option)) {
      Turn drawn = turn;
      drawn.chance *= share * chance;
      drawn.actions.push_back(action);
      act(drawn, action, distance, ends);
    }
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
  if (verb == "next") distance = distance_to_group(turn.square, action);
  if (verb == "jail") {
    turn.square = number;
    turn.jail = 1;
    turn.is_over = true;
  }
  if (verb == "forward" || verb == "next" || verb == "back" || verb == "repeat")
    has_moved = walk(turn.square, distance);
  if (verb == "again") turn.is_over = false;
  if (verb == "miss") {
    turn.owed = number;
    turn.is_over = true;
  }
  arrive(turn, distance, has_moved && game_.rules.chain_jumps != false, ends);
}

int NaivePlayer::distance_to_group(Square square, const std::string& action) const {
  std::string verb;
  std::string name;
  int count = 1;
  std::istringstream(action) >> verb >> name >> count;
  int distance = 0;
  while (count > 0 && square <= game_.squares) {
    ++distance;
    if (++square == game_.squares && game_.rules.finish == Finish::wrap) square = 0;
    count -= std::ranges::count(game_.groups.at(name), square) > 0 ? 1 : 0;
  }
  return distance;
}

bool NaivePlayer::play_card(Turn& turn, int& value) const {
  const std::string& action = game_.rules.cards->faces().at(value).action;
  std::string verb;
  int number = 0;
  std::istringstream(action) >> verb >> number;
  if (verb == "go") value = number - turn.square;
  if (verb == "go" || verb == "jail") turn.square = number;
  if (verb == "jail") turn.jail = 1;
  if (verb == "miss") turn.owed = number;
  if (verb == "again") turn.is_over = false;
  if (verb != "forward" && verb != "back" && verb != "next") return verb == "go";
  value = verb == "next"   ? distance_to_group(turn.square, action)
          : verb == "back" ? -number
                           : number;
  return walk(turn.square, value);
}

std::vector<NaivePlayer::Turn> NaivePlayer::roll(Turn turn, Fall fall) const {
  const Rules& rules = game_.rules;
  int value = fall.value;
  const bool is_kept = turn.jail > 0 && rules.jail_turns > 0;
  if (is_kept && turn.jail < rules.jail_turns && !fall.is_doubles &&
      !fall.is_among(rules.roll_again))
    return {{.square = turn.square, .began = turn.began, .is_over = true, .jail = turn.jail + 1}};
  const bool again = !is_kept && fall.is_among(rules.roll_again);
  turn = {.square = turn.square, .began = turn.began, .streak = turn.streak, .is_over = true};
  if (std::ranges::count(rules.bust_on, value) > 0)
    return {{.square = turn.began, .began = turn.began, .is_over = true, .can_meet = false}};
  if (again && rules.streak_limit && ++turn.streak == *rules.streak_limit) {
    if (rules.streak_penalty == StreakPenalty::undo) turn.square = turn.began;
    if (rules.streak_penalty == StreakPenalty::restart) turn.square = home();
    if (rules.streak_penalty == StreakPenalty::jail) {
      turn.square = rules.streak_jail;
      turn.jail = 1;
    }
    return {turn};
  }
  turn.has_bonus = again;
  turn.is_over = !again;
  bool moves = turn.square != waiting_square;
  if (!moves && fall.is_among(rules.enter_on)) {
    turn.square = game_.start;
    moves = rules.enter_moves && turn.square != game_.squares;
  }
  const bool has_moved = rules.cards ? play_card(turn, value) : moves && walk(turn.square, value);
  std::vector<Turn> ends;
  arrive(turn, value, has_moved, ends);
  for (Turn& end : ends)
    end.is_over = end.is_over || end.square == game_.squares || is_hold(end.square);
  return rules.bust_on.empty() || ends.front().square == game_.squares ? ends
                                                                       : stop_or_roll(ends.front());
}

std::vector<NaivePlayer::Turn> NaivePlayer::stop_or_roll(const Turn& turn) const {
  std::vector<Turn> ends;
  for (const auto& [option, chance] : chosen(turn, "luck", options_in("stop or roll"))) {
    Turn& end = ends.emplace_back(turn);
    end.chance *= chance;
    end.is_over = end.can_meet = option == "stop";
  }
  return ends;
}

NaivePlayer::Outlook NaivePlayer::one_turn(Spot spot) const {
  if (spot.owed > 0) return {.ends = {{{spot.square, spot.owed - 1}, 1}}};
  if (spot.square == game_.squares || is_hold(spot.square)) return {.ends = {{spot, 1}}};
  Outlook outlook;
  std::map<std::pair<Square, int>, double> rolling{{{spot.square, 0}, 1}};
  for (int jail = spot.jail; !rolling.empty(); jail = 0) {
    for (const auto& [piece, chance] : std::exchange(rolling, {})) {
      if (chance < 1e-19) continue;
      outlook.rolls += chance;
      const Turn before{
          .square = piece.first, .began = spot.square, .streak = piece.second, .jail = jail};
      for (const auto& [value, share] : values_for(before)) {
        for (const Turn& after : roll(before, value)) {
          const double weight = chance * share * after.chance;
          (after.is_over ? outlook.ends[{after.square, after.owed, after.jail}]
                         : rolling[{after.square, after.streak}]) += weight;
          outlook.roll_ends[{after.square, after.jail > 0}] += weight;
          for (const Square first : after.jumps) outlook.uses[first] += weight;
        }
      }
    }
  }
  return outlook;
}

void NaivePlayer::meet(std::vector<Spot>& pieces, std::size_t seat, Turn& turn) const {
  const Occupied rule = game_.rules.occupied;
  const Square from = pieces[seat].square;
  const Square square = turn.square;
  for (std::size_t other = 0; other < pieces.size() && turn.can_meet; ++other) {
    if (other == seat || pieces[other].square != square || square == waiting_square ||
        is_hold(square) || is_jail(square))
      continue;
    if (rule == Occupied::bump && square != game_.start) pieces[other] = home();
    if (rule == Occupied::swap && square != game_.start) pieces[other] = from;
    if (rule == Occupied::back) {
      turn.square = from;
      turn.owed = 0;
      turn.is_over = !turn.has_bonus || is_hold(from);
    }
  }
  pieces[seat] = {turn.square, turn.owed, turn.jail};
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
      const Turn before{.square = square,
                        .began = mover.square,
                        .streak = now.second,
                        .jail = now.first[seat].jail};
      for (const auto& [value, share] : values_for(before)) {
        for (Turn turn : roll(before, value)) {
          std::vector<Spot> after = now.first;
          meet(after, seat, turn);
          (turn.is_over ? ends[after] : rolling[{after, turn.streak}]) +=
              chance * share * turn.chance;
        }
      }
    }
  }
  return ends;
}

}  // namespace ladders::testing
