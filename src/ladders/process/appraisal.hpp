#pragma once

#include "ladders/markov/long_run/absorption.hpp"
#include "ladders/process/choice_graph.hpp"

namespace ladders {

/// In floating point, two options tie if their figures differ by no more than this share.
inline constexpr double tie_tolerance = 1e-13;

/// What lies ahead of a player. In fractions, the two figures are over the scales of an
/// `Appraisal`.
template <class T>
struct Prospect {
  /// Whether the graph says that it must finish.
  bool is_sure = true;
  T chance{};
  /// The expected turns that it will begin, with a game that never finishes counting as none. Of
  /// two prospects with the same chance, the one with fewer has the shorter games that finish.
  T turns{};
};

/// The options of one decision, or the faces of some dice, from the best to the worst.
template <class T>
struct Ranking {
  struct Entry {
    /// The place of the option or the face among the others.
    Face place;
    Prospect<T> prospect;
    /// Whether it is as good as the one before.
    bool is_tied = false;
  };
  std::vector<Entry> entries;
};

/// Rates each option by taking it once, and following a strategy from then on.
template <class T>
class Appraisal {
 public:
  /// Solves the strategy's chain, which must be on the states of the graph.
  Appraisal(const ChoiceGraph& graph, const Chain& chain, const Reachability& reach,
            Absorption<T>& walk);

  /// Bounds the relative error of every figure.
  double error() const { return error_; }

  Prospect<T> prospect_from(State state) const {
    return {reach_.must_finish[state] != 0, chances_.parts[state], turns_.parts[state]};
  }
  /// Ties are in the order of the options, or from the highest face.
  void rank_options(State state, Ranking<T>& ranking);
  void rank_faces(State state, const Action& roll, Ranking<T>& ranking) const;
  /// Whether two neighbours of a ranking may be in the wrong order, or only seem to tie.
  bool turns_are_in_doubt(const Prospect<T>& one, const Prospect<T>& other) const;
  bool chances_are_in_doubt(const Prospect<T>& one, const Prospect<T>& other) const;
  /// Whether the best option of a state is provenly better than what the strategy does there.
  bool improves_on_strategy(State state, const Prospect<T>& best) const;

  /// In `T` or, which spares the division of long fractions, in `Wide`.
  template <class As = T>
  As chance_of(const Prospect<T>& prospect) const {
    return quotient<As>(prospect.chance, chances_.scale);
  }
  /// The mean of the games that finish, with the present turn. It must have some chance.
  template <class As = T>
  As mean_of(const Prospect<T>& prospect) const {
    return As{1} + quotient<As>(prospect.turns, turns_.scale) / chance_of<As>(prospect);
  }

 private:
  template <class As>
  static As quotient(const T& part, const T& scale) {
    if constexpr (std::is_same_v<As, T>) {
      return part / scale;
    } else {
      return to_wide(part) / to_wide(scale);
    }
  }
  Prospect<T> prospect_of(State state, const Action& option);
  void sort(Ranking<T>& ranking, bool prefers_later) const;

  const ChoiceGraph& graph_;
  const Reachability& reach_;
  /// By outcome.
  std::vector<T> weights_;
  const Solution<T>& chances_;
  Solution<T> turns_;
  double error_;
  /// Two figures that differ by more than this share are provenly different, and do not tie.
  double margin_;
  Ranking<T> faces_;
};

}  // namespace ladders
