#include "ladders/base/numbers/scalar.hpp"
#include "ladders/presentation/report/sections.hpp"
#include "ladders/presentation/report/slider.hpp"
#include "ladders/presentation/wording/ring_wording.hpp"

namespace ladders {
namespace {

/// Of more places than this, a table has just those at both ends of the ranking.
constexpr std::size_t most_places_listed = 60;

std::string place_heading(const Game& game, const LongRun::Share& place) {
  return capitalized(place_phrase(game, place));
}

void write_ring_visits(Article& page, const Analysis& exact) {
  page.section("visits", "Where does the piece spend its time?");
  page.paragraph(visits_verdict(exact));
  page.figure(draw_long_run(exact, {}, Medium::page), "shares");
  std::vector<const LongRun::Share*> places = most_visited_first(*exact.long_run);
  const bool is_cut = places.size() > most_places_listed;
  if (is_cut)
    places.erase(places.begin() + most_places_listed / 2, places.end() - most_places_listed / 2);
  const bool has_rolls = !turn_is_one_roll(exact.game);
  page.paragraph(fmt::format(
      "The table has the share of turns{} that end in {}, from the most visited down.{}",
      has_rolls ? ", and of rolls," : "",
      is_cut ? "the places at both ends of the ranking" : "each place",
      has_rolls ? fmt::format(" A turn has {} rolls on average.",
                              decimal(exact.long_run->rolls_per_turn, 4))
                : ""));
  std::vector<Row> rows;
  rows.reserve(places.size());
  for (const LongRun::Share* place : places)
    rows.push_back(
        {place_heading(exact.game, *place), percent(place->turns, 3), percent(place->rolls, 3)});
  page.table({"Place", "Turns", has_rolls ? "Rolls" : ""}, rows);
}

void write_ring_experiment(Article& page, const Simulation& sample) {
  constexpr std::size_t most_shown = 10;
  page.section("experiment", "Experiment and theory");
  page.paragraph(ring_sample_verdict(sample));
  if (!sample.exact) return;
  std::vector<SampledShare> shares = played_beside_theory(sample);
  std::ranges::stable_sort(shares, std::greater{},
                           [](const SampledShare& row) { return magnitude(row.exact.turns); });
  shares.resize(std::min(shares.size(), most_shown));
  std::vector<Row> rows;
  rows.reserve(shares.size());
  for (const auto& [played, exact] : shares)
    rows.push_back(
        {place_heading(sample.game, played), percent(played.turns, 3), percent(exact.turns, 3)});
  page.table({"Most visited", "Played", "Exact"}, rows);
}

void write_ring_turns(Article& page, const RingReportContents& contents) {
  const Game& game = contents.exact.game;
  page.section("turns", "Turn by turn");
  const Heatmap map{game, frame_layout(game), contents.frames.back().fitting_bar()};
  std::vector<double> shares(map.cells.size());
  for (const LongRun::Share& row : contents.exact.long_run->shares) {
    if (row.square != waiting_square)
      shares[map.layout.cell_of(row.square)] += from_number<double>(row.turns);
  }
  std::vector<std::string> facts(shares.size());
  for (std::size_t i = 0; i < facts.size(); ++i) {
    const std::string name = map.cells[i].squares == 1 ? place_name(game, map.cells[i].first) : "";
    facts[i] = fmt::format("In the long run: {}.{}", percent(shares[i], 3),
                           name.empty() ? "" : fmt::format(" This is {}.", name));
  }
  write_slider(
      page, {map, contents.frames, std::move(facts),
             fmt::format("The slider stops at turn {}.", contents.frames.back().turn),
             has_jail(game) ? "The square of a jail counts the piece whether it is in jail or free."
                            : ""});
}

void write_forgetting(Article& page, const RingReportContents& contents) {
  page.section("forgetting", "How fast is the start forgotten?");
  const auto& spectrum = contents.spectrum;
  if (spectrum && spectrum->mixing_rate) page.paragraph(mixing_sentence(*spectrum->mixing_rate));
  page.paragraph(distance_meaning);
  std::vector<Row> rows;
  rows.reserve(contents.distances.size());
  for (const auto& [turn, distance] : contents.distances)
    rows.push_back({grouped(turn), distance_text(distance)});
  page.table({"After turn", "Distance"}, rows);
  if (!spectrum || !spectrum->complete) return;
  page.paragraph(
      "The transition matrix holds the chance of going from each square to each other in a turn. "
      "Its eigenvalue 1 stands for the long run. "
      "The others stand for what dies away, and the one that is nearest to the circle sets the "
      "rate.");
  page.figure(draw_spectrum(*spectrum, Medium::page), "spectrum");
}

}  // namespace

void write_ring(Article& page, const RingReportContents& contents) {
  write_ring_visits(page, contents.exact);
  write_ring_experiment(page, contents.sample);
  write_ring_turns(page, contents);
  write_forgetting(page, contents);
}

}  // namespace ladders
