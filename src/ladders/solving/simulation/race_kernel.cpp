#include "ladders/solving/simulation/race_kernel.hpp"

#include <algorithm>
#include <bit>

#include "ladders/solving/simulation/general_kernel.hpp"

namespace ladders {

RaceKernel::RaceKernel(const RaceTable& table, DrawDetector& draws, const RacePosition& first,
                       std::int64_t max_rounds, bool watches_leads, Work& work)
    : table_(table),
      draws_(draws),
      first_(first),
      players_(std::ssize(first.pieces)),
      max_rounds_(max_rounds),
      rounds_between_tests_(draws.has_traps() ? 32 : rounds_before_a_search),
      work_(work),
      leads_(watches_leads ? Lanes::count : 0),
      race_(first) {
  for (const Piece piece : first.pieces) first_codes_.push_back(table.code_of(piece));
  lanes_.pieces.resize(players_);
}

void RaceKernel::allow_more_rounds(std::size_t lane) {
  std::int64_t& rounds = records_[lane].rounds;
  const std::int64_t more =
      leads_.empty() ? std::min(rounds_between_tests_, max_rounds_ - rounds) : 1;
  rounds += more;
  lanes_.turns_left[lane] = static_cast<std::int32_t>(more * players_);
  lanes_.rolls[lane] = 0;
}

void RaceKernel::begin_race(std::size_t lane) {
  for (std::size_t seat = 0; seat < first_codes_.size(); ++seat)
    lanes_.pieces[seat][lane] = first_codes_[seat];
  records_[lane].rounds = records_[lane].earlier_rolls = 0;
  allow_more_rounds(lane);
}

const RacePosition& RaceKernel::race_in(std::size_t lane, std::int64_t turns) {
  std::size_t seat = seat_of_turn(turns + 1, static_cast<int>(players_));
  for (const RaceLanes::Words& codes : lanes_.pieces) {
    race_.pieces[seat] = table_.piece_of(codes[lane]);
    if (++seat == lanes_.pieces.size()) seat = 0;
  }
  return race_;
}

bool RaceKernel::ends(std::size_t lane, Tally& tally) {
  LaneRecord& record = records_[lane];
  const std::int64_t turns = record.rounds * players_ - lanes_.turns_left[lane];
  const bool is_won = lanes_.pieces.back()[lane] == RaceTable::finished;
  record.earlier_rolls += static_cast<std::uint32_t>(lanes_.rolls[lane]);
  if (!leads_.empty()) {
    if (record.rounds == 1) leads_[lane].observe(first_, draws_);
    leads_[lane].observe(race_in(lane, turns), draws_);
  }
  if (is_won) {
    tally.add_won_race(turns, record.earlier_rolls);
  } else {
    const bool is_tested =
        record.rounds % rounds_between_tests_ == 0 || record.rounds == max_rounds_;
    if (!is_tested || !stops_unwon(race_in(lane, turns), record.rounds, max_rounds_, draws_, tally))
      return false;
  }
  if (!leads_.empty()) {
    const std::size_t seat = seat_of_turn(turns, static_cast<int>(players_));
    leads_[lane].finish(is_won ? std::optional(seat) : std::nullopt, tally);
  }
  return true;
}

void RaceKernel::play(std::int64_t races, Random& random, Tally& tally) {
  for (auto& word : lanes_.random) word = random();
  // A lane for which no race is left goes on playing, and is not counted.
  std::int64_t unbegun = races;
  const auto next_race = [&](std::size_t lane) {
    records_[lane].is_idle = unbegun-- <= 0;
    begin_race(lane);
  };
  for (std::size_t lane = 0; lane < Lanes::count; ++lane) next_race(lane);
  for (std::uint32_t steps = 1; races > 0; ++steps) {
    if (steps % 4096 == 0) work_.poll();
    advance_races(lanes_, table_);
    for (std::size_t first = 0; first < Lanes::count; first += 64) {
      for (std::uint64_t bits = lanes_.stopped[first / 64]; bits != 0; bits &= bits - 1) {
        const std::size_t lane = first + std::countr_zero(bits);
        if (records_[lane].is_idle) {
          begin_race(lane);
        } else if (ends(lane, tally)) {
          --races;
          next_race(lane);
        } else {
          allow_more_rounds(lane);
        }
      }
    }
  }
}

}  // namespace ladders
