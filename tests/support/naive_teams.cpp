#include "support/naive_teams.hpp"

#include <fmt/ranges.h>

#include <numeric>
#include <sstream>

namespace ladders::testing {
namespace {

template <class Item>
bool has_item(const std::vector<Item>& items, const Item& item) {
  return std::ranges::find(items, item) != items.end();
}

Game without_streaks(Game game) {
  game.rules.roll_again.clear();
  game.rules.streak_limit.reset();
  return game;
}

/// A position, and for each value of the dice the positions among which its mover chooses.
struct NaiveNode {
  NaiveTeams::State state;
  std::vector<std::vector<std::size_t>> options;
};

std::string random_path(Square squares, Random& random) {
  // With few cells to spare, paths cross often, and in any order.
  std::vector<int> ranks(squares + 2);
  std::iota(ranks.begin(), ranks.end(), 1);
  for (int swaps = random.between(0, squares); swaps > 0; --swaps)
    std::swap(ranks[random.between(0, squares + 1)], ranks[random.between(0, squares + 1)]);
  ranks.resize(std::max(squares - random.between(0, 1), 1));
  return fmt::format("a{}", fmt::join(ranks, " a"));
}

Game random_team_game(int pieces, std::size_t players, Random& random) {
  const auto one_in = [&](int count) { return random.between(1, count) == 1; };
  Game game{.squares = random.between(4, pieces * players > 4 ? 5 : 8)};
  const auto any_square = [&] { return random.between(1, game.squares - 1); };
  game.start = one_in(3) ? 1 : 0;
  if (!one_in(3)) game.paths.resize(players + random.between(0, 2));
  for (std::string& path : game.paths) path = random_path(game.squares, random);
  if (one_in(2)) game.safe = {any_square()};
  if (one_in(2) || pieces == 1) game.guarded = {any_square()};
  if (one_in(2)) game.jumps = {{any_square(), random.between(0, game.squares)}};
  const std::array effects{"again", "again", "back 2", "forward 1", "go 1"};
  for (int count = random.between(0, 2); count > 0; --count)
    game.effects[any_square()] = effects.at(random.between(0, effects.size() - 1));
  Rules& rules = game.rules;
  rules.dice = Dice(std::array{"d2", "d3", "2d2-2", "-1,1,2,2"}.at(random.between(0, 3)));
  rules.finish = static_cast<Finish>(random.between(0, 2));
  rules.chain_jumps = one_in(2);
  rules.occupied = one_in(4) ? Occupied::share : Occupied::bump;
  rules.pieces = pieces;
  rules.stacking = !one_in(3);
  rules.blockades = one_in(2) && rules.finish != Finish::bounce;
  if (one_in(3)) rules.roll_again = {2};
  if (!rules.roll_again.empty() && one_in(2)) rules.streak_limit = random.between(1, 3);
  if (one_in(3)) rules.enter_on = {random.between(1, 2)};
  rules.enter_moves = !rules.enter_on.empty() && one_in(3);
  if (one_in(3)) rules.again_after.push_back(AgainAfter::bump);
  if (one_in(3)) rules.again_after.push_back(AgainAfter::finish);
  if (rules.dice.text() == "d3" && rules.enter_on.empty() && one_in(2)) {
    rules.dice = Dice("2d3");
    rules.roll_again = {any_doubles};
  }
  return game;
}

}  // namespace

NaiveTeams::NaiveTeams(const Game& game, std::size_t players)
    : game_(game), players_(players), piece_(without_streaks(game)) {
  for (const std::string& text : game.paths) {
    std::istringstream words(text);
    paths_.emplace_back(std::istream_iterator<std::string>(words),
                        std::istream_iterator<std::string>());
  }
}

NaiveTeams::State NaiveTeams::new_game() const {
  return {std::vector(players_, std::vector(game_.rules.pieces, piece_.home()))};
}

std::string NaiveTeams::cell(std::size_t seat, Square square) const {
  if (square == waiting_square || square == game_.squares || (square == 0 && !paths_.empty()))
    return "";
  return paths_.empty() ? std::to_string(square)
                        : paths_[seat * paths_.size() / players_][square - 1];
}

bool NaiveTeams::is_on_some_path(const std::string& cell,
                                 const std::vector<Square>& squares) const {
  return std::ranges::any_of(squares, [&](Square square) {
    if (paths_.empty()) return cell == std::to_string(square);
    return square > 0 &&
           std::ranges::any_of(paths_, [&](const auto& path) { return path[square - 1] == cell; });
  });
}

bool NaiveTeams::is_safe(const std::string& cell) const {
  return is_on_some_path(cell, game_.safe) || is_on_some_path(cell, {game_.start});
}

int NaiveTeams::most_rivals(const State& state, Square square) const {
  const std::string there = cell(state.mover, square);
  int most = 0;
  for (std::size_t seat = 0; seat < players_ && !there.empty(); ++seat) {
    const auto is_there = [&](Square piece) {
      return seat != state.mover && cell(seat, piece) == there;
    };
    most = std::max<int>(most, std::ranges::count_if(state.pieces[seat], is_there));
  }
  return most;
}

bool NaiveTeams::is_blockaded(const State& state, Square square) const {
  return game_.rules.blockades && most_rivals(state, square) > 1 &&
         !is_safe(cell(state.mover, square));
}

bool NaiveTeams::is_open(const State& state, Square from, Square to, int value) const {
  if (from != waiting_square || game_.rules.enter_moves) {
    Square square = from == waiting_square ? game_.start : from;
    for (int step = 0; step < std::abs(value); ++step) {
      square += value > 0 ? 1 : -1;
      if (square >= 0 && square <= game_.squares && is_blockaded(state, square)) return false;
    }
  }
  if (to == game_.start || to == game_.squares) return true;
  if (!game_.rules.stacking && to != from && has_item(state.pieces[state.mover], to)) return false;
  if (is_on_some_path(cell(state.mover, to), game_.guarded) && most_rivals(state, to) > 0)
    return false;
  return !is_blockaded(state, to);
}

bool NaiveTeams::has_won(const State& state) const {
  return state.pieces[state.mover].front() == game_.squares;
}

NaiveTeams::State NaiveTeams::after_roll(State state, Fall fall, bool has_earned_roll) const {
  const bool is_bonus = fall.is_among(game_.rules.roll_again);
  if (is_bonus && game_.rules.streak_limit) ++state.streak;
  state.begins_turn = !(is_bonus || has_earned_roll) || state.streak == game_.rules.streak_limit;
  if (state.begins_turn && !has_won(state)) state.mover = (state.mover + 1) % players_;
  if (state.begins_turn) state.streak = 0;
  return state;
}

NaiveTeams::Move NaiveTeams::move_of(const State& state, Square from, const NaivePlayer::Turn& end,
                                     Fall fall) const {
  const Rules& rules = game_.rules;
  const std::string there = cell(state.mover, end.square);
  const bool finishes = end.square == game_.squares;
  const bool is_on_again = has_item(end.actions, std::string("again"));
  Move move{from, state};
  if (end.square > 0 && (is_safe(there) || is_on_some_path(there, game_.guarded))) move.greed = 1;
  if (from == piece_.home()) move.greed = 2;
  if (is_on_again) move.greed = 3;
  if (finishes) move.greed = 4;
  bool bumps = false;
  for (std::size_t seat = 0; seat < players_; ++seat) {
    for (Square& piece : move.after.pieces[seat]) {
      if (seat == state.mover || there.empty() || cell(seat, piece) != there || is_safe(there) ||
          rules.occupied != Occupied::bump)
        continue;
      bumps = true;
      move.greed = std::max(move.greed, 10 + piece);
      piece = piece_.home();
    }
  }
  *std::ranges::find(move.after.pieces[state.mover], from) = end.square;
  for (auto& pieces : move.after.pieces) std::ranges::sort(pieces);
  move.after = after_roll(move.after, fall,
                          is_on_again || (bumps && has_item(rules.again_after, AgainAfter::bump)) ||
                              (finishes && has_item(rules.again_after, AgainAfter::finish)));
  return move;
}

std::vector<NaiveTeams::Move> NaiveTeams::moves(const State& state, Fall fall) const {
  const int value = fall.value;
  const Rules& rules = game_.rules;
  const bool is_void = fall.is_among(rules.roll_again) && state.streak + 1 == rules.streak_limit;
  std::vector<Move> found;
  for (Square from = game_.squares - 1; from >= waiting_square && !is_void; --from) {
    const bool is_too_far = rules.finish == Finish::exact && from + value > game_.squares;
    const bool can_play =
        from == waiting_square ? fall.is_among(rules.enter_on) : value != 0 && !is_too_far;
    if (!can_play || !has_item(state.pieces[state.mover], from)) continue;
    const NaivePlayer::Turn end = piece_.roll({from, from}, fall).front();
    if (is_open(state, from, end.square, value)) found.push_back(move_of(state, from, end, fall));
  }
  if (found.empty()) found.push_back({game_.squares, after_roll(state, fall, false)});
  return found;
}

std::optional<NaiveTeams::Figures> NaiveTeams::solve() const {
  const auto strategy_of = [&](std::size_t seat) {
    return game_.strategies.empty() ? Strategy::best
                                    : game_.strategies[seat % game_.strategies.size()];
  };
  std::vector<NaiveNode> nodes{{new_game()}};
  std::map<State, std::size_t> numbers{{new_game(), 0}};
  const auto falls = falls_of(game_.rules.dice, game_.rules);
  const std::vector<std::pair<Fall, double>> faces(falls.begin(), falls.end());
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (std::size_t face = 0; face < faces.size() && !has_won(nodes[node].state); ++face) {
      std::vector<Move> options = moves(nodes[node].state, faces[face].first);
      const Strategy strategy = strategy_of(nodes[node].state.mover);
      if (strategy == Strategy::greedy)
        options = {*std::ranges::max_element(options, {}, &Move::greed)};
      if (strategy == Strategy::first) options.erase(options.begin() + 1, options.end());
      nodes[node].options.emplace_back();
      for (const Move& move : options) {
        const auto [known, is_new] = numbers.try_emplace(move.after, nodes.size());
        if (is_new) nodes.push_back({move.after});
        nodes[node].options.back().push_back(known->second);
      }
    }
  }
  // For each node, the chance of each seat and then the turns.
  const std::size_t width = players_ + 1;
  std::vector<double> all(nodes.size() * width);
  std::vector<double> sum(width);
  std::vector<double> chances;
  chances.reserve(faces.size());
  for (const auto& face : faces) chances.push_back(face.second);
  for (int sweep = 0; sweep < 600; ++sweep) {
    double change = 0;
    for (std::size_t node = nodes.size(); node-- > 0;) {
      const auto& [state, options] = nodes[node];
      std::ranges::fill(sum, 0);
      sum[options.empty() ? state.mover : players_] = options.empty() || state.begins_turn ? 1 : 0;
      for (std::size_t face = 0; face < options.size(); ++face) {
        const auto merit = [&, mover = state.mover](std::size_t next) {
          return players_ == 1 ? -all[next * width + 1]
                               : all[next * width + mover] - all[next * width + 1 - mover];
        };
        std::span<const std::size_t> taken = options[face];
        if (strategy_of(state.mover) == Strategy::best)
          taken = {std::ranges::max_element(taken, {}, merit), 1};
        for (const std::size_t next : taken) {
          for (std::size_t i = 0; i < width; ++i)
            sum[i] += chances[face] * all[next * width + i] / static_cast<double>(taken.size());
        }
      }
      for (std::size_t i = 0; i < width; ++i) {
        // Options that tie for the win may differ in length.
        if (i < players_ || players_ == 1)
          change = std::max(change, std::abs(sum[i] - all[node * width + i]));
        all[node * width + i] = sum[i];
      }
    }
    if (change > 1e-13) continue;
    const Figures found{{all.begin(), all.begin() + static_cast<int>(players_)}, all[players_]};
    const bool must_end = std::accumulate(found.win.begin(), found.win.end(), 0.0) > 1 - 1e-10;
    return must_end ? std::optional(found) : std::nullopt;
  }
  return std::nullopt;
}

void for_random_team_games(int count, int pieces, std::size_t players,
                           const std::function<bool(const Game&, Random&)>& check) {
  Random random(pieces, players);
  int used = 0;
  for (int tried = 0; used < count && tried < 10 * count; ++tried) {
    const Game game = random_team_game(pieces, players, random);
    if (refusal_of([&] { show(game); }) != "(accepted)") continue;
    SCOPED_TRACE(game.to_toml());
    used += check(game, random) ? 1 : 0;
    if (::testing::Test::HasFailure()) return;
  }
  EXPECT_EQ(used, count);
}

}  // namespace ladders::testing
