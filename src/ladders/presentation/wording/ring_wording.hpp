#pragma once

// How the long run of a ring is put into words, in the terminal, in pictures and in the report.

#include <string>
#include <vector>

#include "ladders/distribution.hpp"
#include "ladders/simulation.hpp"
#include "ladders/spectrum.hpp"

namespace ladders {

/// `Illinois Avenue` or `In jail`; empty if the square has no caption.
std::string place_name(const Game& game, Square square, bool in_jail = false);
/// `Illinois Avenue (24)`, `jail (10)` or `square 24`.
std::string place_phrase(const Game& game, const LongRun::Share& place);
/// By falling share of turns.
std::vector<const LongRun::Share*> most_visited_first(const LongRun& long_run);
/// Which places are visited most, and least.
std::string visits_verdict(const Analysis& exact);

/// A place's shares in a sample, and in theory. The second are 0 if that was left out.
struct SampledShare {
  LongRun::Share played;
  LongRun::Share exact;
};
/// For each place that either has.
std::vector<SampledShare> played_beside_theory(const Simulation& sample);
/// What was played, and how near it came.
std::string ring_sample_verdict(const Simulation& sample);

/// What a distance from the long run means.
inline constexpr std::string_view distance_meaning =
    "The distance from the long run is the share of the probability that would have to move to "
    "another square to make the two the same (the total variation distance).";
/// In doubles, a very small one is lost in rounding.
std::string distance_text(const Number& distance);
/// How fast the start is forgotten.
std::string mixing_sentence(const Decimal& mixing_rate);

}  // namespace ladders
