#pragma once

#include <set>

#include "ladders/presentation/pictures/boards/heatmap.hpp"
#include "ladders/presentation/pictures/charts/charts.hpp"
#include "ladders/race.hpp"
#include "ladders/simulation.hpp"
#include "ladders/spectrum.hpp"
#include "ladders/strategy.hpp"
#include "ladders/sweep.hpp"
#include "ladders/winning_strategy.hpp"

namespace ladders {

inline int most_players_in_report(const Game& game) {
  constexpr int usual = 4;
  return game.paths.size() > 1 ? std::min(static_cast<int>(game.paths.size()), usual) : usual;
}

/// All that a report tells. A part that would have taken too long is missing, and the page says so.
struct ReportContents {
  Analysis exact;
  /// Known even where `exact.shape` is not.
  TurnCount fewest_turns;
  /// For each of `exact.squares`, if there are `frames`.
  std::vector<Number> turns_left_if_finished;
  LengthCurve curve;
  std::optional<Simulation> sample;
  std::vector<HeatFrame> frames;
  /// Whether the frames stop short because later ones would have taken too long.
  bool frames_are_cut = false;
  /// From two players up.
  std::vector<Race> races;
  /// Whether they stop short because a turn of the next could go on for ever, and not for time.
  bool races_meet_endless_turn = false;
  /// Of a game with choices, whichever strategy the rest is about.
  std::optional<BestStrategy> strategy;
  std::optional<WinningStrategy> winning;
  std::optional<Sweep> removals;
  std::optional<Spectrum> spectrum;
  /// Whether the game is only meant for several players, as one with `hold` is.
  bool leads_with_race = false;
  /// What the library had to say while it solved the game.
  std::set<std::string> warnings;
  /// Of the program that made it.
  std::string version;

  const Game& game() const { return exact.game; }
  const Simulation* played() const { return sample ? &*sample : nullptr; }
  bool is_over_at_once() const { return fewest_turns == 0; }
};

/// All that the report of a game with several pieces tells.
struct TeamReportContents {
  Game game;
  /// From two players up.
  std::vector<Race> races;
  /// Of the best strategy, or else of the greedy one, against simpler ones.
  std::vector<WinningStrategy::Match> matches;
  /// Of a player alone, unless that would have taken too long.
  std::optional<BestStrategy> alone;
  std::string version;
};

/// All that the report of a ring tells.
struct RingReportContents {
  Analysis exact;
  Simulation sample;
  std::vector<HeatFrame> frames;
  std::vector<Position::Distance> distances;
  /// Unless it would have taken too long.
  std::optional<Spectrum> spectrum;
  std::string version;
};

/// The cells that a report's frames are given in.
inline BoardLayout frame_layout(const Game& game) {
  return BoardLayout::at_a_glance(game, Medium::page);
}

/// One HTML file that needs nothing else.
std::string report_page(const ReportContents& contents);
std::string report_page(const TeamReportContents& contents);
std::string report_page(const RingReportContents& contents, const std::set<std::string>& warnings);

}  // namespace ladders
