#include "ladders/solving/strategy/policy_iteration.hpp"

#include <boost/container_hash/hash.hpp>
#include <map>
#include <numeric>
#include <set>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/solving/analysis/solved_game.hpp"
#include "ladders/solving/strategy/appraisal.hpp"

namespace ladders {
namespace {

/// Fractions are used unasked on up to so many states and bits, where a solve takes about a second.
constexpr State most_states_for_fractions = 2000;
constexpr double most_bits_for_fractions = 20'000;
/// In a game so long that options may tie although they are more turns apart, doubles will not do.
constexpr double most_turns_in_a_tie = 1e-5;

/// Writes a policy a state at a time, with each plan once.
class PolicyWriter {
 public:
  PolicyWriter(const Board& board, std::shared_ptr<const PieceNumbering> numbering)
      : first_plan_(board.first_policy_action()), policy_{std::move(numbering)} {
    policy_.actions.reserve(policy_.numbering->pieces().size());
  }

  void add(const Action& action) { policy_.actions.push_back(action.id); }
  void add(const Plan& plan) {
    const auto [known, is_new] = actions_.try_emplace(plan, first_plan_ + policy_.plans.size());
    policy_.actions.push_back(known->second);
    if (!is_new) return;
    policy_.plans.push_back(plan);
    faces_ += std::ssize(plan.ranks);
    if (faces_ > limits::ranked_faces)
      fail<TooLarge>(
          "`pick`: the best strategy ranks the faces in too many ways, with over {} faces in all; "
          "use fewer faces or squares, or `strategy=first`",
          grouped(limits::ranked_faces));
  }
  Policy finish() && { return std::move(policy_); }

 private:
  std::uint32_t first_plan_;
  Policy policy_;
  std::map<Plan, std::uint32_t> actions_;
  std::int64_t faces_ = 0;
};

/// What a strategy's own figures say should be done instead.
struct Improvement {
  Policy policy;
  bool has_proven_gain = false;
  /// The options and faces that tie with a better ranked one.
  std::int64_t ties = 0;
  /// Whether some were too close for floating point to tell apart, and by how many turns at most.
  bool has_close_call = false;
  double doubt_in_turns = 0;
};

class PolicyIteration {
 public:
  PolicyIteration(Board& board, Work& work)
      : board_(board),
        work_(work),
        everywhere_(every_square(board)),
        numbering_(std::make_shared<PieceNumbering>(board, everywhere_)),
        graph_(board, *numbering_) {}

  Proof run(bool fractions) {
    board_.follow(first_policy());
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
    for (const Outcome& outcome : board_.outcomes())
      include_denominator(denominator, board_.probability(outcome));
    const double bits = graph_.finish() * bit_length(denominator);
    return graph_.finish() <= most_states_for_fractions && bits <= most_bits_for_fractions;
  }

  /// Whether the strategy is exactly the best, and all of its ties are exact. It stays as it is.
  bool fractions_agree_with(const Improvement& rounded) {
    if (!suits_fractions()) return false;
    const auto exact = unless_too_large([&] {
      SolvedGame game(board_, everywhere_, work_);
      return improve(game.equations<Rational>());
    });
    return exact && is_followed(exact->policy) && exact->ties == rounded.ties;
  }

  bool is_followed(const Policy& policy) const {
    return policy.actions == board_.policy().actions && policy.plans == board_.policy().plans;
  }

  Policy first_policy() const {
    PolicyWriter writer(board_, numbering_);
    State state = 0;
    for (const std::uint8_t place : graph_.options_that_finish()) {
      const Action& option = graph_.options(state++)[place];
      board_.picks_after(option) ? writer.add(Board::plan_for_highest(option)) : writer.add(option);
    }
    return std::move(writer).finish();
  }

