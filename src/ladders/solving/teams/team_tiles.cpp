#include <bit>

#include "ladders/base/words/duration.hpp"
#include "ladders/base/words/message.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/solving/teams/team_duel.hpp"
#include "ladders/solving/tiles/tile_table.hpp"

namespace ladders {
namespace {

class TileDuel final : public TeamDuel {
 public:
  explicit TileDuel(TileTable table) : table_(std::move(table)), board_(table_.layout().board()) {
    error = table_.error / 2 + roundoff;
    may_be_drawn = table_.layout().has_draws();
  }

  std::array<Number, 2> wins(const TeamPosition& position) const override {
    const auto chance = [&](TileTable::Kind kind, Seat seat) {
      return std::clamp(
          (1 + table_.figure(may_be_drawn ? kind : TileTable::lead, seat, position)) / 2, 0.0, 1.0);
    };
    return {chance(TileTable::first_wins, 0), chance(TileTable::second_wins, 1)};
  }
  std::uint32_t best_moves(const TeamPosition& position, Face face,
                           const TeamMoves& moves) const override {
    // It keeps its memory from one choice to the next.
    thread_local TeamPosition after;
    std::array<double, limits::pieces> leads{};
    for (std::size_t option = 0; option < moves.size(); ++option) {
      after = position;
      board_.play(after, face, &moves[option]);
      leads.at(option) = table_.figure(TileTable::lead, position.mover, after);
    }
    const double least = std::ranges::max(std::span(leads).first(moves.size())) - table_.tie();
    std::uint32_t best = 0;
    for (std::size_t option = 0; option < moves.size(); ++option)
      best |= leads.at(option) >= least ? 1U << option : 0;
    return best;
  }
  std::size_t choose(const TeamPosition& position, Face face,
                     const TeamMoves& moves) const override {
    return std::countr_zero(best_moves(position, face, moves));
  }

 private:
  TileTable table_;
  const TeamBoard& board_;
};

void require_memory(double bytes) {
  if (bytes > physical_memory())
    fail<TooLittleMemory>(
        "solving this race needs {:.2g} GB of memory, and this machine has {:.2g}; use fewer "
        "`pieces`, or play it with `strategy=greedy`, which needs none",
        bytes / 1e9, physical_memory() / 1e9);
}

void announce(const TileTable& table, bool is_kept, Work& work) {
  const double seconds_for_a_figure =
      1.1e-7 * static_cast<double>(table.layout().board().faces().size());
  constexpr double patience_seconds = 10;
  // Threads share the way to memory, so each further one adds less.
  const double seconds = seconds_for_a_figure * static_cast<double>(table.figure_count()) /
                         std::pow(std::min(static_cast<double>(work.workers()), 8.0), 0.75);
  if (seconds >= patience_seconds)
    work.warn_of_time(
        fmt::format("solving this race may take about {}, and {:.2g} GB of memory{}",
                    duration_phrase(10 * std::round(seconds / 10)), table.bytes_to_solve() / 1e9,
                    is_kept ? "" : message("; `table=FILE` keeps it for the next question")));
}

}  // namespace

std::shared_ptr<const TeamDuel> solve_team_tiles(const TeamBoard& board,
                                                 const TeamNumbering& numbering,
                                                 std::span<const TeamSeat> seats,
                                                 bool seats_play_alike, const TableKeeper& keeper,
                                                 Work& work) {
  TileTable table(board, numbering, seats_play_alike);
  const auto bytes_to_hold = static_cast<double>(table.figure_count() * sizeof(double));
  if (!keeper.load || bytes_to_hold > physical_memory() || !keeper.load(table)) {
    require_memory(table.bytes_to_solve());
    announce(table, keeper.load != nullptr, work);
    table.solve(seats, work);
    if (keeper.save) keeper.save(table);
  }
  return std::make_shared<const TileDuel>(std::move(table));
}

}  // namespace ladders
