#include "ladders/process/policy_iteration.hpp"

#include <boost/container_hash/hash.hpp>
#include <set>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/process/appraisal.hpp"

namespace ladders {
namespace {

/// Fractions are used unasked on up to so many states and bits, where a solve takes about a second.
constexpr State most_states_for_fractions = 2000;
constexpr double most_bits_for_fractions = 20'000;
/// In a game so long that options may tie although they are more turns apart, doubles will not do.
constexpr double most_turns_in_a_tie = 1e-5;

/// What a strategy's own figures say should be done instead.
struct Improvement {
  PolicyTable policy;
  bool has_proven_gain = false;
  /// The options and faces that tie with a better ranked one.
  std::int64_t ties = 0;
  /// Whether some were too close for floating point to tell apart, and by how many turns at most.
  bool has_close_call = false;
  double doubt_in_turns = 0;
};

class PolicyIteration {
 public:
  PolicyIteration(const ChoiceGraph& graph, Work& work)
      : graph_(graph), work_(work), policy_(first_policy()) {}

  PolicyTable policy() && { return std::move(policy_); }

  Proof run(bool fractions, Ties ties) {
    const Improvement last = iterate(false);
    const bool is_too_long = last.doubt_in_turns > most_turns_in_a_tie;
    if (fractions || is_too_long) {
      if (!fractions && !suits_fractions())
        fail<TooLarge>(
            "this game is so long that its options cannot be told apart in decimals; use "
            "`fractions=true`, or `strategy=first`");
      iterate(true);
      return {.is_in_fractions = true};
    }
    if (ties == Ties::trusted)
      return {.is_complete = !last.has_close_call, .doubt = last.doubt_in_turns};
    if (!last.has_close_call || fractions_agree_with(last)) return {};
    work_.warn(
        message("some options are all but equally good, so the first of them is taken, and the "
                "figures may change with their order; they tie to within a share of {:.0e}, and "
                "`fractions=true` tells them apart",
                tie_tolerance));
    // Each turn may be played that much worse, so the doubt is also the mean's relative error.
    return {.is_complete = false, .doubt = last.doubt_in_turns};
  }

 private:
  bool suits_fractions() const {
    // The digits of a solution grow with the states and with those of a roll's chances.
    Rational denominator = 1;
    const Lotteries lotteries = policy_.added_to(graph_.lotteries());
    for (const Rational& chance : lotteries.probabilities())
      include_denominator(denominator, chance);
    const double bits = graph_.finish() * bit_length(denominator);
    return graph_.finish() <= most_states_for_fractions && bits <= most_bits_for_fractions;
  }

  /// Whether the strategy is exactly the best, and all of its ties are exact. It stays as it is.
  bool fractions_agree_with(const Improvement& rounded) {
    if (!suits_fractions()) return false;
    const Chain chain = followed_chain();
    const Reachability reach(chain, std::array{graph_.finish()});
    const auto exact = unless_too_large([&] { return improve<Rational>(chain, reach); });
    return exact && exact->policy == policy_ && exact->ties == rounded.ties;
  }

  Chain followed_chain() const { return chain_of(graph_, TabularPolicy(graph_, policy_)); }

  PolicyTable first_policy() const {
    PolicyWriter writer(graph_.lotteries(), graph_.size());
    State state = 0;
    for (const std::uint8_t place : graph_.options_that_finish()) {
      const Action& option = graph_.legal_actions(state++)[place];
      option.throws > 1 ? writer.add(plan_for_highest(option)) : writer.add(option);
    }
    return std::move(writer).finish();
  }

  /// Solves the strategy and takes the best option everywhere, until that changes nothing. Rounding
  /// may keep near ties changing, so in floating point it also stops when nothing is gained.
  Improvement iterate(bool fractions) {
    constexpr int most_idle_rounds = 4;
    std::set<std::size_t> tried;
    std::optional<PolicyTable> previous;
    for (int idle_rounds = 0;;) {
      work_.progress("Finding the best strategy", -1);
      const Chain chain = followed_chain();
      const Reachability reach(chain, std::array{graph_.finish()});
      // Only rounding, in an astronomical game, can make a loop look as good as a way out.
      const auto hopes =
          std::ranges::count(reach.can_finish, 1) + std::ranges::count(reach.must_finish, 1);
      if (hopes < std::exchange(hopes_, hopes) && previous) {
        policy_ = std::move(*previous);
        return {.has_close_call = true, .doubt_in_turns = infinity};
      }
      Improvement next =
          in_arithmetic(fractions, [&]<class T>() { return improve<T>(chain, reach); });
      if (next.policy == policy_) return next;
      if (!fractions) {
        idle_rounds += next.has_proven_gain ? 0 : 1;
        const bool goes_round = !tried.insert(hash_of(next.policy)).second;
        if (idle_rounds > most_idle_rounds || goes_round) {
          next.has_close_call = true;
          return next;
        }
      }
      previous = std::exchange(policy_, std::move(next.policy));
    }
  }

