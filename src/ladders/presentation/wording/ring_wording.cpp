#include "ladders/presentation/wording/ring_wording.hpp"

#include <cmath>
#include <map>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {
namespace {

std::string places_with_shares(const Game& game, std::span<const LongRun::Share* const> places) {
  std::vector<std::string> parts;
  parts.reserve(places.size());
  for (const LongRun::Share* place : places)
    parts.push_back(fmt::format("{} with {}", place_phrase(game, *place), percent(place->turns)));
  return listed(parts);
}

}  // namespace

std::string place_name(const Game& game, Square square, bool in_jail) {
  return in_jail ? "In jail" : shortened(caption_of(game, square), 30);
}

std::string place_phrase(const Game& game, const LongRun::Share& place) {
  if (place.square == waiting_square) return "waiting to enter";
  const std::string name = place.in_jail ? "jail" : place_name(game, place.square);
  return name.empty() ? fmt::format("square {}", place.square)
                      : fmt::format("{} ({})", name, place.square);
}

std::vector<const LongRun::Share*> most_visited_first(const LongRun& long_run) {
  std::vector<const LongRun::Share*> places;
  places.reserve(long_run.shares.size());
  for (const LongRun::Share& place : long_run.shares) places.push_back(&place);
  // Shares that differ only by rounding stay in the order of their squares.
  std::ranges::stable_sort(places, std::greater{}, [](const LongRun::Share* place) {
    return static_cast<float>(magnitude(place->turns));
  });
  return places;
}

std::string visits_verdict(const Analysis& exact) {
  std::vector<const LongRun::Share*> places = most_visited_first(*exact.long_run);
  const Number& most = places.front()->turns;
  if (places.size() == 1)
    return fmt::format("In the long run, every turn ends in one place: {}.",
                       place_phrase(exact.game, *places.front()));
  if (most.value() - places.back()->turns.value() <= 1e-9 * most.value())
    return fmt::format("In the long run, turns end equally often in each of {}: {} of the time.",
                       counted(std::ssize(places), "place"), percent(most));
  const std::size_t named = std::min<std::size_t>(3, places.size() / 2);
  const std::string top = places_with_shares(exact.game, std::span(places).first(named));
  std::ranges::reverse(places);
  return fmt::format("The most visited {0} {1} of all turns. The least visited {0} {2}.",
                     named == 1 ? "is" : "are", top,
                     places_with_shares(exact.game, std::span(places).first(named)));
}

std::vector<SampledShare> played_beside_theory(const Simulation& sample) {
  std::map<std::pair<Square, bool>, SampledShare> by_place;
  const auto row_of = [&](const LongRun::Share& place) -> SampledShare& {
    const LongRun::Share none{place.square, place.in_jail};
    return by_place.try_emplace({place.square, place.in_jail}, SampledShare{none, none})
        .first->second;
  };
  for (const auto& place : sample.long_run->shares) row_of(place).played = place;
  if (sample.exact) {
    for (const auto& place : sample.exact->long_run->shares) row_of(place).exact = place;
  }
  std::vector<SampledShare> rows;
  rows.reserve(by_place.size());
  for (auto& [place, row] : by_place) rows.push_back(std::move(row));
  return rows;
}

std::string ring_sample_verdict(const Simulation& sample) {
  std::string text = fmt::format("{} of {} {} played, with seed {}.", counted(sample.games, "game"),
                                 counted(sample.max_turns, "turn"),
                                 sample.games == 1 ? "was" : "were", sample.seed);
  if (!sample.exact) return text;
  const auto gap = [](const SampledShare& row) {
    return std::abs(row.played.turns.value() - from_number<double>(row.exact.turns));
  };
  const SampledShare furthest = std::ranges::max(played_beside_theory(sample), {}, gap);
  text += fmt::format(
      " The share of turns that is furthest from the long run is that of {}, by {} percentage "
      "points.",
      place_phrase(sample.game, furthest.played), short_decimal(100 * gap(furthest), 2));
  constexpr std::int64_t long_game = 1000;
  if (sample.max_turns < long_game)
    text += " Games as short as these still show where they began, however many are played.";
  return text;
}

std::string distance_text(const Number& distance) {
  constexpr double least_known = 1e-11;
  if (distance.exact() == nullptr && distance.value() < least_known) return "under 1e-11";
  return decimal(distance, distance.exact() == nullptr && distance.value() < 1e-8 ? 2 : 4);
}

std::string mixing_sentence(const Decimal& mixing_rate) {
  const double rate = mixing_rate.value().to_double();
  if (rate == 0) return "After a few turns, nothing at all is left of where the piece began.";
  if (rate >= 1)
    return "To the digits that are known, the start is never forgotten: the piece keeps to a "
           "cycle, or to one of several parts of the ring.";
  const auto turns_to = [&](double share) {
    const std::string turns = grouped_decimal(std::log(share) / std::log(rate), 3);
    return turns + (turns == "1" ? " turn" : " turns");
  };
  return fmt::format(
      "The start is forgotten at this rate: in the end, each turn leaves {} of its influence. That "
      "halves in {}, and falls to a hundredth in {}.",
      percent(rate), turns_to(0.5), turns_to(0.01));
}

}  // namespace ladders
