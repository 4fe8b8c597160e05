#include "ladders/solving/strategy/decisions.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "ladders/base/words/words.hpp"
#include "ladders/process/appraisal.hpp"
#include "ladders/rules/settings/rolls.hpp"
#include "ladders/solving/strategy/stopping_points.hpp"

namespace ladders {
namespace {

using Gain = BestStrategy::Gain;
using Decision = BestStrategy::Decision;

bool is_less(const Gain& one, const Gain& other) {
  return std::pair(one.chance, one.turns) < std::pair(other.chance, other.turns);
}

/// A piece on `hold` has decisions only once it is freed, so those are the ones to list.
struct AsIfFreed : NumberedPiece<> {
  Piece unrank(std::uint64_t rank) const {
    const Piece piece = NumberedPiece::unrank(rank);
    return piece.begins_turn() && board.is_hold(piece.square()) ? Board::freed(piece) : piece;
  }
};

/// Joins the advice on squares into runs.
class RunWriter {
 public:
  /// Squares come in order. Only the first advice on each is kept.
  void add(Moment when, Square square, std::size_t place_among_squares, std::string choice,
           Gain least, Gain most) {
    auto& [runs, last_place] = by_moment_[when];
    if (!runs.empty() && runs.back().last == square) return;
    const bool goes_on = !runs.empty() && last_place + 1 == place_among_squares &&
                         runs.back().last != waiting_square && runs.back().choice == choice;
    last_place = place_among_squares;
    if (!goes_on) return runs.push_back({square, square, when, std::move(choice), least, most});
    BestStrategy::Run& run = runs.back();
    run.last = square;
    run.least_gain = std::min(run.least_gain, least, is_less);
    run.most_gain = std::max(run.most_gain, most, is_less);
  }
  std::vector<BestStrategy::Run> finish() && {
    std::vector<BestStrategy::Run> all;
    for (auto& [when, entry] : by_moment_) std::ranges::move(entry.first, std::back_inserter(all));
    return all;
  }

 private:
  std::map<Moment, std::pair<std::vector<BestStrategy::Run>, std::size_t>> by_moment_;
};

template <class T>
class DecisionLister {
 public:
  DecisionLister(GameEquations<T>& equations, const std::vector<double>& visits, bool fractions,
                 std::int64_t most_options, BestStrategy& result)
      : model_(equations.model()),
        board_(model_.board()),
        work_(equations.chain().work()),
        graph_(AsIfFreed{{{board_}, model_.numbering()}}),
        appraisal_(graph_, model_.chain(), model_.reach, equations.walk()),
        fractions_(fractions),
        room_(most_options),
        result_(result),
        frequencies_(model_.finish()) {
    for (State state = 0; state < model_.finish(); ++state) {
      if (model_.reach.can_finish[state]) frequencies_[plainest_twin(state)] += visits[state];
    }
    // Even exact figures are rounded to be shown as decimals.
    result.error_bound =
        std::max(result.error_bound, appraisal_.error() + (fractions ? 0 : 16 * roundoff));
  }

  void list() && {
    std::vector<State> states(model_.finish());
    std::iota(states.begin(), states.end(), 0);
    if (board_.undoes_turns()) {
      std::ranges::stable_sort(states, {}, [&](State state) {
        return std::pair(model_.square_of(state), !model_.piece(state).begins_turn());
      });
    }
    std::optional<Square> square;
    for (const State state : states) {
      if (state % 1024 == 0) work_.poll();
      if (std::exchange(square, model_.square_of(state)) != square) ++place_among_squares_;
      if (graph_.is_decision(state) && plainest_twin(state) == state) add_decisions_of(state);
    }
    if (board_.can_bust()) add_stopping_points();
    result_.runs = std::move(runs_).finish();
  }

 private:
  using Entry = typename Ranking<T>::Entry;

  /// Without a limit on streaks, a bonus roll is chosen for like a turn's first.
  State plainest_twin(State state) const {
    const Piece piece = model_.piece(state);
    const bool is_bonus_roll = !piece.begins_turn() && !piece.is_drawing();
    return is_bonus_roll && !board_.game().rules.streak_limit ? model_.state_on(piece.square())
                                                              : state;
  }

  BestStrategy::Option option_from(std::string name, const Prospect<T>& prospect,
                                   bool is_best) const {
    if (is_zero(prospect.chance))
      return {std::move(name), fractions_ ? to_number(T{}) : 0, undefined, is_best};
    if (fractions_)
      return {std::move(name), to_number(appraisal_.chance_of(prospect)),
              to_number(appraisal_.mean_of(prospect)), is_best};
    return {std::move(name), prospect.is_sure ? 1 : uncertain_chance(rounded_chance(prospect)),
            to_number(rounded_mean(prospect)), is_best};
  }
  Wide rounded_chance(const Prospect<T>& prospect) const {
    return appraisal_.template chance_of<Wide>(prospect);
  }
  Wide rounded_mean(const Prospect<T>& prospect) const {
    return appraisal_.template mean_of<Wide>(prospect);
  }

