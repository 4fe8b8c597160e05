#include "ladders/search/local_search.hpp"

#include <cmath>
#include <span>

#include "ladders/analysis/solved_game.hpp"
#include "ladders/strategy/policy_iteration.hpp"

namespace ladders {

LocalSearch::LocalSearch(const DesignProblem& problem, std::vector<Jump> jumps, Random random,
                         Work& work)
    : problem_(problem), random_(random), work_(work) {
  adopt(std::move(jumps), std::nullopt);
}

Game LocalSearch::game_with(std::span<const Jump> jumps) const {
  Game game = problem_.base;
  game.jumps.insert(game.jumps.end(), jumps.begin(), jumps.end());
  return game;
}

double LocalSearch::solve(std::span<const Jump> jumps) {
  ++boards_tried_;
  const auto board = board_if_sound(game_with(jumps), false, work_);
  if (!board) return infinity;
  SolvedGame game(*board, work_);
  if (!game.model().is_certain()) return infinity;
  const Summary summary = summarize(game, false);
  return problem_.score({summary.mean.value(), summary.stddev.value()});
}

void LocalSearch::adopt(std::vector<Jump> jumps, std::optional<double> score) {
  jumps_ = std::move(jumps);
  // Only a fresh solve may claim the target. A price leaves the choices as they were without the
  // jump.
  const double found =
      score && !problem_.is_reached(*score) && !has_choices(problem_.base) ? *score : solve(jumps_);
  if (found < best_.score) best_ = {jumps_, found};
  constexpr double rounding = 1e-9;
  const bool gained = found + rounding * std::abs(found) < best_of_run_;
  steps_without_gain_ = gained ? 0 : steps_without_gain_ + 1;
  best_of_run_ = std::min(best_of_run_, found);
}

template <class Item>
void LocalSearch::thin_out(std::vector<Item>& items, int count) {
  const auto size = static_cast<int>(items.size());
  if (size <= count) return;
  for (int i = 0; i < count; ++i) std::swap(items[i], items[random_.between(i, size - 1)]);
  items.resize(count);
}

LocalSearch::Placement LocalSearch::best_place(std::vector<Jump> others, Jump lifted,
                                               bool must_move) {
  constexpr int most_first_squares = 100;
  constexpr int most_fresh_solves = 24;
  const auto board = board_if_sound(game_with(others), false, work_);
  if (!board) return {lifted};
  const Model model(*board);
  const auto base = JumpPricer::suits(model)
                        ? SolvedBase::create(model, problem_.needs_stddev(), work_)
                        : nullptr;
  auto pricer = base ? std::optional(JumpPricer(*base)) : std::nullopt;
  const Flags free = problem_.free_squares(others);
  const auto is_taken = [&](Square square) {
    return square < 1 || !free[square] || !problem_.may_begin_on(square);
  };
  // A board that strands pieces is best mended where they strand.
  std::vector<Square> firsts = model.trap_squares();
  std::erase_if(firsts, is_taken);
  if (firsts.empty()) {
    for (Square square = 1; square < board->last(); ++square) firsts.push_back(square);
    std::erase_if(firsts, is_taken);
  }
  thin_out(firsts, most_first_squares);

  Placement choice{lifted};
  std::vector<Jump> unpriced;
  for (const Square from : firsts) {
    const auto [lowest, highest] = problem_.ends_from(from, lifted.is_ladder());
    if (pricer && lowest <= highest) pricer->begin_on(from);
    for (Square to = lowest; to <= highest; ++to) {
      if (!free[to] || (must_move && Jump{from, to} == lifted)) continue;
      if (const auto price = pricer ? pricer->end_on(to) : std::nullopt) {
        ++boards_tried_;
        if (const double score = problem_.score(*price); score < choice.score)
          choice = {{from, to}, score};
      } else {
        unpriced.push_back({from, to});
      }
    }
  }
  thin_out(unpriced, most_fresh_solves);
  if (!pricer && !must_move) unpriced.push_back(lifted);
  others.emplace_back();
  for (const Jump jump : unpriced) {
    work_.poll();
    others.back() = jump;
    if (const double score = solve(others); score < choice.score) choice = {jump, score};
  }
  return choice;
}

void LocalSearch::step() {
  if (jumps_.empty()) return;
  const auto count = static_cast<int>(jumps_.size());
  // A board that may never end is given up almost at once.
  const int patience = std::isinf(best_of_run_) ? 1 : 20 * count;
  if (steps_without_gain_ > patience) {
    best_of_run_ = infinity;
    steps_without_gain_ = 0;
    if (auto fresh = problem_.place_jumps(random_)) adopt(std::move(*fresh), std::nullopt);
  }
  std::swap(jumps_[random_.between(0, count - 1)], jumps_.back());
  // Forced moves keep a search for a target trying new boards, and shake others off a local best.
  const int quarters_forced = problem_.has_target() ? 3 : 1;
  const bool is_stalled = problem_.has_target() && steps_without_gain_ > 0;
  const bool must_move = random_.between(1, 4) <= quarters_forced || is_stalled;
  std::vector<Jump> jumps(jumps_.begin(), jumps_.end() - 1);
  const Placement choice = best_place(jumps, jumps_.back(), must_move);
  jumps.push_back(choice.jump);
  adopt(std::move(jumps), choice.score);
}

}  // namespace ladders
