#pragma once

namespace ladders {

/// A weighted mean and variance, updated so that no large sums cancel.
class RunningMoments {
 public:
  void add(double value, double weight) {
    if (weight == 0) return;
    const double before = weight_;
    weight_ += weight;
    const double gap = value - mean_;
    mean_ += gap * (weight / weight_);
    squares_ += gap * gap * before * (weight / weight_);
  }

  double weight() const { return weight_; }
  double mean() const { return mean_; }
  double variance() const { return squares_ / weight_; }

 private:
  double weight_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

}  // namespace ladders
