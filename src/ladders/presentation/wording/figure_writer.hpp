#pragma once

#include <optional>
#include <string>

#include <algorithm>
#include "ladders/number.hpp"

namespace ladders {

/// Writes figures to their usual digits, or to as many as a user asked for. A fraction has any
/// number of them, and a double only those that its bound proves.
class FigureWriter {
 public:
  /// Unless `digits` are given, a brief one writes no more than five.
  explicit FigureWriter(std::optional<int> digits = {}, bool is_brief = false)
      : digits_(digits), is_brief_(is_brief) {}

  FigureWriter brief() const {
    FigureWriter writer = *this;
    writer.is_brief_ = true;
    return writer;
  }

  /// On the relative error of the figures that follow. Until then, they get at most 12 digits.
  void set_bound(double error) { bound_ = error; }

  std::string decimal(const Number& number, int usual_digits = 6);
  /// With a bound of its own, to which the usual digits keep too.
  std::string bounded(const Number& number, double error, int usual_digits);
  std::string percent(const Number& share, int usual_places = 2);
  /// Whether some figure has fewer digits than were asked for.
  bool has_held_back() const { return has_held_back_; }

 private:
  int digits_for(int usual) const { return is_brief_ ? std::min(usual, 5) : usual; }
  std::string to_digits(const Number& number, std::optional<double> error);

  std::optional<int> digits_;
  bool is_brief_;
  std::optional<double> bound_;
  bool has_held_back_ = false;
};

}  // namespace ladders
