#include "ladders/markov/evolution/evolution.hpp"

#include <algorithm>
#include <utility>

#include "ladders/base/words/duration.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/chain/graph.hpp"

namespace ladders {
namespace {

/// Fractions take whole turns, as a solve for each turn would be slow. Doubles stay sparse, and
/// take the steps that end a turn.
template <class T>
SparseMatrix<T> matrix_to_step_by(const Chain& chain, Work& work) {
  if constexpr (is_exact<T>) {
    return turn_rows<T>(chain, states_in(Flags(chain.size(), 1)), work);
  } else {
    return step_matrix<T>(chain, chain.begins_turn);
  }
}

}  // namespace

template <class T>
Evolution<T>::Evolution(SolvedChain& solved, State start, std::vector<State> goals,
                        double negligible)
    : solved_(solved),
      chain_(solved.chain()),
      start_(start),
      goals_(std::move(goals)),
      work_(solved.work()),
      negligible_(negligible),
      stepper_(matrix_to_step_by<T>(chain_, work_)),
      mass_(chain_.size()),
      spare_(chain_.size()) {
  error_of_a_turn_ = 1.01 * roundoff_of<T> * static_cast<double>(stepper_.longest_column() + 8);
  if constexpr (!is_exact<T>) {
    if (!chain_.every_step_is_a_turn()) {
      within_turn_ = &solved.within_turn<T>();
      into_turn_ = step_matrix<T>(chain_, within_turn_->inside());
      // Each roll of a turn rounds a few times as often as a step does.
      const Solution<T>& bonus_rolls = within_turn_->steps();
      error_of_a_turn_ *=
          2 + 3 * std::min(std::ranges::max(bonus_rolls.parts), 1.0 * chain_.size());
    }
  }
  restart(start);
}

template <class T>
void Evolution<T>::restart(State start) {
  start_ = start;
  std::ranges::fill(mass_.parts, T{});
  mass_.parts[start] = scale_ = T{1};
  mass_.settle(negligible_);
  finished_ = T{};
  turn_ = steps_ = 0;
  leaping_error_ = 0;
  resting_.clear();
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
  if (within_turn_ != nullptr) add_bonus_rolls();
  stepper_.apply(mass_, spare_, negligible_, work_);
  std::swap(mass_, spare_);
  scale_ *= stepper_.scale();
  finished_ *= stepper_.scale();
  collect_finished();
  ++turn_;
  ++steps_;
}

template <class T>
void Evolution<T>::add_bonus_rolls() {
  Vector<T> entering(chain_.size());
  for (State state = 0; state < chain_.size(); ++state) {
    const T& chance = mass_.parts[state];
    if (is_zero(chance)) continue;
    if (!chain_.begins_turn[state]) entering.parts[state] += chance;
    for (auto k = into_turn_.row_begin[state]; k < into_turn_.row_begin[state + 1]; ++k)
      add_product(entering.parts[into_turn_.columns[k]], chance, into_turn_.parts[k]);
  }
  const Solution<T> visits = within_turn_->visits(entering);
  for (State state = 0; state < chain_.size(); ++state)
    mass_.parts[state] = chain_.begins_turn[state] ? mass_.parts[state] : visits.parts[state];
  mass_.settle(negligible_);
}

template <class T>
void Evolution<T>::leap_if_settled([[maybe_unused]] std::int64_t turns) {
  if constexpr (!is_exact<T>) {
    if (!steady_state_) {
      steady_state_.emplace(solved_, followed_ ? &*followed_ : nullptr,
                            stepping_cost(static_cast<double>(turns)));
    }
    const auto error = steady_state_->leap(mass_.parts, turns, steps_, negligible_);
    if (!error) return;
    judge_error(leaping_error_ += *error, work_);
    mass_.settle(negligible_);
    collect_finished();
    turn_ += turns;
  }
}

template <class T>
double Evolution<T>::cost_of_squaring(std::int64_t turns) {
  constexpr std::int64_t fewest_turns = 64;
  // Squaring long fractions costs more than it saves.
  if (turns < fewest_turns || !(stepper_.scale() == T{1})) return infinity;
  if (resting_.empty()) {
    Flags resting = both(reachable_from(chain_, start_), chain_.begins_turn);
    if (!goals_.empty()) resting[goals_.front()] = 1;
    resting_ = states_in(resting);
  }
  // Fractions with no denominator are certainties, and their matrix stays as sparse as it is.
  return is_exact<T> ? stepping_cost(2 * std::log2(static_cast<double>(turns)))
                     : squaring_cost(resting_.size(), turns);
}

template <class T>
void Evolution<T>::leap_by_squaring(std::int64_t turns) {
  SparseMatrix<T> row;
  row.scale = scale_;
  if (!goals_.empty()) mass_.parts[goals_.front()] = std::exchange(finished_, T{});
  for (State index = 0; index < resting_.size(); ++index)
    row.add(index, std::exchange(mass_.parts[resting_[index]], T{}));
  row.end_row();
  row = times_power(std::move(row), turn_matrix_among<T>(chain_, resting_, work_), turns, work_);
  for (std::size_t k = 0; k < row.parts.size(); ++k)
    mass_.parts[resting_[row.columns[k]]] = std::move(row.parts[k]);
  scale_ = row.scale;
  mass_.settle(negligible_);
  collect_finished();
  turn_ += turns;
}

template <class T>
bool Evolution<T>::advance_and_compare() {
  auto unchanged = mass_.parts;
  for (T& part : unchanged) part *= stepper_.scale();
  advance();
  return is_zero(just_finished_) && mass_.parts == unchanged;
}

template <class T>
bool Evolution<T>::walk_to(std::int64_t turn, double budget) {
  constexpr std::int64_t check_interval = 32;
  for (std::int64_t steps = 0; turn_ < turn; ++steps) {
    if (TailWatch::is_due(steps, static_cast<double>(turn - turn_)))
      leap_if_settled(turn - turn_ - 1);
    if ((steps + 1) % check_interval != 0) {
      advance();
      continue;
    }
    if (stepping_cost(static_cast<double>(steps)) > budget) return false;
    work_.progress("Stepping through turns",
                   static_cast<double>(turn_) / static_cast<double>(turn));
    // In doubles, a change too small to show in one turn may still add up over very many.
    if (advance_and_compare() &&
        (is_exact<T> || turn - turn_ < 1e-9 / roundoff || is_zero(unfinished())))
      turn_ = turn;
  }
  return true;
}

template <class T>
void Evolution<T>::advance_to(std::int64_t turn) {
  if (turn <= turn_) return;
  const double squaring = cost_of_squaring(turn - turn_);
  const double stepping = stepping_cost(static_cast<double>(turn - turn_));

  // The walk may settle long before either would be done, so it is first given some time to.
  const double patience = std::max(4e9, stepping_cost(1000));
  if (walk_to(turn, std::min(squaring / 4, patience))) return;

  // Then it is given as long as it is expected to need, if nothing else is cheaper.
  const double settling = stepping_cost(turns_until_settled_);
  if (settling < std::min({squaring, stepping, limits::operations})) {
    announce_duration(settling, work_);
    if (walk_to(turn, 2 * settling)) return;
  }

  if (!refusal_.empty()) throw TooLarge(refusal_);
  announce_duration(std::min(squaring, stepping), work_);
  if (squaring < stepping) {
    // A last chance to settle, which adds at most a quarter to the cost of squaring.
    if (walk_to(turn, squaring / 4 - patience)) return;
    leap_by_squaring(turn - turn_ - 1);
  }
  walk_to(turn, infinity);
}

template <class T>
double Evolution<T>::stepping_cost(double turns) const {
  constexpr double overhead = 300;
  const double per_turn =
      static_cast<double>(stepper_.entry_count()) * (within_turn_ != nullptr ? 2 : 1) + overhead;
  if constexpr (is_exact<T>) {
    const double words = turns * bit_length(stepper_.scale()) / 128;
    return turns * per_turn * (20 + words);
  }
  return turns * (per_turn + (within_turn_ != nullptr ? 2 * within_turn_->solve_cost() : 0));
}

template <class T>
double Evolution<T>::reading_cost([[maybe_unused]] double turn) const {
  if constexpr (is_exact<T>) {
    const double words = turn * bit_length(stepper_.scale()) / 64;
    return 30 * std::pow(words, 1.6);
  }
  return 0;
}

template <class T>
void Evolution<T>::require_affordable(std::string_view option, std::int64_t turn, double stops,
                                      const std::function<double()>& settled_by) {
  constexpr double worth_a_solve = 1e10;
  auto turns = static_cast<double>(turn);
  const double squaring = stops * cost_of_squaring(static_cast<std::int64_t>(turns / stops));
  if constexpr (is_exact<T>) {
    if (settles_for_certain(chain_, reachable_from(chain_, start_)))
      turns_until_settled_ = chain_.size();
    require_exact_size(std::min(turns, turns_until_settled_) * bit_length(stepper_.scale()) / 8 *
                       (4.0 * chain_.size() + 3 * stops));
  } else if (std::min(stepping_cost(turns), squaring) > worth_a_solve) {
    turns_until_settled_ = std::fmin(settled_by(), infinity);
  }
  const bool may_leap = !is_exact<T> && TailWatch::is_due(0, turns / stops);
  const double cost = std::min(stepping_cost(turns), squaring);
  if (cost > limits::operations) {
    refusal_ = fmt::format("{}: going as far as {} on {} would take hours; ask for less{}", option,
                           grouped(turn), counted(chain_.size(), "state"),
                           is_exact<T> ? message(", or leave out `fractions`") : "");
  }
  if (may_leap) return;
  const double hoped = std::min(cost, stepping_cost(std::max(turns_until_settled_, stops)));
  if (hoped > limits::operations) throw TooLarge(refusal_);
  announce_duration(hoped, work_);
}

template <class T>
std::optional<Tail> Evolution<T>::tail([[maybe_unused]] TailWatch& watch) const {
  if constexpr (is_exact<T>) {
    return std::nullopt;
  } else {
    return watch.look(mass_.parts, steps_, negligible_);
  }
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
