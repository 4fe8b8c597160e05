#pragma once

#include "ladders/solving/simulation/lead_watch.hpp"
#include "ladders/solving/simulation/race_lanes.hpp"
#include "ladders/solving/simulation/random.hpp"

namespace ladders {

/// The fast kernel for races, for one thread: plays many at once, a step at a time. Every race that
/// it begins is played to its end, so stopping at a number of races favours no length.
class RaceKernel {
 public:
  /// `max_rounds` is 1 or more. Watching the leads changes no race.
  RaceKernel(const RaceTable& table, DrawDetector& draws, const RacePosition& first,
             std::int64_t max_rounds, bool watches_leads, Work& work);

  /// Whether so many races are worth playing side by side.
  static bool suits(std::int64_t races) { return races >= 2 * std::ssize(RaceLanes::Words{}); }

  void play(std::int64_t races, Random& random, Tally& tally);

 private:
  /// What a lane has no room for.
  struct LaneRecord {
    bool is_idle = false;
    /// The rounds that it will have played when it has no turn left.
    std::int64_t rounds = 0;
    std::int64_t earlier_rolls = 0;
  };

  void begin_race(std::size_t lane);
  void allow_more_rounds(std::size_t lane);
  /// Counts the race of a lane that has stopped, if it is over, and says whether it is.
  bool ends(std::size_t lane, Tally& tally);
  /// The race in a lane that has had so many turns.
  const RacePosition& race_in(std::size_t lane, std::int64_t turns);

  RaceLanes lanes_;
  const RaceTable& table_;
  DrawDetector& draws_;
  const RacePosition& first_;
  std::int64_t players_;
  std::int64_t max_rounds_;
  std::int64_t rounds_between_tests_;
  Work& work_;
  std::vector<std::int32_t> first_codes_;
  /// By lane; the leads are empty unless they are watched.
  std::array<LaneRecord, Lanes::count> records_;
  std::vector<LeadWatch> leads_;
  RacePosition race_;
};

}  // namespace ladders
