#pragma once

#include <memory>

#include <Eigen/LU>

#include "ladders/markov/long_run/variances.hpp"
#include "ladders/rules/chains/model.hpp"

namespace ladders {

/// The figures of a changed game. The mean and the spread are infinite if it may never end.
struct Price {
  double mean = 0;
  double stddev = 0;
  double finish_probability = 1;
};

/// A game solved once, so that changes to it can be priced. Several threads may share it.
class SolvedBase {
 public:
  /// Null if its figures are past the range of doubles.
  static std::unique_ptr<SolvedBase> create(const Model& model, bool with_stddev, Work& work);
  SolvedBase(const Model& model, bool with_stddev, Work& work);

  const Model& model() const { return model_; }
  double solve_cost() const { return system_.solve_cost(); }

 private:
  friend class Rerouting;

  /// (I - Q)^-1 times the values on the states that begin a turn.
  Solution<double> totals_by_turn(Vector<double> values) const;

  const Model& model_;
  bool with_stddev_;
  System<double> system_;
  /// From each state: the expected turns left, the expected sum of those over the turns left, and
  /// the chance of finishing.
  Solution<double> turns_;
  Solution<double> summed_turns_;
  Solution<double> chances_;
};

/// Prices a game in which some bundles of rolls lead elsewhere, without solving it afresh. Each
/// bundle changes I - Q by one rank (Sherman, Morrison and Woodbury), and takes a solve or two.
/// After those, each choice of where the bundles lead costs a few operations.
class Rerouting {
 public:
  static constexpr int most_bundles = 12;

  /// Rolls that all lead to one state, each with its chance.
  struct Bundle {
    std::vector<std::pair<State, double>> rolls;
    State target = 0;

    bool operator==(const Bundle&) const = default;
  };

  explicit Rerouting(const SolvedBase& base) : base_(base) {}

  /// At most `most_bundles`, all from transient states.
  void choose(const std::vector<Bundle>& bundles);
  std::size_t bundle_count() const { return old_targets_.size(); }

  /// `at_new_target(values, k)` is the value where bundle k now leads. The first is for a game
  /// whose start and new targets all must finish; `Rank` may state the number of bundles. Nothing
  /// if the update would lose too many digits, as it does when the change makes a new trap.
  template <int Rank = Eigen::Dynamic, class Lookup>
  std::optional<Price> price_of_certain(State start, const Lookup& at_new_target) const;
  /// The same for any other game; nothing if it may be sure to finish after all.
  template <class Lookup>
  std::optional<Price> price_of_uncertain(State start, const Lookup& at_new_target) const;

 private:
  template <int Rank, class Lookup>
  struct Update;

  const SolvedBase& base_;
  std::vector<State> old_targets_;
  /// By bundle and then by state: its expected uses, and the sum of those over the turns left.
  std::vector<std::vector<double>> hits_;
  std::vector<std::vector<double>> summed_hits_;
  /// Bounds the relative error of all that a price is made from.
  double error_ = 0;
};

/// With B the bundles' chances by state, H = (I - Q)^-1 B their uses, and D the operator that takes
/// a vector to its gains, from each bundle's old target to its new one:
///
///     (I - Q - B D)^-1 = (I - Q)^-1 + H (I - D H)^-1 D (I - Q)^-1
///
/// So any totals v = (I - Q)^-1 r become v' = v + H R D v, where R = (I - D H)^-1 has a row and a
/// column for each bundle.
template <int Rank, class Lookup>
struct Rerouting::Update {
  static constexpr int most = Rank == Eigen::Dynamic ? most_bundles : Rank;
  using Square = Eigen::Matrix<double, Rank, Rank, 0, most, most>;
  using Column = Eigen::Matrix<double, Rank, 1, 0, most, 1>;
  using Columns = std::vector<std::vector<double>>;

  const Rerouting& changes;
  State start;
  const Lookup& at_new_target;
  int rank = Rank == Eigen::Dynamic ? static_cast<int>(changes.old_targets_.size()) : Rank;
  /// R = (I - D H)^-1
  Square repeats = (Square::Identity(rank, rank) - gains(changes.hits_)).inverse();
  /// u = H[start] R: the bundles' uses in the changed game.
  Column uses = repeats.transpose() * at_start(changes.hits_);

