#include "ladders/solving/search/local_search.hpp"

#include <array>
#include <cmath>

#include "ladders/solving/search/placement.hpp"
#include "ladders/solving/search/pricer.hpp"
#include "ladders/solving/strategy/best_policy.hpp"

namespace ladders {
namespace {

/// What a turn of missing the targets counts for, against the objective. A step takes one at
/// random: a low one lets the objective gain, and a high one draws the board back to its targets.
constexpr std::array miss_weights{2.0, 4.0, 16.0};

}  // namespace

LocalSearch::LocalSearch(const DesignProblem& problem, Standard standard, std::vector<Jump> jumps,
                         Random random, Work& work)
    : problem_(problem), goals_(problem.goals), standard_(standard), random_(random), work_(work) {
  begin_with(std::move(jumps));
}

void LocalSearch::begin_with(std::vector<Jump> jumps) {
  jumps_ = std::move(jumps);
  pattern_ = problem_.pattern_for(standard_);
  if (pattern_) std::ranges::for_each(jumps_, [&](Jump jump) { pattern_->add(jump); });
  known_ = solve();
  best_of_run_ = goals_.score(known_.figures).weighed(miss_weights.back());
}

Estimated LocalSearch::solve() {
  ++boards_tried_;
  ++boards_solved_;
  const Estimated estimated = problem_.estimate_with(jumps_, work_);
  if (const Score score = goals_.score(estimated.figures); score < best_.score)
    best_ = {jumps_, score};
  return estimated;
}

LocalSearch::Placement LocalSearch::solve_with(Jump jump) {
  jumps_.push_back(jump);
  const Estimated estimated = solve();
  jumps_.pop_back();
  return {jump, goals_.score(estimated.figures), estimated};
}

Jump LocalSearch::lift(int index) {
  std::swap(jumps_[index], jumps_.back());
  const Jump lifted = jumps_.back();
  jumps_.pop_back();
  if (pattern_) pattern_->remove(lifted);
  return lifted;
}

void LocalSearch::put(const Placement& placement) {
  jumps_.push_back(placement.jump);
  if (pattern_) pattern_->add(placement.jump);
  known_ = placement.estimated.value_or(known_);
}

template <class Item>
void LocalSearch::thin_out(std::vector<Item>& items, int count) {
  const auto size = static_cast<int>(items.size());
  if (size <= count) return;
  for (int i = 0; i < count; ++i) std::swap(items[i], items[random_.between(i, size - 1)]);
  items.resize(count);
}

std::vector<Square> LocalSearch::first_squares(const Model& model, const Flags& free) {
  constexpr int most_first_squares = 100;
  const auto is_taken = [&](Square square) {
    return square < 1 || !free[square] || !problem_.may_begin_on(square) ||
           (pattern_ && !pattern_->is_clear(square));
  };
  // A board that strands pieces is best mended where they strand.
  std::vector<Square> firsts = model.trap_squares();
  std::erase_if(firsts, is_taken);
  if (firsts.empty()) {
    for (Square square = 1; square < problem_.base.squares; ++square) firsts.push_back(square);
    std::erase_if(firsts, is_taken);
  }
  thin_out(firsts, most_first_squares);
  return firsts;
}

LocalSearch::Shortlist LocalSearch::shortlist(Jump lifted, bool must_move, double weight) {
  ++boards_solved_;
  const auto board = board_if_sound(problem_.solo_game_with(jumps_), false, work_, Ties::trusted);
  if (!board) return {};
  const Model model(*board);
  const auto base =
      JumpPricer::suits(model) ? SolvedBase::create(model, goals_.needs_stddev(), work_) : nullptr;
  auto pricer = base ? std::optional(JumpPricer(*base)) : std::nullopt;
  const Extrapolation figures_of(known_, goals_);
  const Flags free = problem_.free_squares(jumps_);

  // Figures that are extrapolated are rough, so that the best place may not come first.
  const std::size_t length = goals_.is_of_moments() ? 1 : 3;
  Shortlist list;
  double bar = infinity;
  Score record = best_.score;
  const auto rank = [&](Jump jump, Score score) {
    if (score.meets_targets() && score < record) {
      list.record = jump;
      record = score;
    }
    if (!(score.weighed(weight) < bar)) return;
    const auto key = [&](const Placement& place) { return place.score.weighed(weight); };
    list.priced.insert(std::ranges::upper_bound(list.priced, score.weighed(weight), {}, key),
                       {jump, score});
    if (list.priced.size() > length) list.priced.pop_back();
    if (list.priced.size() == length) bar = key(list.priced.back());
  };
  const auto room = lifted.is_ladder() ? std::nullopt : problem_.setback_room(jumps_);
  for (const Square from : first_squares(model, free)) {
    if (room && !room->allows(from)) continue;
    const auto [lowest, highest] = problem_.ends_from(from, lifted.is_ladder(), standard_);
    bool has_begun = false;
    for (Square to = lowest; to <= highest; ++to) {
      const Jump jump{from, to};
      if (!free[to] || (must_move && jump == lifted)) continue;
      if (pattern_ && !(pattern_->admits(jump) && pattern_->gaps_with(jump) == 0)) continue;
      if (pricer && !std::exchange(has_begun, true)) pricer->begin_on(from);
      if (const auto price = pricer ? pricer->end_on(to) : std::nullopt) {
        ++boards_tried_;
        rank(jump, goals_.score(figures_of(*price)));
      } else {
        list.unpriced.push_back(jump);
      }
    }
  }
  constexpr int most_unpriced = 24;
  thin_out(list.unpriced, most_unpriced);
  if (!pricer && !must_move) list.unpriced.push_back(lifted);
  return list;
}

LocalSearch::Placement LocalSearch::best_place(Jump lifted, bool must_move, double weight) {
  const Shortlist list = shortlist(lifted, must_move, weight);
  Placement choice{lifted};
  const auto consider = [&](const Placement& place) {
    if (place.score.weighed(weight) < choice.score.weighed(weight)) choice = place;
  };
  // A price leaves the choices as they were without the jump, and only a solve makes a record.
  const bool are_prices_true = goals_.is_of_moments() && !has_choices(problem_.base);
  for (const Placement& place : list.priced)
    consider(are_prices_true && !(place.score < best_.score) ? place : solve_with(place.jump));
  const bool is_record_listed =
      list.record && std::ranges::count(list.priced, *list.record, &Placement::jump) > 0;
  if (list.record && !is_record_listed) consider(solve_with(*list.record));
  for (const Jump jump : list.unpriced) {
    work_.poll();
    consider(solve_with(jump));
  }
  return choice;
}

void LocalSearch::step() {
  if (jumps_.empty()) return;
  const auto count = static_cast<int>(jumps_.size());
  // A board that may never end is given up almost at once.
  const int patience = std::isinf(best_of_run_) ? 1 : 20 * count;
  if (steps_without_gain_ > patience) {
    steps_without_gain_ = 0;
    if (auto fresh = place_jumps(problem_, standard_, random_)) begin_with(std::move(*fresh));
  }
  const Jump lifted = lift(random_.between(0, count - 1));
  // Forced moves keep a search for a target trying new boards, and shake others off a local best.
  const int quarters_forced = goals_.objective ? 1 : 3;
  const bool is_stalled = !goals_.objective && steps_without_gain_ > 0;
  const bool must_move = random_.between(1, 4) <= quarters_forced || is_stalled;
  const double weight = miss_weights.at(random_.between(0, miss_weights.size() - 1));
  const Placement choice = best_place(lifted, must_move, weight);
  put(choice);

  constexpr double rounding = 1e-9;
  const double found = choice.score.weighed(miss_weights.back());
  const bool gained = found + rounding * std::abs(found) < best_of_run_;
  steps_without_gain_ = gained ? 0 : steps_without_gain_ + 1;
  best_of_run_ = std::min(best_of_run_, found);
}

std::vector<Jump> LocalSearch::best_neighbour() {
  constexpr int lifts = 8;
  const double weight = miss_weights.back();
  ScoredJumps best{jumps_};
  for (int attempt = 0; attempt < lifts && !jumps_.empty(); ++attempt) {
    const Jump lifted = lift(random_.between(0, static_cast<int>(jumps_.size()) - 1));
    const Placement choice = best_place(lifted, true, weight);
    put({lifted});
    if (!(choice.score.weighed(weight) < best.score.weighed(weight))) continue;
    best = {jumps_, choice.score};
    best.jumps.back() = choice.jump;
  }
  return best.jumps;
}

}  // namespace ladders
