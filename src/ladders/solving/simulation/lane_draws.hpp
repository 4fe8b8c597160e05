// Random columns of a table for every lane. Highway compiles it once for each instruction set, so
// its guard turns over with each.
#if defined(LADDERS_LANE_DRAWS) == defined(HWY_TARGET_TOGGLE)
#ifdef LADDERS_LANE_DRAWS
#undef LADDERS_LANE_DRAWS
#else
#define LADDERS_LANE_DRAWS
#endif

#include <hwy/highway.h>

#include "ladders/solving/simulation/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t lane_count = ladders::Lanes::count;

template <int Bits, class V>
HWY_INLINE V rotate_left(V words) {
  return hn::Or(hn::ShiftLeft<Bits>(words), hn::ShiftRight<64 - Bits>(words));
}

/// Steps the generators, which are `Random` side by side, for 16 bits for each lane.
HWY_INLINE void fill_random(std::uint64_t* HWY_RESTRICT state, std::uint64_t* HWY_RESTRICT words) {
  constexpr std::size_t generators = ladders::Lanes::generators;
  const hn::CappedTag<std::uint64_t, generators> tag;
  for (std::size_t first = 0; first < generators; first += hn::Lanes(tag)) {
    auto a = hn::Load(tag, state + first);
    auto b = hn::Load(tag, state + first + generators);
    auto c = hn::Load(tag, state + first + 2 * generators);
    auto d = hn::Load(tag, state + first + 3 * generators);
    for (std::size_t i = first; i < lane_count / 4; i += generators) {
      hn::Store(hn::Add(rotate_left<23>(hn::Add(a, d)), a), tag, words + i);
      const auto shifted = hn::ShiftLeft<17>(b);
      c = hn::Xor(c, a);
      d = hn::Xor(d, b);
      b = hn::Xor(b, c);
      a = hn::Xor(a, d);
      c = hn::Xor(c, shifted);
      d = rotate_left<45>(d);
    }
    hn::Store(a, tag, state + first);
    hn::Store(b, tag, state + first + generators);
    hn::Store(c, tag, state + first + 2 * generators);
    hn::Store(d, tag, state + first + 3 * generators);
  }
}

/// Turns 16 random bits into a column by Lemire's multiplication. The few values that would bias it
/// get the extra column, which changes nothing.
HWY_INLINE void choose_columns(std::uint16_t* HWY_RESTRICT draws, std::uint32_t sequences) {
  const hn::CappedTag<std::uint16_t, 32> tag;
  const hn::RebindToSigned<decltype(tag)> signed_tag;
  const auto range = hn::Set(tag, static_cast<std::uint16_t>(sequences));
  // Comparing signed numbers is one instruction everywhere, so both sides are offset by 2^15.
  const auto offset = hn::Set(tag, 0x8000);
  const auto least_fair = hn::BitCast(
      signed_tag, hn::Xor(hn::Set(tag, static_cast<std::uint16_t>(0x10000 % sequences)), offset));
  for (std::size_t i = 0; i < lane_count; i += hn::Lanes(tag)) {
    const auto bits = hn::Load(tag, draws + i);
    const auto low = hn::BitCast(signed_tag, hn::Xor(hn::Mul(bits, range), offset));
    hn::Store(hn::IfThenElse(hn::RebindMask(tag, hn::Lt(low, least_fair)), range,
                             hn::MulHigh(bits, range)),
              tag, draws + i);
  }
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