  /// Solves the strategy and takes the best option everywhere, until that changes nothing. Rounding
  /// may keep near ties changing, so in floating point it also stops when nothing is gained.
  Improvement iterate(bool fractions) {
    constexpr int most_idle_rounds = 4;
    std::set<std::size_t> tried;
    std::optional<Policy> previous;
    for (int idle_rounds = 0;;) {
      work_.progress("Finding the best strategy", -1);
      SolvedGame game(board_, everywhere_, work_);
      const Reachability& reach = game.model().reach;
      // Only rounding, in an astronomical game, can make a loop look as good as a way out.
      const auto hopes =
          std::ranges::count(reach.can_finish, 1) + std::ranges::count(reach.must_finish, 1);
      if (hopes < std::exchange(hopes_, hopes) && previous) {
        board_.follow(std::move(*previous));
        return {.has_close_call = true, .doubt_in_turns = infinity};
      }
      Improvement next = game.solve(fractions, [&](auto& equations) { return improve(equations); });
      if (is_followed(next.policy)) return next;
      if (!fractions) {
        idle_rounds += next.has_proven_gain ? 0 : 1;
        const bool goes_round = !tried.insert(hash_of(next.policy)).second;
        if (idle_rounds > most_idle_rounds || goes_round) {
          next.has_close_call = true;
          return next;
        }
      }
      previous = board_.policy();
      board_.follow(std::move(next.policy));
    }
  }

  static std::size_t hash_of(const Policy& policy) {
    std::size_t hash = boost::hash_value(policy.actions);
    for (const Plan& plan : policy.plans) boost::hash_combine(hash, plan.ranks);
    return hash;
  }

  template <class T>
  Improvement improve(GameEquations<T>& equations) const {
    Appraisal<T> appraisal(graph_, equations);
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

    PolicyWriter writer(board_, numbering_);
    Ranking<T> options;
    Ranking<T> faces;
    Plan plan;
    for (State state = 0; state < graph_.finish(); ++state) {
      if (state % 4096 == 0) work_.poll();
      if (!graph_.is_decision(state)) {
        writer.add(graph_.options(state).front());
        continue;
      }
      appraisal.rank_options(state, options);
      count_ties(options);
      const auto& [place, best, is_tied] = options.entries.front();
      const Action& option = graph_.options(state)[place];
      for (const auto& other : std::span(options.entries).subspan(1)) {
        if (!are_alike(state, option, graph_.options(state)[other.place]))
          look_for_doubt(best, other.prospect);
      }
      if (!is_exact<T> && !graph_.is_held(state))
        found.has_proven_gain =
            found.has_proven_gain || appraisal.improves_on_strategy(state, best);
      if (!board_.picks_after(option)) {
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
            std::ranges::equal(board_.probabilities(one), board_.probabilities(other)));
  }

  Board& board_;
  Work& work_;
  std::vector<Square> everywhere_;
  std::shared_ptr<const PieceNumbering> numbering_;
  ChoiceGraph graph_;
  /// How many states can finish, and how many must, in the last round.
  std::ptrdiff_t hopes_ = 0;
};

}  // namespace

Proof find_best_strategy(Board& board, bool fractions, Work& work) {
  if (PieceNumbering::estimated_transitions(board) > limits::transitions)
    fail<TooLarge>(
        "finding the best strategy would take a chain of over {} transitions; use fewer squares or "
        "faces, or simulate the game with `strategy=first`",
        grouped(limits::transitions));
  return PolicyIteration(board, work).run(fractions);
}

void check_strategy_count(const Game& game, std::size_t players) {
  const std::size_t listed = game.strategies.size();
  if (listed > 1 && listed != players)
    fail("`strategy` lists {} for {}; give one for all{}", listed, counted(players, "player"),
         players > 1 ? ", or one for each seat" : "");
}

Board ready_to_play(Board board, bool fractions, Work& work, std::size_t players) {
  check_strategy_count(board.game(), players);
  if (!board.needs_policy()) return board;
  if (board.game().strategies.size() <= 1) {
    find_best_strategy(board, fractions, work);
    return board;
  }
  // The policy is found for one player, and moved past the plans of the other strategies.
  Game alone = board.game();
  alone.strategies.clear();
  const Board best = ready_to_play(Board(alone), fractions, work);
  Policy policy = best.policy();
  for (std::uint32_t& action : policy.actions) {
    if (action >= best.first_policy_action())
      action += board.first_policy_action() - best.first_policy_action();
  }
  board.follow(std::move(policy));
  return board;
}

std::optional<Board> board_if_sound(const Game& game, bool fractions, Work& work) {
  auto board = Board::if_sound(game);
  return board ? std::optional(ready_to_play(std::move(*board), fractions, work)) : std::nullopt;
}

}  // namespace ladders