  static std::size_t hash_of(const PolicyTable& policy) {
    std::size_t hash = boost::hash_value(policy.actions);
    for (const Plan& plan : policy.plans) boost::hash_combine(hash, plan.ranks);
    return hash;
  }

  template <class T>
  Improvement improve(const Chain& chain, const Reachability& reach) const {
    SolvedChain solved(chain, work_);
    Absorption<T> walk(solved, reach, 0);
    Appraisal<T> appraisal(graph_, chain, reach, walk);
    Improvement found;
    const auto look_for_doubt = [&](const Prospect<T>& better, const Prospect<T>& worse) {
      found.has_close_call |= appraisal.chances_are_in_doubt(better, worse);
      if (!appraisal.turns_are_in_doubt(better, worse)) return;
      found.has_close_call = true;
      found.doubt_in_turns =
          std::max(found.doubt_in_turns, tie_tolerance * to_double(better.turns));
    };

    const auto count_ties = [&](const Ranking<T>& ranking) {
      found.ties += std::ranges::count(ranking.entries, true, &Ranking<T>::Entry::is_tied);
    };

    PolicyWriter writer(graph_.lotteries(), graph_.size());
    Ranking<T> options;
    Ranking<T> faces;
    Plan plan;
    for (State state = 0; state < graph_.finish(); ++state) {
      if (state % 4096 == 0) work_.poll();
      if (!graph_.is_decision(state)) {
        writer.add(graph_.legal_actions(state).front());
        continue;
      }
      appraisal.rank_options(state, options);
      count_ties(options);
      const auto& [place, best, is_tied] = options.entries.front();
      const Action& option = graph_.legal_actions(state)[place];
      for (const auto& other : std::span(options.entries).subspan(1)) {
        if (!are_alike(state, option, graph_.legal_actions(state)[other.place]))
          look_for_doubt(best, other.prospect);
      }
      if (!is_exact<T>)
        found.has_proven_gain =
            found.has_proven_gain || appraisal.improves_on_strategy(state, best);
      if (option.throws == 1) {
        writer.add(option);
        continue;
      }

      appraisal.rank_faces(state, option, faces);
      count_ties(faces);
      const auto targets = graph_.targets(state, option);
      plan.first_action = option.id;
      plan.ranks.resize(targets.size());
      for (std::size_t rank = 0; rank < targets.size(); ++rank) {
        const auto& face = faces.entries[rank];
        plan.ranks[face.place] = static_cast<Face>(rank);
        if (rank > 0 && targets[face.place] != targets[faces.entries[rank - 1].place])
          look_for_doubt(faces.entries[rank - 1].prospect, face.prospect);
      }
      writer.add(plan);
    }
    found.policy = std::move(writer).finish();
    return found;
  }

  /// Whether two options plainly do the same, so that their tie needs no proof.
  bool are_alike(State state, const Action& one, const Action& other) const {
    const auto targets = graph_.targets(state, one);
    const auto other_targets = graph_.targets(state, other);
    const auto all_lead_there = [&](std::span<const State> states) {
      return std::ranges::count(states, targets.front()) == std::ssize(states);
    };
    return (all_lead_there(targets) && all_lead_there(other_targets)) ||
           (std::ranges::equal(targets, other_targets) &&
            std::ranges::equal(graph_.lotteries().probabilities(one),
                               graph_.lotteries().probabilities(other)));
  }

  const ChoiceGraph& graph_;
  Work& work_;
  PolicyTable policy_;
  /// How many states can finish, and how many must, in the last round.
  std::ptrdiff_t hopes_ = 0;
};

}  // namespace

BestPlay find_best_play(const ChoiceGraph& graph, bool fractions, Work& work, Ties ties) {
  PolicyIteration iteration(graph, work);
  const Proof proof = iteration.run(fractions, ties);
  return {std::move(iteration).policy(), proof};
}

}  // namespace ladders
