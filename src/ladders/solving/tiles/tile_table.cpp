#include "ladders/solving/tiles/tile_table.hpp"

#include <map>

#include "ladders/solving/tiles/solve_stage.hpp"

namespace ladders {

namespace {

/// By kind, as the first seat sees it.
constexpr std::array<double, 3> figures_of_a_draw{0, -1, 1};

}  // namespace

TileTable::TileTable(const TeamBoard& board, const TeamNumbering& numbering, bool seats_play_alike)
    : layout_(board, numbering, seats_play_alike) {
  if (figure_count() > limits::team_duel_positions) refuse_large_duel();
}

double TileTable::goal() const {
  // A chance has half the error of a figure: within 1e-9 in a large race, and 1e-11 in a small one.
  constexpr std::size_t large_race = 10'000'000;
  return figure_count() > large_race ? 1.9e-9 : 1e-11;
}

std::size_t TileTable::size_with(int finished) const {
  std::size_t size = 0;
  for (const Stage& stage : layout_.stages()) size += stage.finished == finished ? stage.size : 0;
  return size;
}

std::size_t TileTable::scratch_size() const {
  const std::size_t streaks = layout_.board().streaks();
  std::size_t most = 0;
  for (const Stage& stage : layout_.stages())
    most = std::max(most, scratch_for_stage(stage.size * streaks, stage.size,
                                            size_with(stage.finished + 1) * (streaks + 1)));
  return most;
}

double TileTable::bytes_to_solve() const {
  std::size_t mirrors = 0;
  for (const Stage& stage : layout_.stages())
    mirrors = std::max(mirrors, size_with(stage.finished) + size_with(stage.finished + 1));
  return static_cast<double>(figure_count() + kinds() * mirrors + scratch_size()) * sizeof(double);
}

void TileTable::allocate() {
  figures.clear();
  for (const Stage& stage : layout_.stages()) {
    for (std::size_t kind = 0; kind < kinds(); ++kind)
      figures.emplace_back(stage.size * layout_.board().streaks());
  }
}

void TileTable::solve(std::span<const TeamSeat> seats, Work& work) {
  constexpr double least_goal = 1e-12;
  const std::vector<Stage>& stages = layout_.stages();
  const auto share_of = [&](std::size_t size) {
    return static_cast<double>(size * layout_.board().streaks()) /
           static_cast<double>(layout_.figure_count());
  };
  std::vector<SideMoves> moves;
  for (Seat side = 0; side < layout_.sides(); ++side)
    moves.emplace_back(layout_, side, seats[side], work);
  allocate();
  const FigureArray scratch(scratch_size());
  std::vector<FigureArray> mirrors(figures.size());
  std::map<int, double> error_by_finished;
  double done = 0;
  for (std::size_t number = 0; number < stages.size(); ++number) {
    const Stage& stage = stages[number];
    for (std::size_t array = 0; stages[array / kinds()].finished > stage.finished + 1; ++array)
      mirrors[array] = {};
    if (stage.tiles.empty()) continue;
    const StageSweep sweep(layout_, moves, number, work);
    // Errors add up along the stages of one game, and most of the goal is spent on the large ones.
    const double stage_goal = std::max(goal() * share_of(size_with(stage.finished)), least_goal);
    const double share = share_of(stage.size) / static_cast<double>(kinds());
    const auto report = [&](double part) {
      work.progress("Finding how to win", done + part * share);
    };
    std::vector<StageFigures<double>> by_kind(kinds());
    for (std::size_t kind = 0; kind < kinds(); ++kind, done += share) {
      mirrors[number * kinds() + kind] = FigureArray(stage.size);
      by_kind[kind] = {.before = figures[number * kinds() + kind].data(),
                       .after = mirrors[number * kinds() + kind].data(),
                       .constants = StagePlan::constant_rows<double>(figures_of_a_draw.at(kind)),
                       .guide = kind == lead ? nullptr : &by_kind[lead],
                       .tie = tie()};
      for (const StagePlan::LaterArray& later : sweep.plan().later_arrays())
        by_kind[kind].later.push_back(
            (later.is_after_turn ? mirrors : figures)[later.stage * kinds() + kind].data());
      double& most = error_by_finished[stage.finished];
      most = std::max(most, solve_stage(sweep, by_kind[kind], stage_goal, scratch, report));
    }
  }
  error = 0;
  for (const auto& [finished, added] : error_by_finished) error += added + 2 * roundoff;
}

double TileTable::figure(Kind kind, Seat seat, const TeamPosition& position) const {
  const Seat mover = position.mover;
  const double sign = mover == seat ? 1 : -1;
  if (layout_.board().has_finished(position.moving_team())) return sign;
  const TeamBlocks::Place row = layout_.blocks(mover).place_of(position.moving_team());
  const TeamBlocks::Place lane = layout_.blocks(1 - mover).place_of(position.teams()[1 - mover]);
  const Tile tile{layout_.side_of(mover), row.block, lane.block};
  if (layout_.offset_of(tile) == TileLayout::no_tile)
    return (seat == 0 ? 1 : -1) * figures_of_a_draw.at(kind);
  const std::size_t stage = layout_.stage_of(tile);
  const std::size_t place = position.phase.streak * layout_.stages()[stage].size +
                            layout_.offset_of(tile) +
                            std::size_t{row.lane} * layout_.lanes(tile).width + lane.lane;
  return sign * figures[stage * kinds() + kind].data()[place];
}

}  // namespace ladders