  /// (D v)[k] = v[new target of k] - v[old target of k]
  double gain(const std::vector<double>& values, Eigen::Index k) const {
    return at_new_target(values, k) - values[changes.old_targets_[k]];
  }
  /// D v
  Column gains(const std::vector<double>& values) const {
    return Column::NullaryExpr(rank, [&](Eigen::Index k) { return gain(values, k); });
  }
  /// D M, for a matrix with a column for each bundle.
  Square gains(const Columns& columns) const {
    return Square::NullaryExpr(
        rank, rank, [&](Eigen::Index k, Eigen::Index column) { return gain(columns[column], k); });
  }
  /// M[start], the start's row of such a matrix.
  Column at_start(const Columns& columns) const {
    return Column::NullaryExpr(rank, [&](Eigen::Index column) { return columns[column][start]; });
  }
  /// The largest sum of the two values of which a gain is the difference.
  double size_at_targets(const std::vector<double>& values) const {
    double size = 0;
    for (int k = 0; k < rank; ++k)
      size = std::max(size, at_new_target(values, k) + values[changes.old_targets_[k]]);
    return size;
  }

  /// v'[start] = v[start] + u . D v
  double changed(const std::vector<double>& values) const {
    return values[start] + uses.dot(gains(values));
  }
  /// Bounds the error of that: the solves' errors, magnified by the inverse and by the differences.
  double error_of_changed(const std::vector<double>& values) const {
    // magnified = 1 + (1 + |D| H) |R|, where |D| adds the two values that D subtracts
    double hits = 1;
    for (int k = 0; k < rank; ++k) hits += size_at_targets(changes.hits_[k]);
    const double magnified = 1 + hits * repeats.cwiseAbs().sum();
    // size >= v[start] + |u| . |D| v
    const double size = values[start] + uses.cwiseAbs().sum() * size_at_targets(values);
    // The bound is of the first order, so it holds only while it is small.
    const double relative_error = changes.error_ * magnified;
    return relative_error < 1e-3 ? relative_error * size : infinity;
  }
};

template <int Rank, class Lookup>
std::optional<Price> Rerouting::price_of_certain(State start, const Lookup& at_new_target) const {
  const Update<Rank, Lookup> update{*this, start, at_new_target};
  const auto& turns = base_.turns_.parts;
  // mean = t'[start], where t is the expected turns left
  const double mean = update.changed(turns);
  const double mean_error = update.error_of_changed(turns);
  if (!(mean_error < trusted_error * mean)) return std::nullopt;
  if (!base_.with_stddev_) return Price{mean, undefined};

  // t' = t + H shifts, where shifts = R D t
  const typename Update<Rank, Lookup>::Column shifts = update.repeats * update.gains(turns);
  // Summed over the turns left in the old game, t gives s and H gives G, so t' gives s + G shifts.
  // That is updated like any totals:
  //
  //     summed = (s[start] + u . D s) + G[start] . shifts + u . D G shifts
  const double summed = update.changed(base_.summed_turns_.parts) +
                        update.at_start(summed_hits_).dot(shifts) +
                        update.uses.dot(update.gains(summed_hits_) * shifts);
  // variance = 2 summed - mean - mean^2
  const double variance = variance_from_sums(mean, summed);
  const double variance_error = 2 * update.error_of_changed(base_.summed_turns_.parts) +
                                4 * mean_error * std::max(mean, update.size_at_targets(turns));
  // Its root is printed to six digits.
  if (!(variance_error < 10 * trusted_error * variance)) return std::nullopt;
  return Price{mean, std::sqrt(variance)};
}

template <class Lookup>
std::optional<Price> Rerouting::price_of_uncertain(State start, const Lookup& at_new_target) const {
  const Update<Eigen::Dynamic, Lookup> update{*this, start, at_new_target};
  // chance = f'[start], where f is the chance of finishing
  const double chance = update.changed(base_.chances_.parts);
  const double error = update.error_of_changed(base_.chances_.parts);
  if (!(error < trusted_error * chance && chance + 2 * error < 1)) return std::nullopt;
  return Price{infinity, infinity, chance};
}

}  // namespace ladders
