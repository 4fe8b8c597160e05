#include "ladders/process/appraisal.hpp"

#include <algorithm>
#include <utility>

namespace ladders {
namespace {

template <class T>
bool is_above(const T& one, const T& other, [[maybe_unused]] double margin) {
  if constexpr (is_exact<T>) {
    return other < one;
  } else {
    return other * T{1 + margin} < one;
  }
}

/// Calls `visit(run)` for each run of entries that tie with the first of it.
template <class Entry, class Ties, class Visit>
void for_each_tie(std::span<Entry> entries, const Ties& ties, const Visit& visit) {
  for (auto first = entries.begin(); first != entries.end();) {
    const auto end = std::find_if_not(first + 1, entries.end(), [&](const Entry& later) {
      return ties(first->prospect, later.prospect);
    });
    visit(std::span(std::exchange(first, end), end));
  }
}

}  // namespace

template <class T>
Appraisal<T>::Appraisal(const ChoiceGraph& graph, const Chain& chain, const Reachability& reach,
                        Absorption<T>& walk)
    : graph_(graph),
      reach_(reach),
      weights_(chain.weights.as<T>()),
      chances_(walk.finish_chances(Digits::all)),
      turns_(reach.always_finishes()
                 ? walk.remaining(chain.begins_turn)
                 : walk.system().finest(walk.rewards_if_finished(chain.begins_turn))) {
  const auto actions = graph.lotteries().actions();
  const double roundings =
      (std::ranges::max(actions, {}, &Action::outcome_count).outcome_count + 8.0) *
      std::ranges::max(actions, {}, &Action::throws).throws;
  error_ = 1.01 * (turns_.error + 2 * chances_.error + 2 * roundings * roundoff_of<T>);
  margin_ = std::max(2 * error_, tie_tolerance);
}

template <class T>
Prospect<T> Appraisal<T>::prospect_of(State state, const Action& option) {
  Prospect<T> sum;
  const auto add = [&](const T& weight, const Prospect<T>& next) {
    sum.is_sure = sum.is_sure && next.is_sure;
    add_product(sum.chance, weight, next.chance);
    add_product(sum.turns, weight, next.turns);
  };
  const T* const weights = &weights_[option.first_outcome];
  if (option.throws > 1) {
    rank_faces(state, option, faces_);
    T worse{};
    for (auto face = faces_.entries.rbegin(); face != faces_.entries.rend(); ++face) {
      add(chance_of_being_picked(weights[face->place], worse, option.throws), face->prospect);
      worse += weights[face->place];
    }
  } else {
    const auto targets = graph_.targets(state, option);
    for (std::size_t i = 0; i < targets.size(); ++i) add(weights[i], prospect_from(targets[i]));
  }
  if (sum.is_sure) sum.chance = chances_.scale;
  return sum;
}

template <class T>
void Appraisal<T>::sort(Ranking<T>& ranking, bool prefers_later) const {
  using Entry = typename Ranking<T>::Entry;
  using Figures = const Prospect<T>&;
  const auto by_chance = [](Figures one, Figures other) {
    return one.is_sure != other.is_sure ? one.is_sure : other.chance < one.chance;
  };
  // Any gain in chance outweighs all turns, so one that is only an error of the solve must not
  // count.
  const auto chances_tie = [&](Figures first, Figures later) {
    return first.is_sure == later.is_sure && !is_above(first.chance, later.chance, margin_);
  };
  const auto by_turns = [](Figures one, Figures other) { return one.turns < other.turns; };
  const auto turns_tie = [&](Figures first, Figures later) {
    return !is_above(later.turns, first.turns, tie_tolerance);
  };
  const auto settle = [&](std::span<Entry> as_good) {
    if (as_good.size() == 1) return;
    std::ranges::sort(as_good, {}, &Entry::place);
    if (prefers_later) std::ranges::reverse(as_good);
    for (Entry& entry : as_good.subspan(1)) entry.is_tied = true;
  };
  std::ranges::sort(ranking.entries, by_chance, &Entry::prospect);
  for_each_tie(std::span(ranking.entries), chances_tie, [&](std::span<Entry> as_likely) {
    std::ranges::sort(as_likely, by_turns, &Entry::prospect);
    for_each_tie(as_likely, turns_tie, settle);
  });
}

template <class T>
void Appraisal<T>::rank_options(State state, Ranking<T>& ranking) {
  ranking.entries.clear();
  for (const Action& option : graph_.legal_actions(state))
    ranking.entries.push_back(
        {static_cast<Face>(ranking.entries.size()), prospect_of(state, option)});
  sort(ranking, false);
}

template <class T>
void Appraisal<T>::rank_faces(State state, const Action& roll, Ranking<T>& ranking) const {
  ranking.entries.clear();
  for (const State target : graph_.targets(state, roll))
    ranking.entries.push_back({static_cast<Face>(ranking.entries.size()), prospect_from(target)});
  sort(ranking, true);
}

template <class T>
bool Appraisal<T>::chances_are_in_doubt(const Prospect<T>& one, const Prospect<T>& other) const {
  return !is_exact<T> && !one.is_sure && !other.is_sure && !is_zero(one.chance) &&
         !is_above(one.chance, other.chance, margin_) &&
         !is_above(other.chance, one.chance, margin_);
}

template <class T>
bool Appraisal<T>::turns_are_in_doubt(const Prospect<T>& one, const Prospect<T>& other) const {
  return !is_exact<T> && one.is_sure && other.is_sure && !is_zero(one.turns) &&
         !is_above(one.turns, other.turns, margin_) && !is_above(other.turns, one.turns, margin_);
}

template <class T>
bool Appraisal<T>::improves_on_strategy(State state, const Prospect<T>& best) const {
  const Prospect<T> now = prospect_from(state);
  if (is_above(best.chance, now.chance, margin_)) return true;
  const T this_turn = graph_.begins_turn(state) ? chance_of(best) * turns_.scale : T{};
  return is_above(now.turns, best.turns + this_turn, margin_);
}

template class Appraisal<double>;
template class Appraisal<Wide>;
template class Appraisal<Rational>;

}  // namespace ladders
