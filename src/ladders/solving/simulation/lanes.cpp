#include "ladders/solving/simulation/lanes.hpp"

#include <array>
#include <bit>

#include "ladders/solving/simulation/roll_table.hpp"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ladders/solving/simulation/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "ladders/solving/simulation/lane_draws.hpp"

#ifndef LADDERS_PACKING_TABLE
#define LADDERS_PACKING_TABLE
namespace ladders {

/// For each set of eight lanes, its members in order. Highway 1.0's own `CompressStore` copies such
/// a table to the stack at every call, which would take most of the kernel's time.
alignas(64) inline constexpr auto packing_table = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (std::size_t set = 0; set < table.size(); ++set) {
    for (std::uint8_t lane = 0, count = 0; lane < 8; ++lane) {
      if ((set >> lane & 1) != 0) table[set][count++] = lane;
    }
  }
  return table;
}();

}  // namespace ladders
#endif

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

HWY_INLINE void locate_entries(const ladders::Lanes& lanes,
                               const std::uint16_t* HWY_RESTRICT columns,
                               std::uint32_t* HWY_RESTRICT slots) {
  const hn::CappedTag<std::uint32_t, 16> tag;
  const hn::Rebind<std::uint16_t, decltype(tag)> half_tag;
  const auto stride = hn::Set(tag, lanes.sequences + 1);
  const auto state_mask = hn::Set(tag, RollTable::state_mask);
  for (std::size_t i = 0; i < lane_count; i += hn::Lanes(tag)) {
    const auto state = hn::And(hn::Load(tag, lanes.games.data() + i), state_mask);
    hn::Store(hn::Add(hn::Mul(state, stride), hn::PromoteTo(tag, hn::Load(half_tag, columns + i))),
              tag, slots + i);
  }
}

/// Replaces each slot's index by its entry, and counts the use in that same word: one cache line
/// serves both. This is scalar, as two lanes may hit one entry.
HWY_INLINE void use_entries(std::uint32_t* HWY_RESTRICT entries, std::uint32_t* HWY_RESTRICT wraps,
                            std::uint32_t* HWY_RESTRICT slots) {
  constexpr std::size_t unrolled = 8;
  for (std::uint32_t* group = slots; group < slots + lane_count; group += unrolled) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < unrolled; ++i) {
      const std::size_t index = group[i];
      std::uint32_t entry = 0;
      if (HWY_UNLIKELY(__builtin_add_overflow(entries[index], RollTable::one_use, &entry)))
        ++wraps[index];
      entries[index] = group[i] = entry;
    }
  }
}

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
using PackingTag = hn::ScalableTag<std::int32_t>;
#else
using PackingTag = hn::CappedTag<std::int32_t, 8>;
#endif

/// Moves the games of so many lanes from `first` by their slots' entries, and begins a new game
/// wherever one stops. `take` gets each vector's place, its moved games, and which of them stop.
template <std::size_t Count, class Take>
HWY_INLINE void move_games(ladders::Lanes& lanes, const std::uint32_t* slots, std::size_t first,
                           const Take& take) {
  const PackingTag tag;
  const auto state_mask = hn::Set(tag, RollTable::state_mask);
  const auto move_mask = hn::Set(tag, RollTable::one_use - 1);
  const auto last_state = hn::Set(tag, RollTable::stuck - 1);
  const auto longest = hn::Set(tag, static_cast<std::int32_t>(lanes.too_long - 1));
  const auto fresh_game = hn::Set(tag, static_cast<std::int32_t>(lanes.fresh_game));
  auto* const games = reinterpret_cast<std::int32_t*>(lanes.games.data()) + first;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < Count; i += hn::Lanes(tag)) {
    const auto entry = hn::Load(tag, reinterpret_cast<const std::int32_t*>(slots) + first + i);
    const auto game =
        hn::Add(hn::AndNot(state_mask, hn::Load(tag, games + i)), hn::And(entry, move_mask));
    const auto stops =
        hn::Or(hn::Gt(hn::And(entry, state_mask), last_state), hn::Gt(game, longest));
    hn::Store(hn::IfThenElse(stops, fresh_game, game), tag, games + i);
    take(i, game, stops);
  }
}

#if HWY_TARGET == HWY_WASM

/// In a browser, picking them out by their bits is much quicker than packing each vector.
HWY_INLINE std::size_t move_and_list_stopped(ladders::Lanes& lanes,
                                             const std::uint32_t* HWY_RESTRICT slots,
                                             std::uint32_t* HWY_RESTRICT stopped) {
  alignas(64) std::array<std::int32_t, 64> moved;
  std::size_t count = 0;
  for (std::size_t first = 0; first < lane_count; first += moved.size()) {
    std::uint64_t bits = 0;
    move_games<moved.size()>(lanes, slots, first, [&](std::size_t i, auto games, auto stops) {
      hn::Store(games, PackingTag(), &moved[i]);
      bits |= std::uint64_t{wasm_i32x4_bitmask(stops.raw)} << i;
    });
    for (; bits != 0; bits &= bits - 1) stopped[count++] = moved[std::countr_zero(bits)];
  }
  return count;
}

#else

/// The chosen lanes, moved to the front. AVX-512 has an instruction for it.
template <class V, class Mask>
HWY_INLINE V packed(V values, Mask chosen) {
  constexpr PackingTag tag;
  if constexpr (hn::MaxLanes(tag) > 8) {
    return hn::Compress(values, chosen);
  } else {
    const hn::Rebind<std::uint8_t, PackingTag> byte_tag;
    std::array<std::uint8_t, 8> bits;
    hn::StoreMaskBits(tag, chosen, bits.data());
    const auto order = hn::PromoteTo(tag, hn::LoadU(byte_tag, packing_table[bits[0]].data()));
    return hn::TableLookupLanes(values, hn::IndicesFromVec(tag, order));
  }
}

HWY_INLINE std::size_t move_and_list_stopped(ladders::Lanes& lanes,
                                             const std::uint32_t* HWY_RESTRICT slots,
                                             std::uint32_t* HWY_RESTRICT stopped) {
  std::size_t count = 0;
  move_games<lane_count>(lanes, slots, 0, [&](std::size_t, auto games, auto stops) HWY_ATTR {
    hn::StoreU(packed(games, stops), PackingTag(),
               reinterpret_cast<std::int32_t*>(stopped) + count);
    count += hn::CountTrue(PackingTag(), stops);
  });
  return count;
}

#endif

std::size_t advance_lanes_with(ladders::Lanes& lanes, std::size_t steps) {
  alignas(64) std::array<std::uint64_t, lane_count / 4> words;
  alignas(64) std::array<std::uint32_t, lane_count> slots;
  auto* const draws = reinterpret_cast<std::uint16_t*>(words.data());
  std::size_t stopped = 0;
  for (std::size_t step = 0; step < steps; ++step) {
    fill_random(lanes.random.data(), words.data());
    choose_columns(draws, lanes.sequences);
    locate_entries(lanes, draws, slots.data());
    use_entries(lanes.entries, lanes.wraps, slots.data());
    stopped += move_and_list_stopped(lanes, slots.data(), lanes.stopped.data() + stopped);
  }
  return stopped;
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(advance_lanes_with);

std::size_t advance_lanes(Lanes& lanes, std::size_t steps) {
  return HWY_DYNAMIC_DISPATCH(advance_lanes_with)(lanes, steps);
}

}  // namespace ladders
#endif