  /// Of two that do not tie, so that it is above 0 even if rounding hides it.
  Gain gain_between(const Prospect<T>& best, const Prospect<T>& next) const {
    const auto positive = [](Wide gain) {
      return std::max(gain.to_double(), std::numeric_limits<double>::min());
    };
    const bool is_as_likely =
        best.is_sure == next.is_sure &&
        (best.chance == next.chance || appraisal_.chances_are_in_doubt(best, next));
    if (is_as_likely) return {0, positive(rounded_mean(next) - rounded_mean(best))};
    return {positive(rounded_chance(best) - rounded_chance(next)), 0};
  }

  /// How many of the first entries are as good as each other, and what they gain over the next.
  std::pair<std::size_t, Gain> best_of(std::span<const Entry> ranked) const {
    const auto next = std::ranges::find(ranked.subspan(1), false, &Entry::is_tied);
    return {next - ranked.begin(),
            next == ranked.end() ? Gain{} : gain_between(ranked.front().prospect, next->prospect)};
  }

  bool has_room_for(std::size_t options) {
    room_ -= static_cast<std::int64_t>(options);
    result_.decisions_are_cut = room_ < 0;
    return room_ >= 0;
  }

  Decision& add_decision(State state, Moment when, Gain gain, double share) {
    return result_.decisions.emplace_back(
        Decision{.square = model_.square_of(state),
                 .when = when,
                 .situation = board_.situation_of(model_.piece(state)),
                 .gain = gain,
                 .frequency = frequencies_[state] * share});
  }

  void add_decisions_of(State state) {
    const auto options = graph_.legal_actions(state);
    appraisal_.rank_options(state, options_);
    if (options.size() > 1) add_choice_of_action(state);
    if (options.front().throws == 1) return;
    // The dice that are played come first, as they give the advice and the frequencies.
    std::set<std::vector<int>> listed;
    for (const Entry& entry : options_.entries) {
      appraisal_.rank_faces(state, options[entry.place], faces_);
      const bool is_played = &entry == &options_.entries.front();
      if (is_played) add_order_of_faces(state, options[entry.place]);
      if (room_ >= 0) add_picks(state, options[entry.place], is_played, listed);
    }
  }

  void add_choice_of_action(State state) {
    const auto options = graph_.legal_actions(state);
    const Moment when = model_.piece(state).is_drawing() ? Moment::landed : Moment::before;
    const auto [best_count, gain] = best_of(options_.entries);
    std::string choice;
    for (const Entry& entry : std::span(options_.entries).first(best_count))
      choice += (choice.empty() ? "" : " = ") + board_.option_name(options[entry.place]);
    if (!board_.can_bust())
      runs_.add(when, model_.square_of(state), place_among_squares_, std::move(choice), gain, gain);
    if (!has_room_for(options.size())) return;
    auto& listed = add_decision(state, when, gain, 1).options;
    listed.resize(options.size());
    for (std::size_t rank = 0; rank < options.size(); ++rank) {
      const Entry& entry = options_.entries[rank];
      listed[entry.place] =
          option_from(board_.option_name(options[entry.place]), entry.prospect, rank < best_count);
    }
  }

  /// Under `bust_on`, advice goes by the square on which a turn begins.
  void add_stopping_points() {
    for (Square began = 0; began < board_.last(); ++began) {
      if (!model_.rests_on(began)) continue;
      const StoppingPoints points(board_, began, [&](Piece piece) {
        return model_.board().played_action(piece).id == board_.legal_actions(piece).front().id;
      });
      std::vector<Gain> gains;
      for (const Piece piece : points.stops) {
        appraisal_.rank_options(model_.state_of(piece), options_);
        gains.push_back(best_of(options_.entries).second);
      }
      if (gains.empty()) gains.emplace_back();
      const auto [least, most] = std::ranges::minmax(gains, is_less);
      runs_.add(Moment::landed, began, ++place_among_squares_, points.text(), least, most);
    }
  }

  int shown_by(const Action& roll, Face face) const {
    return board_.chance_outcomes(roll)[face].shown;
  }

