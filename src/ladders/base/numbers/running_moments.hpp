#pragma once

#include "ladders/base/numbers/scalar.hpp"

namespace ladders {

/// A weighted mean and variance, updated so that no large sums cancel.
class RunningMoments {
 public:
  /// Adds a value, or a group of them with that mean and this `variance`.
  void add(Extended value, Extended weight, Extended variance = 0) {
    if (weight == 0) return;
    const Extended before = weight_;
    weight_ += weight;
    const Extended gap = value - mean_;
    mean_ += gap * (weight / weight_);
    squares_ += gap * gap * before * (weight / weight_) + weight * variance;
  }

  Extended weight() const { return weight_; }
  Extended mean() const { return mean_; }
  Extended variance() const { return squares_ / weight_; }

 private:
  Extended weight_ = 0;
  Extended mean_ = 0;
  Extended squares_ = 0;
};

}  // namespace ladders
