#include "ladders/solving/tiles/tile_layout.hpp"

#include <map>

#include "ladders/base/words/message.hpp"
#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

constexpr std::size_t most_blocks = 4096;
/// With fewer teams in a block, on average, finding the rows would take longer than reading them.
constexpr std::size_t least_lanes = 4;

/// The squares of a team that another player can reach, the furthest first.
std::vector<Square> contested_squares(const TeamBoard& board, Seat seat, const Team& team) {
  std::vector<Square> squares;
  std::ranges::copy_if(team, std::back_inserter(squares),
                       [&](Square square) { return board.is_contested(seat, square); });
  return squares;
}

/// The squares that every team of a block holds, and where no other player can then be.
std::vector<Square> held_squares(const TeamBoard& board, Seat seat, const TeamBlock& block) {
  std::vector<Square> squares(block.teams.front().begin(), block.teams.front().end());
  std::erase_if(squares, [&](Square square) {
    return !board.is_exclusive(seat, square) ||
           std::ranges::any_of(block.teams,
                               [&](const Team& team) { return team.count_on(square) == 0; });
  });
  return squares;
}

}  // namespace

void refuse_large_duel() {
  fail<TooLarge>("this race has over {} positions", grouped(limits::team_duel_positions));
}

TeamBlocks::TeamBlocks(const TeamBoard& board, const TeamNumbering& numbering, Seat seat)
    : numbering_(numbering), places_(numbering.size()) {
  const std::set<Square> doomed = board.doomed_squares(seat);
  using Key = std::tuple<int, bool, std::vector<Square>>;
  std::map<Key, std::vector<Team>> by_finished;
  std::map<Key, std::vector<Team>> by_contested;
  for (std::uint64_t rank = 0; rank < numbering.size(); ++rank) {
    const Team team = numbering.unrank(rank);
    const int finished = team.count_on(board.last());
    const bool is_doomed =
        std::ranges::any_of(team, [&](Square square) { return doomed.contains(square); });
    by_finished[{finished, is_doomed, {}}].push_back(team);
    by_contested[{finished, is_doomed, contested_squares(board, seat, team)}].push_back(team);
  }
  const auto add_all = [&](const auto& groups) {
    for (const auto& [key, teams] : groups) add_blocks(teams, std::get<bool>(key), board);
  };
  const bool has_full_blocks =
      by_contested.size() <= std::min<std::size_t>(most_blocks, numbering.size() / least_lanes);
  has_full_blocks ? add_all(by_contested) : add_all(by_finished);
}

void TeamBlocks::add_blocks(const std::vector<Team>& teams, bool is_doomed,
                            const TeamBoard& board) {
  for (std::size_t first = 0; first < teams.size(); first += most_lanes) {
    const auto some = std::span(teams).subspan(first, std::min(most_lanes, teams.size() - first));
    TeamBlock block{{some.begin(), some.end()}, teams.front().count_on(board.last()), is_doomed};
    block.width = (some.size() + lanes_in_a_line - 1) / lanes_in_a_line * lanes_in_a_line;
    // A bump puts one more piece at home, and so leads to the first lanes of a block, in order.
    std::ranges::stable_sort(block.teams, std::greater(),
                             [&](const Team& team) { return team.count_on(board.home()); });
    for (std::size_t lane = 0; lane < some.size(); ++lane)
      places_[numbering_.rank(block.teams[lane])] = {static_cast<std::uint16_t>(blocks_.size()),
                                                     static_cast<std::uint8_t>(lane)};
    blocks_.push_back(std::move(block));
  }
}

TileLayout::TileLayout(const TeamBoard& board, const TeamNumbering& numbering,
                       bool seats_play_alike)
    : board_(board), numbering_(numbering) {
  if (numbering.count() > most_blocks * most_lanes) refuse_large_duel();
  blocks_.emplace_back(board, numbering, 0);
  if (!seats_play_alike || !board.are_seats_alike() || has_draws())
    blocks_.emplace_back(board, numbering, 1);
  offsets_.assign(sides(), std::vector(blocks(0).size() * blocks(1).size(), no_tile));
  list_stages();
  std::vector<std::vector<Square>> held_by_other;
  for (std::size_t block = 0; block + 1 < blocks(1).size(); ++block)
    held_by_other.push_back(held_squares(board, 1, blocks(1)[block]));
  for (auto block = blocks(0).size() - 1; block-- > 0;) add_tiles_of(block, held_by_other);
}

bool TileLayout::can_arise(Tile tile, std::size_t place) const {
  const Team& other = lanes(tile).teams[place % lanes(tile).width];
  return std::ranges::none_of(rows(tile).teams[place / lanes(tile).width], [&](Square square) {
    const auto same = board_.square_on_same_cell(tile.side, square, 1 - tile.side);
    return board_.is_exclusive(tile.side, square) && same && other.count_on(*same) > 0;
  });
}

std::size_t TileLayout::stage_key(Tile tile) const {
  int first = rows(tile).finished;
  int second = lanes(tile).finished;
  if (sides() == 1 ? first < second : tile.side == 1) std::swap(first, second);
  return first * limits::pieces + second;
}

void TileLayout::list_stages() {
  const int most = board_.game().rules.pieces - 1;
  stage_numbers_.resize(limits::pieces * limits::pieces);
  for (int both = 2 * most; both >= 0; --both) {
    for (int first = std::max(both - most, 0); first <= std::min(both, most); ++first) {
      if (sides() == 1 && first < both - first) continue;
      stage_numbers_[first * limits::pieces + both - first] = stages_.size();
      stages_.push_back({both});
    }
  }
}

void TileLayout::add_tiles_of(std::uint16_t block,
                              const std::vector<std::vector<Square>>& held_by_other) {
  Flags is_taken(board_.last());
  for (const Square square : held_squares(board_, 0, blocks(0)[block])) {
    if (const auto same = board_.square_on_same_cell(0, square, 1)) is_taken[*same] = 1;
  }
  const auto clashes = [&](Square square) {
    return square >= 0 && square < board_.last() && is_taken[square];
  };
  const auto place = [&](Tile tile, Stage& stage) {
    offsets_[tile.side][tile.mover * blocks(1 - tile.side).size() + tile.other] = stage.size;
    stage.size += size_of(tile);
    figure_count_ += size_of(tile) * board_.streaks();
    if (figure_count_ > limits::team_duel_positions) refuse_large_duel();
  };
  for (auto other = held_by_other.size(); other-- > (sides() == 1 ? block : 0);) {
    const Tile tile{0, block, static_cast<std::uint16_t>(other)};
    if (std::ranges::any_of(held_by_other[other], clashes) ||
        (rows(tile).is_doomed && lanes(tile).is_doomed))
      continue;
    Stage& stage = stages_[stage_of(tile)];
    stage.tiles.push_back(tile);
    place(tile, stage);
    if (mirror(tile) != tile) place(mirror(tile), stage);
  }
}

}  // namespace ladders
