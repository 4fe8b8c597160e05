#include "ladders/solving/race/exact_pair.hpp"

#include <cmath>
#include <numeric>

#include "ladders/base/words/words.hpp"
#include "ladders/markov/evolution/evolution.hpp"
#include "ladders/markov/quantiles/refiner.hpp"
#include "ladders/native/algebra/recurrent_sequence.hpp"
#include "ladders/native/algebra/whole_matrix.hpp"
#include "ladders/solving/race/independent_race.hpp"
#include "ladders/solving/race/timeline.hpp"
#include "ladders/solving/race/turn_rolls.hpp"

namespace ladders {
namespace {

/// Of the turns among the states that these pieces can reach.
IntegerPolynomial polynomial_of_turns(const Model& model, std::span<const State> starts,
                                      Work& work) {
  const auto states =
      states_in(both(reachable_from(model.chain(), starts), model.chain().begins_turn));
  const auto refuse = [&](std::string_view what) {
    fail<TooLarge>("`fractions`: {}; leave out `fractions`, or use fewer squares", what);
  };
  if (std::ssize(states) > limits::exact_pair_states) {
    refuse(fmt::format("a piece has {}, and two are raced exactly up to {}",
                       counted(std::ssize(states), "state"), limits::exact_pair_states));
  }
  std::vector<State> numbers(states.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  IntegerPolynomial polynomial = WholeMatrix(chain_of_turns(model.chain(), states, work))
                                     .characteristic_polynomial(numbers, work);
  // The answers have about as many digits as a resultant of two such polynomials.
  const double digits = 2 * static_cast<double>(states.size()) * std::log10(2) *
                        static_cast<double>(std::abs(fmpz_poly_max_bits(polynomial)));
  if (digits > limits::exact_pair_digits) {
    refuse(fmt::format("this race would need numbers of about {:.0f} digits, and the limit is {}",
                       digits, grouped(limits::exact_pair_digits)));
  }
  return polynomial;
}

/// One piece's figures in the round after t rounds, for t = 0, 1, 2 and so on.
struct PieceSequences {
  /// The chances that it has not finished before that round, and after it.
  RecurrentSequence open_before;
  RecurrentSequence open_after;
  /// The chance that it finishes in it, and its expected rolls.
  RecurrentSequence finishes;
  RecurrentSequence rolls;
};

PieceSequences sequences_of(SolvedGame& game, State start, const IntegerPolynomial& polynomial) {
  Evolution<Rational> walk(game.chain(), start, {game.model().finish()});
  const Vector<Rational> rolls_by_state = rolls_in_a_turn<Rational>(game);
  std::vector<Rational> before, after, finishes, rolls;
  while (walk.turn() < fmpz_poly_degree(polynomial)) {
    game.work().poll();
    before.push_back(walk.unfinished());
    rolls.push_back(walk.weighted(rolls_by_state));
    walk.advance();
    after.push_back(walk.unfinished());
    finishes.push_back(walk.just_finished());
  }
  return {{before, polynomial}, {after, polynomial}, {finishes, polynomial}, {rolls, polynomial}};
}

/// By seat, the sums of the chance that it wins after t whole rounds, times 1, t and t^2.
using WinMoments = std::array<std::array<Rational, 3>, 2>;

/// Of a length that is `per_round` t + `extra[seat]`.
Race::Length length_from(const WinMoments& wins, int per_round, std::array<int, 2> extra) {
  Rational won, sum, squares;
  for (std::size_t seat = 0; seat < wins.size(); ++seat) {
    const auto& [chance, by_rounds, by_squares] = wins.at(seat);
    const int more = extra.at(seat);
    won += chance;
    sum += per_round * by_rounds + more * chance;
    squares += per_round * (per_round * by_squares + 2 * more * by_rounds) + more * more * chance;
  }
  if (won == 1)
    return {.mean = sum, .stddev = square_root(squares - sum * sum), .mean_if_finished = sum};
  return {.mean = infinity,
          .stddev = infinity,
          .mean_if_finished = won == 0 ? Number(undefined) : Number(sum / won)};
}

/// Lists the rounds, and finds the quantiles that it passes.
void list_exact_rounds(SolvedGame& game, std::span<const State> starts, QuantileWatches& quantiles,
                       Race& race) {
  const std::vector goal{game.model().finish()};
  std::array walks{Evolution<Rational>(game.chain(), starts.front(), goal),
                   Evolution<Rational>(game.chain(), starts.back(), goal)};
  const Rational& finish_chance = *race.finish_probability.exact();
  const double typical_rounds = race.rounds.mean_if_finished.value();
  const auto cost = [&](double rounds) {
    constexpr double readings_in_a_round = 24;
    return 2 * walks[0].stepping_cost(rounds) +
           rounds * readings_in_a_round * walks[0].reading_cost(rounds);
  };
  const double expected_rounds = -std::log(unlisted_race_share) * typical_rounds;
  const bool is_whole =
      expected_rounds <= most_listed_rounds && cost(expected_rounds) <= race_budget;
  const std::int64_t most_rounds = is_whole ? most_listed_rounds : rounds_of_a_cut_list;
  const double budget = is_whole ? race_budget / 2 : race_budget / 50;

  RaceTimeline<Rational> timeline(race);
  timeline.add(0, 0);
  Rational won;
  std::array<Rational, 2> open{1, 1};
  std::int64_t turn = 0;
  while (won != finish_chance &&
         (won == 0 || ((finish_chance - won) / won).to_double() > unlisted_race_share)) {
    const std::int64_t rounds = turn / 2;
    if (rounds == most_rounds || cost(static_cast<double>(rounds)) > budget)
      return mark_list_as_cut(race, game.work());
    game.work().progress("Following the race",
                         std::fmin(static_cast<double>(rounds) / expected_rounds, 1));
    for (std::size_t seat = 0; seat < walks.size(); ++seat) {
      walks.at(seat).advance();
      const Rational finishes = walks.at(seat).just_finished();
      const Rational wins = finishes * open.at(1 - seat);
      open.at(seat) -= finishes;
      won += wins;
      timeline.add(++turn, wins);
      for (QuantileWatch& watch : quantiles.watches) watch.observe(turn, won);
    }
  }
}

}  // namespace

Race solve_exact_pair(SolvedGame& game, const std::vector<Square>& seats) {
  Work& work = game.work();
  const Model& model = game.model();
  const std::vector starts = model.states_of_seats(seats);
  work.progress("Solving the race", -1);
  const IntegerPolynomial polynomial = polynomial_of_turns(model, starts, work);
  const PieceSequences first = sequences_of(game, starts.front(), polynomial);
  const PieceSequences second = sequences_of(game, starts.back(), polynomial);

  // A seat has its turn in a round if the other has not finished: before that round for the first
  // seat, and in it for the second.
  const WinMoments wins{first.finishes.product_moments(second.open_before, work),
                        second.finishes.product_moments(first.open_after, work)};
  const Rational finish_chance = wins[0][0] + wins[1][0];
  Race race{.players = 2, .win = {wins[0][0], wins[1][0]}, .finish_probability = finish_chance};
  race.rounds = length_from(wins, 1, {1, 1});
  race.total_turns = length_from(wins, 2, {1, 2});
  race.mean_total_rolls = race.total_turns.mean;
  if (finish_chance == 1 && !turn_is_one_roll(game.game())) {
    race.mean_total_rolls = first.rolls.product_moments(second.open_before, work)[0] +
                            second.rolls.product_moments(first.open_after, work)[0];
  }

  QuantileWatches quantiles;
  list_exact_rounds(game, starts, quantiles, race);
  QuantileRefiner refiner(game.chain(), model.reach, starts, race_budget);
  std::vector<std::optional<TurnRange>> ranges;
  for (const QuantileWatch& watch : quantiles.watches) {
    ranges.push_back(independent_quantile(model, starts, finish_chance <=> watch.share(), [&] {
      return refiner.quantile(watch.share(), watch.range,
                              10 * race.total_turns.mean_if_finished.value());
    }));
  }
  set_quantiles(race, ranges, work);
  return race;
}

}  // namespace ladders
