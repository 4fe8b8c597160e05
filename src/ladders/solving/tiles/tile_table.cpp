#include "ladders/solving/tiles/tile_table.hpp"

#include <map>

#include "ladders/solving/tiles/solve_stage.hpp"

namespace ladders {

TileTable::TileTable(const TeamBoard& board, const TeamNumbering& numbering, bool seats_play_alike)
    : layout_(board, numbering, seats_play_alike) {}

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
  return static_cast<double>(layout_.figure_count() + mirrors + scratch_size()) * sizeof(double);
}

void TileTable::solve(std::span<const TeamSeat> seats, Work& work) {
  // A chance is half a figure, so its error is within 1e-9 in a large race and 1e-11 in a small
  // one.
  constexpr std::size_t large_race = 10'000'000;
  constexpr double least_goal = 1e-12;
  const double goal = layout_.figure_count() > large_race ? 1.9e-9 : 1e-11;
  const std::vector<Stage>& stages = layout_.stages();
  const std::size_t streaks = layout_.board().streaks();
  const auto share_of = [&](std::size_t size) {
    return static_cast<double>(size * streaks) / static_cast<double>(layout_.figure_count());
  };
  std::vector<SideMoves> moves;
  for (Seat side = 0; side < layout_.sides(); ++side)
    moves.emplace_back(layout_, side, seats[side], work);
  figures.clear();
  error = 0;
  const FigureArray scratch(scratch_size());
  std::vector<FigureArray> mirrors;
  std::map<int, double> error_by_finished;
  double done = 0;
  for (const Stage& stage : stages) {
    for (std::size_t later = 0; later < mirrors.size(); ++later) {
      if (stages[later].finished > stage.finished + 1) mirrors[later] = {};
    }
    figures.emplace_back(stage.size * streaks);
    mirrors.emplace_back(stage.size);
    if (stage.tiles.empty()) continue;
    const StageSweep sweep(layout_, moves, figures.size() - 1, work);
    std::vector<std::span<const double>> later;
    for (const auto [number, is_after_turn] : sweep.plan().later_arrays())
      later.emplace_back((is_after_turn ? mirrors : figures)[number].span());
    // Errors add up along the stages of one game, and most of the goal is spent on the large ones.
    const double stage_goal = std::max(goal * share_of(size_with(stage.finished)), least_goal);
    const auto report = [&](double part) {
      work.progress("Finding how to win", done + part * share_of(stage.size));
    };
    double& most = error_by_finished[stage.finished];
    most = std::max(most, solve_stage(sweep, figures.back(), mirrors.back(), later, stage_goal,
                                      scratch, report));
    done += share_of(stage.size);
  }
  for (const auto& [finished, added] : error_by_finished) error += added + 2 * roundoff;
}

const double& TileTable::figure(Seat mover, const Team& team, const Team& other, int streak) const {
  const TeamBlocks::Place row = layout_.blocks(mover).place_of(team);
  const TeamBlocks::Place lane = layout_.blocks(1 - mover).place_of(other);
  const Tile tile{layout_.side_of(mover), row.block, lane.block};
  const std::size_t stage = layout_.stage_of(tile);
  return figures[stage].data()[streak * layout_.stages()[stage].size + layout_.offset_of(tile) +
                               std::size_t{row.lane} * layout_.lanes(tile).width + lane.lane];
}

}  // namespace ladders
