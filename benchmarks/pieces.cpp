// Ur and Ludo, beside plain programs for those games alone.

#include <fmt/format.h>
#include <sys/resource.h>

#include <cmath>

#include "benchmark.hpp"

namespace ladders::benchmarks {
namespace {

void require_near(double found, double wanted, double error) {
  if (!(std::abs(found - wanted) <= error))
    throw std::runtime_error(fmt::format("{} is not within {} of {}", found, error, wanted));
}

/// Gives its seconds. It comes first, so that the process's greatest memory is its own.
double whole_ur() {
  Race solved;
  const double seconds =
      best_seconds(1, {[&] { solved = race(Game::built_in("ur"), {}, {.threads = 2}); }}).front();
  require_near(solved.win[0].value(), 0.515404732509, solved.error_bound);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("ur, two threads: {:.12f}, bound {:.1e}, {:.1f} s, {:.2f} GB\n", solved.win[0].value(),
             solved.error_bound, seconds, static_cast<double>(usage.ru_maxrss) * 1024 / 1e9);
  return seconds;
}

/// Gives the seconds of the plain solver.
double five_pieces() {
  Game game = Game::built_in("ur");
  game.rules.pieces = 5;
  WinningStrategy ours;
  double plain = 0;
  const auto seconds =
      best_seconds(2, {[&] {
                         ours = winning_strategy(game, {.at = {0, 0}}, {.threads = 1});
                       },
                       [&] { plain = plain_ur(game.rules.pieces); }});
  require_near(ours.win[0].value(), plain, 1e-9);
  fmt::print(
      "ur with five pieces, one thread: {:.2f} s, bound {:.1e}; stored lists {:.1f} s, {:.2f} "
      "times as long\n",
      seconds[0], ours.error_bound, seconds[1], seconds[1] / seconds[0]);
  return seconds[1];
}

void classic_with_two_pieces() {
  Game game = Game::built_in("classic");
  game.rules = {.occupied = Occupied::bump, .pieces = 2};
  fmt::print("classic with two pieces and bump, one thread: {:.2f} s\n",
             best_seconds(2, {[&] {
                            winning_strategy(game, {.at = {0, 0}}, {.threads = 1});
                          }})
                 .front());
}

void ludo() {
  constexpr std::int64_t games = 1'000'000;
  Race ours;
  PlainRaces plain;
  const auto seconds =
      best_seconds(1, {[&] {
                         ours = race(Game::built_in("ludo"),
                                     {.players = 4, .games = games, .seed = 1}, {.threads = 1});
                       },
                       [&] { plain = plain_ludo(games); }});
  // Five standard errors of each difference.
  require_near(ours.win[0].value(), plain.first_wins, 0.0031);
  require_near(ours.total_turns.mean.value(), plain.mean_turns, 0.65);
  fmt::print(
      "ludo, a million races of four, one thread: {:.1f} s; plain loop {:.1f} s, {:.2f} times as "
      "long\n",
      seconds[0], seconds[1], seconds[1] / seconds[0]);
}

}  // namespace

void pieces() {
  const double whole = whole_ur();
  fmt::print("the whole of ur takes {:.2f} times as long as those lists\n", whole / five_pieces());
  classic_with_two_pieces();
  ludo();
}

}  // namespace ladders::benchmarks
