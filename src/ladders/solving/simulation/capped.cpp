#include "ladders/solving/simulation/capped.hpp"

#include <algorithm>
#include <numeric>

#include "ladders/base/work/limits.hpp"
#include "ladders/markov/evolution/evolution.hpp"

namespace ladders {
namespace {

/// Below this, a chance in doubles may have lost terms to underflow.
constexpr double least_sound_chance = 1e-280;

template <class T>
struct CappedWalk {
  /// By turn, the chance of finishing in it.
  std::vector<T> arrivals;
  /// By state, the expected turns that are played from it.
  Vector<T> turns_begun;
};

template <class T>
std::optional<CappedWalk<T>> walk_to_cap(SolvedGame& game, std::int64_t max_turns, double budget) {
  const Model& model = game.model();
  const Chain& chain = model.chain();
  Evolution<T> evolution(game.chain(), model.start, {model.finish()});
  // Adding up each turn's position costs as much as the step, and far more in lowest terms.
  constexpr double cost_per_step = is_exact<T> ? 20 : 2;
  if (cost_per_step * evolution.stepping_cost(static_cast<double>(max_turns)) > budget)
    return std::nullopt;
  const Flags dead_ends = model.dead_ends();
  CappedWalk<T> walk{{evolution.just_finished()}, Vector<T>(chain.size())};
  for (std::int64_t turn = 0; turn < max_turns; ++turn) {
    game.work().progress("Stepping through turns",
                         static_cast<double>(turn) / static_cast<double>(max_turns));
    for (State state = 0; state < model.finish(); ++state) {
      if (!dead_ends[state]) walk.turns_begun.parts[state] += evolution.at(state);
    }
    evolution.advance();
    walk.arrivals.push_back(evolution.just_finished());
  }
  return walk;
}

/// By state, the expected steps made from it: those that begin turns, and those that follow.
template <class T>
Vector<T> steps_made(SolvedChain& solved, Vector<T> turns_begun) {
  const Chain& chain = solved.chain();
  if (chain.every_step_is_a_turn()) return turns_begun;
  const auto weights = chain.weights.as<T>();

  Vector<T> first_bonuses(chain.size());
  for (State state = 0; state < chain.size(); ++state) {
    for (const Edge edge : chain.row(state)) {
      if (!chain.begins_turn[edge.to])
        add_product(first_bonuses.parts[edge.to], turns_begun.parts[state], weights[edge.weight]);
    }
  }
  clear_denominators(first_bonuses.parts, first_bonuses.scale);
  const Vector<T> bonuses = solved.within_turn<T>().auxiliary_visits(first_bonuses, infinity);
  for (State state = 0; state < chain.size(); ++state) {
    if (!chain.begins_turn[state]) turns_begun.parts[state] = bonuses[state];
  }
  return turns_begun;
}

template <class T>
void add_capped_uses(SolvedGame& game, const CappedWalk<T>& walk, Simulation::Capped& capped) {
  const Model& model = game.model();
  const Board& board = model.board();
  const auto weights = model.chain().weights.as<T>();
  const Vector<T> rolls = steps_made(game.chain(), walk.turns_begun);
  std::vector<T> events(board.event_count());
  model.for_each_event([&](int event, Transition roll) {
    add_product(events[event], rolls.parts[roll.from],
                weights[model.chain().edges[roll.edge].weight]);
  });
  board.jumps().credit_chained(events);
  auto uses = events.begin();
  for (const Jump jump : board.game().jumps) capped.jumps.push_back({jump, *uses++});
  for (const auto& [square, effect] : board.game().effects)
    capped.effects.push_back({square, effect, *uses++});
}

/// Sets the mode and the median, and says whether doubles could have got either wrong.
template <class T>
bool find_capped_middle(const std::vector<T>& arrivals, const T& total,
                        Simulation::Capped& capped) {
  const auto is_close = [](const T& a, const T& b) {
    constexpr double rounding = 1e-12;
    return std::abs(to_double(a - b)) <= rounding * to_double(b);
  };
  const auto peak = std::max_element(arrivals.begin(), arrivals.end());
  capped.mode = peak - arrivals.begin();
  bool is_doubtful =
      std::ranges::count_if(arrivals, [&](const T& chance) { return is_close(chance, *peak); }) > 1;
  T so_far{};
  for (std::int64_t turn = 0; !capped.median; ++turn) {
    so_far += arrivals[turn];
    is_doubtful = is_doubtful || is_close(so_far + so_far, total);
    if (!(so_far + so_far < total)) capped.median = turn;
  }
  return is_doubtful;
}

template <class T>
std::optional<Simulation::Capped> capped_figures_in(SolvedGame& game, std::int64_t max_turns,
                                                    double budget) {
  const Model& model = game.model();
  const auto walk = walk_to_cap<T>(game, max_turns, budget);
  if (!walk) return std::nullopt;
  const std::vector<T>& arrivals = walk->arrivals;
  const T total = std::accumulate(arrivals.begin(), arrivals.end(), T{});
  Simulation::Capped capped{
      .finish_probability = std::min(total, T{1}), .mean = undefined, .stddev = undefined};
  add_capped_uses(game, *walk, capped);
  const TurnCount fewest = fewest_turns(model.chain(), model.start, model.finish());
  if (!fewest || *fewest > max_turns) return capped;
  if (!is_exact<T> && to_double(total) < least_sound_chance) return std::nullopt;

  capped.min = fewest;
  std::int64_t last = max_turns;
  while (is_zero(arrivals[last])) --last;
  if (is_exact<T> || to_double(arrivals[last]) >= least_sound_chance) capped.max = last;
  T mean{};
  for (std::int64_t turn = 0; turn <= last; ++turn)
    add_product(mean, T(turn), arrivals[turn] / total);
  T variance{};
  for (std::int64_t turn = 0; turn <= last; ++turn)
    add_product(variance, (T(turn) - mean) * (T(turn) - mean), arrivals[turn] / total);
  capped.mean = mean;
  capped.stddev = square_root(variance);
  if (find_capped_middle(arrivals, total, capped) && !is_exact<T>) {
    if (const auto exact = capped_figures_in<Rational>(game, max_turns, budget)) {
      capped.mode = exact->mode;
      capped.median = exact->median;
    }
  }
  return capped;
}

}  // namespace

std::optional<Simulation::Capped> capped_figures(SolvedGame& game, std::int64_t max_turns,
                                                 bool fractions, double budget) {
  try {
    return in_fractions_or_doubles(
        fractions, [&]<class T>() { return capped_figures_in<T>(game, max_turns, budget); });
  } catch (const TooLarge&) {
    return std::nullopt;
  } catch (const OutOfRange&) {
    return std::nullopt;
  }
}

}  // namespace ladders