  void add_order_of_faces(State state, const Action& roll) {
    const auto& ranked = faces_.entries;
    if (ranked.size() == 1) return;
    std::string order = roll_name(board_.game().rules, shown_by(roll, ranked.front().place));
    const Gain most = ranked.size() == best_of(ranked).first
                          ? Gain{}
                          : gain_between(ranked.front().prospect, ranked.back().prospect);
    Gain least = most;
    for (std::size_t rank = 1; rank < ranked.size(); ++rank) {
      order += fmt::format(" {} {}", ranked[rank].is_tied ? '=' : '>',
                           roll_name(board_.game().rules, shown_by(roll, ranked[rank].place)));
      if (!ranked[rank].is_tied)
        least = std::min(least, gain_between(ranked[rank - 1].prospect, ranked[rank].prospect),
                         is_less);
    }
    runs_.add(Moment::rolled, model_.square_of(state), place_among_squares_, std::move(order),
              least, most);
  }

  /// A decision for each throw with different values that is not `listed` yet.
  void add_picks(State state, const Action& roll, bool is_played,
                 std::set<std::vector<int>>& listed) {
    // By face: its option, and how many faces are strictly better.
    std::vector<BestStrategy::Option> options(roll.outcome_count);
    std::vector<std::size_t> ranks(roll.outcome_count);
    for (std::size_t i = 0, rank = 0; i < options.size(); ++i) {
      const Entry& entry = faces_.entries[i];
      ranks[entry.place] = rank = entry.is_tied ? rank : i;
      options[entry.place] = option_from(
          roll_name(board_.game().rules, shown_by(roll, entry.place)), entry.prospect, false);
    }
    for_each_throw(
        board_.lotteries().probabilities(roll), roll.throws,
        [&](std::span<const Face> thrown, const Rational& chance) {
          const std::vector<Face> faces = different_faces(thrown);
          std::vector<int> values;
          for (const Face face : thrown) values.push_back(shown_by(roll, face));
          if (faces.size() == 1 || !listed.insert(values).second || !has_room_for(faces.size()))
            return;
          std::set<std::size_t> levels;
          for (const Face face : faces) levels.insert(ranks[face]);
          const auto prospect_at = [&](auto level) { return faces_.entries[*level].prospect; };
          const Gain gain = levels.size() == 1
                                ? Gain{}
                                : gain_between(prospect_at(levels.begin()),
                                               prospect_at(std::next(levels.begin())));
          Decision& decision =
              add_decision(state, Moment::rolled, gain, is_played ? chance.to_double() : 0);
          decision.rolled = std::move(values);
          decision.options.reserve(faces.size());
          for (auto face = faces.rbegin(); face != faces.rend(); ++face)
            decision.options.emplace_back(options[*face]).is_best = ranks[*face] == *levels.begin();
        });
  }

  const Model& model_;
  const Board& board_;
  Work& work_;
  ChoiceGraph graph_;
  Appraisal<T> appraisal_;
  bool fractions_;
  std::int64_t room_;
  BestStrategy& result_;
  /// By state.
  std::vector<double> frequencies_;
  RunWriter runs_;
  std::size_t place_among_squares_ = 0;
  Ranking<T> options_;
  Ranking<T> faces_;
};

std::vector<std::size_t> key_decisions(const std::vector<Decision>& decisions) {
  constexpr std::ptrdiff_t most = 10;
  const auto stake = [&](std::size_t index) {
    const Decision& decision = decisions[index];
    return std::pair(decision.frequency * decision.gain.chance,
                     decision.frequency * decision.gain.turns);
  };
  // Of those that come at the same moment on a square, the first with the most at stake.
  std::vector<std::size_t> keys;
  for (std::size_t index = 0; index < decisions.size(); ++index) {
    if (!(stake(index) > std::pair(0.0, 0.0))) continue;
    auto rival = keys.rbegin();
    const auto is_on_square = [&] {
      return rival != keys.rend() && decisions[*rival].square == decisions[index].square;
    };
    while (is_on_square() && decisions[*rival].when != decisions[index].when) ++rival;
    if (!is_on_square()) {
      keys.push_back(index);
    } else if (stake(index) > stake(*rival)) {
      *rival = index;
    }
  }
  const auto end = keys.begin() + std::min(most, std::ssize(keys));
  std::partial_sort(keys.begin(), end, keys.end(), [&](std::size_t one, std::size_t other) {
    return std::pair(stake(other), one) < std::pair(stake(one), other);
  });
  return {keys.begin(), end};
}

}  // namespace

void list_decisions(SolvedGame& game, Proof proof, bool fractions, std::int64_t most_options,
                    BestStrategy& result) {
  std::vector<double> visits;
  game.solve_in_floating_point([&](auto& equations) {
    for (const auto& part : equations.walk().visits().parts) visits.push_back(to_double(part));
  });
  game.solve(proof.is_in_fractions, [&]<class T>(GameEquations<T>& equations) {
    DecisionLister<T>(equations, visits, fractions, most_options, result).list();
  });
  result.key_decisions = key_decisions(result.decisions);
}

}  // namespace ladders
