#include "ladders/solving/strategy/playing_to_win.hpp"

#include "ladders/rules/race/winning_policy.hpp"
#include "ladders/solving/strategy/best_policy.hpp"
#include "ladders/solving/strategy/guessed_bounds.hpp"

namespace ladders {
namespace {

template <class T>
WinningPolicy find_winning_policy(const PlayedBoard& board, std::span<const Square> seats,
                                  Work& work) {
  WinningPolicy policy{RaceOfTwo(board, seats, work)};
  SolvedDuel<T> solved = solve_race_of_two<T>(policy.race, work);
  policy.table = std::move(solved.table(policy.race, work));
  if (solved.chances) {
    if (solved.chances->has_endless_turn)
      fail<TooLarge>("a player who plays to win could make one turn go on for ever");
    policy.is_drawn = std::move(solved.chances->is_drawn);
  }
  if (std::ranges::count(seats, board.last()) == 0) {
    const Sides<T> scores = solved.scores[policy.rank_of(RacePosition(board, seats))];
    policy.least_score = to_double(scores.mover);
    policy.most_score = 1 - to_double(scores.other);
  }
  return policy;
}

PlayedBoard ready_to_win(const Board& board, std::span<const Square> seats, bool fractions,
                         Work& work) {
  std::optional<BestPolicy> fastest;
  if (std::ranges::count(board.game().strategies, Strategy::fastest) > 0)
    fastest = find_best_policy(board, fractions, work).first;
  PlayedBoard played(board, std::move(fastest));
  const auto policy = std::make_shared<const WinningPolicy>(in_fractions_or_doubles(
      fractions, [&]<class T>() { return find_winning_policy<T>(played, seats, work); }));
  played.play_to_win(policy, policy->table);
  return played;
}

}  // namespace

template <class T>
SolvedDuel<T> solve_race_of_two(const RaceOfTwo& race, Work& work) {
  const std::int64_t between_turns = std::int64_t{2} * race.columns() * race.columns();
  if (is_exact<T> && (between_turns > limits::exact_joint_states ||
                      race.size() / race.layers() > limits::exact_duel_positions))
    fail<TooLarge>(
        "with `fractions`, the way to win is found in races of up to {} joint states between turns "
        "and {} positions in all, and this one has more",
        grouped(limits::exact_joint_states), grouped(limits::exact_duel_positions));
  constexpr RaceOfTwo::Index columns_of_a_slow_race = 600;
  if (race.columns() >= columns_of_a_slow_race)
    work.warn_of_time("on a board this long, playing to win may take a minute or two");
  RowSweep sweep(race);
  // However small a sweep is, it has some cost of its own.
  const double most_sweeps = limits::duel_operations / (sweep.cost() + 1e4);
  SidesByRank<double> bounds = lowest_bounds(race.size());
  if (is_worth_a_guess(race, sweep)) guess_and_verify(race, sweep, bounds, most_sweeps / 4, work);
  return solve_duel<T>(race, std::move(bounds), std::move(sweep), most_sweeps, work);
}

template class Lookahead<RaceOfTwo, double>;
template SolvedDuel<double> solve_race_of_two(const RaceOfTwo&, Work&);
template SolvedDuel<Rational> solve_race_of_two(const RaceOfTwo&, Work&);

PlayedBoard ready_to_race(Board board, std::span<const Square> seats, bool fractions, Work& work) {
  require_lone_pieces(board.game(), seats.size());
  check_strategy_count(board.game(), seats.size());
  const auto plays_best = [&](Seat seat) {
    return strategy_of(board.game(), seat) == Strategy::best;
  };
  if (seats.size() == 2 && board.offers_choices() && (plays_best(0) || plays_best(1))) {
    try {
      return ready_to_win(board, seats, fractions, work);
    } catch (const TooLarge& error) {
      work.warn(
          fmt::format("the best strategy here is for speed, and not to win: {}", reason(error)));
    }
  }
  return ready_to_play(std::move(board), fractions, work, seats.size());
}

}  // namespace ladders
