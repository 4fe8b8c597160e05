#include "ladders/chain/evolution.hpp"

#include <utility>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"
#include "ladders/chain/graph.hpp"

namespace ladders {
namespace {

/// Fractions take whole turns, as a solve for each turn would be slow. Doubles stay sparse.
template <class T>
SparseMatrix<T> matrix_to_step_by(const Chain& chain, Work& work) {
  if constexpr (is_exact<T>) {
    return turn_matrix<T>(chain, work);
  } else {
    return step_matrix<T>(chain);
  }
}

}  // namespace

template <class T>
Evolution<T>::Evolution(const Chain& chain, State start, std::vector<State> goals, Work& work,
                        double negligible)
    : chain_(chain),
      start_(start),
      goals_(std::move(goals)),
      work_(work),
      negligible_(negligible),
      stepper_(matrix_to_step_by<T>(chain, work)),
      mass_(chain.size()),
      spare_(chain.size()) {
  if (!is_exact<T> && !chain.every_step_is_a_turn()) {
    within_turn_.emplace(chain, negated(chain.begins_turn), work,
                         SystemOptions{.may_underflow = true, .goal = trusted_error});
  }
  mass_.parts[start] = T{1};
  mass_.settle(negligible_);
  collect_finished();
}

template <class T>
void Evolution<T>::collect_finished() {
  just_finished_ = T{};
  for (const State goal : goals_) {
    if (is_zero(mass_.parts[goal])) continue;
    just_finished_ += std::exchange(mass_.parts[goal], T{});
    mass_.settle_block(goal / Mass<T>::block_size, negligible_);
  }
  finished_ += just_finished_;
}

template <class T>
void Evolution<T>::advance() {
  stepper_.apply(mass_, spare_, negligible_, work_);
  std::swap(mass_, spare_);
  if (within_turn_) play_out_turn();
  scale_ *= stepper_.scale();
  finished_ *= stepper_.scale();
  collect_finished();
  ++turn_;
}

template <class T>
void Evolution<T>::play_out_turn() {
  Vector<T> in_play;
  in_play.parts = mass_.parts;
  Mass<T> passing(chain_.size());
  passing.parts = within_turn_->visits(std::move(in_play)).parts;
  passing.settle(negligible_);
  stepper_.apply(passing, spare_, negligible_, work_);
  for (State state = 0; state < chain_.size(); ++state) {
    mass_.parts[state] = chain_.begins_turn[state] ? mass_.parts[state] + spare_.parts[state] : T{};
  }
  mass_.settle(negligible_);
}

template <class T>
void Evolution<T>::leap(std::int64_t turns) {
  SparseMatrix<T> row;
  row.scale = scale_;
  if (!goals_.empty()) mass_.parts[goals_.front()] = std::exchange(finished_, T{});
  for (State state = 0; state < chain_.size(); ++state)
    row.add(state, std::exchange(mass_.parts[state], T{}));
  row.end_row();
  row = times_power(std::move(row), turn_matrix<T>(chain_, work_), turns, work_);
  for (std::size_t k = 0; k < row.parts.size(); ++k)
    mass_.parts[row.columns[k]] = std::move(row.parts[k]);
  scale_ = row.scale;
  mass_.settle(negligible_);
  collect_finished();
  turn_ += turns;
}

template <class T>
void Evolution<T>::advance_to(std::int64_t turn) {
  constexpr std::int64_t check_interval = 16;
  const auto gap = turn - turn_;
  if (gap > 1 && stepper_.scale() == T{1} &&
      squaring_cost(chain_.size(), gap) < stepping_cost(static_cast<double>(gap)))
    leap(gap - 1);
  for (std::int64_t steps = 1; turn_ < turn; ++steps) {
    if (steps % check_interval != 0) {
      advance();
      continue;
    }
    work_.progress("Stepping through turns",
                   static_cast<double>(turn_) / static_cast<double>(turn));
    auto unchanged = mass_.parts;
    for (T& part : unchanged) part *= stepper_.scale();
    advance();
    if (is_zero(just_finished_) && mass_.parts == unchanged) turn_ = turn;
  }
}

template <class T>
double Evolution<T>::stepping_cost(double turns) const {
  constexpr double overhead = 300;
  const double per_turn =
      static_cast<double>(stepper_.entry_count()) * (within_turn_ ? 4 : 1) + overhead;
  if constexpr (is_exact<T>) {
    const double words = turns * bit_length(stepper_.scale()) / 128;
    return turns * per_turn * (20 + words);
  }
  return turns * (per_turn + (within_turn_ ? 2 * within_turn_->solve_cost() : 0));
}

template <class T>
void Evolution<T>::require_affordable(std::string_view option, std::int64_t turn, double stops,
                                      const std::function<double()>& settled_by) const {
  auto turns = static_cast<double>(turn);
  if constexpr (is_exact<T>) {
    if (settles_for_certain(chain_, reachable_from(chain_, start_)))
      turns = std::min<double>(turns, chain_.size());
    require_exact_size(turns * bit_length(stepper_.scale()) / 8 *
                       (4.0 * chain_.size() + 3 * stops));
  }
  if (stepping_cost(turns) <= limits::operations) return;
  if (stepper_.scale() == T{1} && stops * squaring_cost(chain_.size(), turn) <= limits::operations)
    return;
  if (!is_exact<T> && stepping_cost(settled_by()) <= limits::operations) return;
  fail<TooLarge>("{}: going as far as {} on {} would take hours; ask for less{}", option,
                 grouped(turn), counted(chain_.size(), "state"),
                 is_exact<T> ? ", or leave out --fractions" : "");
}

template <class T>
T Evolution<T>::finished() const {
  // Near 1, the small remainder is the more accurate of the two.
  if (!is_exact<T> && T{1} < finished_ + finished_) return T{1} - unfinished();
  return finished_ / scale_;
}

template <class T>
T Evolution<T>::unfinished() const {
  if (is_zero(finished_)) return T{1};
  T total{};
  for (const T& sum : mass_.block_sums) total += sum;
  return std::min(total, scale_) / scale_;
}

template <class T>
T Evolution<T>::weighted(const Vector<T>& weights) const {
  T total{};
  for (std::size_t block = 0; block < mass_.block_sums.size(); ++block) {
    if (is_zero(mass_.block_sums[block])) continue;
    const std::size_t begin = block * Mass<T>::block_size;
    for (auto i = begin; i < std::min(begin + Mass<T>::block_size, mass_.parts.size()); ++i)
      add_product(total, mass_.parts[i], weights.parts[i]);
  }
  return total / (scale_ * weights.scale);
}

template class Evolution<double>;
template class Evolution<Rational>;

}  // namespace ladders
