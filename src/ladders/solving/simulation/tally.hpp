#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "ladders/simulation.hpp"

namespace ladders {

/// The counts from a number of games. They only add, so the order of the games does not matter.
class Tally {
 public:
  /// Lengths below this are counted in an array, and the rare longer ones in a map.
  static constexpr std::uint32_t short_lengths = 4096;

  std::int64_t capped = 0;
  std::int64_t stuck = 0;
  /// How often each of the board's events happened.
  std::vector<std::int64_t> events;
  /// Of races: the rolls of those that were won, and the totals for `Race::Leads`.
  std::int64_t rolls = 0;
  std::int64_t lead_changes = 0;
  std::int64_t comebacks = 0;

  explicit Tally(std::size_t event_count) : events(event_count), short_(short_lengths) {}

  void add_finished(std::int64_t turns) {
    ++(turns < short_lengths ? short_[turns] : long_[turns]);
  }
  void add_won_race(std::int64_t turns, std::int64_t its_rolls) {
    add_finished(turns);
    rolls += its_rolls;
  }
  std::int64_t* short_counts() { return short_.data(); }
  void merge(const Tally& other);
  /// For each length that occurred, its number of games.
  std::map<std::int64_t, std::int64_t> lengths() const;

 private:
  std::vector<std::int64_t> short_;
  std::map<std::int64_t, std::int64_t> long_;
};

/// The statistics of a sample, from the number of games of each length.
Simulation::Length describe_lengths(const std::map<std::int64_t, std::int64_t>& lengths);
/// Wilson's 95% interval for a chance.
Interval chance_interval(std::int64_t successes, std::int64_t trials);

}  // namespace ladders
