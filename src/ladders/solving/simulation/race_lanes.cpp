#include "ladders/solving/simulation/race_lanes.hpp"

#include <boost/endian/conversion.hpp>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ladders/solving/simulation/race_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "ladders/solving/simulation/lane_draws.hpp"

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

using RaceTag = hn::CappedTag<std::int32_t, 16>;
using Others = std::span<RaceLanes::Words>;

/// Which lanes, from `lane` on, have one of the other pieces on the square of `code`.
template <class V>
HWY_INLINE auto has_company(Others others, std::size_t lane, V code, V variants) {
  const RaceTag tag;
  auto found = hn::FirstN(tag, 0);
  for (const auto& other : others)
    found = hn::Or(found, hn::Lt(hn::Xor(hn::Load(tag, &other[lane]), code), variants));
  return found;
}

HWY_INLINE void locate_steps(RaceLanes& lanes, const RaceTable& table,
                             const std::uint16_t* HWY_RESTRICT columns,
                             std::int32_t* HWY_RESTRICT slots) {
  const RaceTag tag;
  const hn::Rebind<std::uint16_t, RaceTag> half_tag;
  const auto row_length = hn::Set(tag, table.sides + 1);
  const auto variants = hn::Set(tag, 1 << table.variant_bits);
  const auto before_holds = hn::Set(tag, table.first_hold - 1);
  const auto hold_codes = hn::Set(tag, table.hold_codes);
  const bool has_holds = table.hold_codes > 0;
  const Others others = Others(lanes.pieces).subspan(1);
  const std::int32_t* const movers = lanes.pieces.front().data();
  for (std::size_t lane = 0; lane < lane_count; lane += hn::Lanes(tag)) {
    auto row = hn::Load(tag, movers + lane);
    if (has_holds) {
      const auto is_freed =
          hn::And(hn::Gt(row, before_holds), has_company(others, lane, row, variants));
      row = hn::Add(row, hn::IfThenElseZero(is_freed, hold_codes));
    }
    const auto column = hn::PromoteTo(tag, hn::Load(half_tag, columns + lane));
    hn::Store(hn::Add(hn::Mul(row, row_length), column), tag, slots + lane);
  }
}

/// Replaces each slot's index by its entry. A gather is no quicker on most processors, and the one
/// that GCC would build from shuffles, but for `volatile`, is slower.
HWY_INLINE void read_steps(const std::int32_t* HWY_RESTRICT entries,
                           volatile std::int32_t* HWY_RESTRICT slots) {
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < lane_count; ++lane)
    slots[lane] = entries[static_cast<std::uint32_t>(slots[lane])];
}

template <RaceTable::Meetings Meetings>
HWY_INLINE void take_steps(RaceLanes& lanes, const RaceTable& table,
                           const std::int32_t* HWY_RESTRICT slots) {
  const RaceTag tag;
  const auto zero = hn::Zero(tag);
  const auto code_mask = hn::Set(tag, RaceTable::code_mask);
  const auto variants = hn::Set(tag, 1 << table.variant_bits);
  const Others pieces(lanes.pieces);
  const Others others = pieces.subspan(1);
  decltype(lanes.stopped) stopped{};
  for (std::size_t lane = 0; lane < lane_count; lane += hn::Lanes(tag)) {
    auto entry = hn::Load(tag, slots + lane);
    const auto is_roll = hn::TestBit(entry, hn::Set(tag, RaceTable::is_roll));
    const auto can_meet = hn::Lt(entry, zero);
    const auto if_met = hn::ShiftRight<RaceTable::meeting_shift>(entry);
    if constexpr (Meetings == RaceTable::Meetings::move_the_mover) {
      const auto meets = has_company(others, lane, hn::And(entry, code_mask), variants);
      entry = hn::IfThenElse(hn::And(can_meet, meets), if_met, entry);
    }
    const auto mover = hn::And(entry, code_mask);
    const auto ends_turn = hn::TestBit(entry, hn::Set(tag, RaceTable::ends_turn));

    // Where the turn ends, each of the others moves up one, and the mover goes to the back.
    auto stays = mover;
    for (std::size_t i = 0; i < others.size(); ++i) {
      auto other = hn::Load(tag, &others[i][lane]);
      if constexpr (Meetings == RaceTable::Meetings::displace_others) {
        const auto meets = hn::And(can_meet, hn::Lt(hn::Xor(other, mover), variants));
        other = hn::IfThenElse(meets, hn::And(if_met, code_mask), other);
      }
      hn::Store(hn::IfThenElse(ends_turn, other, stays), tag, &pieces[i][lane]);
      stays = other;
    }
    hn::Store(hn::IfThenElse(ends_turn, mover, stays), tag, &pieces.back()[lane]);

    // A mask is -1 where it holds.
    const auto turns_left =
        hn::Add(hn::Load(tag, &lanes.turns_left[lane]), hn::VecFromMask(tag, ends_turn));
    hn::Store(turns_left, tag, &lanes.turns_left[lane]);
    hn::Store(hn::Sub(hn::Load(tag, &lanes.rolls[lane]), hn::VecFromMask(tag, is_roll)), tag,
              &lanes.rolls[lane]);
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, hn::Or(hn::Eq(mover, code_mask), hn::Eq(turns_left, zero)), bits.data());
    stopped[lane / 64] |= std::uint64_t{boost::endian::load_little_u16(bits.data())} << lane % 64;
  }
  lanes.stopped = stopped;
}

void advance_races_with(RaceLanes& lanes, const RaceTable& table) {
  using enum RaceTable::Meetings;
  alignas(64) std::array<std::uint64_t, lane_count / 4> words;
  alignas(64) std::array<std::int32_t, lane_count> slots;
  auto* const draws = reinterpret_cast<std::uint16_t*>(words.data());
  fill_random(lanes.random.data(), words.data());
  choose_columns(draws, table.sides);
  locate_steps(lanes, table, draws, slots.data());
  read_steps(table.entries.data(), slots.data());
  if (table.meetings == displace_others)
    return take_steps<displace_others>(lanes, table, slots.data());
  if (table.meetings == move_the_mover)
    return take_steps<move_the_mover>(lanes, table, slots.data());
  take_steps<none>(lanes, table, slots.data());
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(advance_races_with);

void advance_races(RaceLanes& lanes, const RaceTable& table) {
  HWY_DYNAMIC_DISPATCH(advance_races_with)(lanes, table);
}

}  // namespace ladders
#endif
