#include "ladders/solving/strategy/row_bounds.hpp"

#include <array>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ladders/solving/strategy/row_bounds.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t most_lanes = 8;

/// Takes `Count` vectors at a time from `first` on, and returns where they end. Its loops are
/// unrolled, so that the sums stay in registers.
template <RowRule Rule, std::size_t Count, class Tag>
HWY_INLINE std::size_t combine_from(std::size_t first, Tag tag, std::span<const RowTerm> terms,
                                    std::span<double> row) {
  const std::size_t lanes = hn::Lanes(tag);
  const std::size_t width = Count * lanes;
  for (; first + width <= row.size(); first += width) {
    alignas(64) std::array<double, Count * most_lanes> sums;
    alignas(64) std::array<double, Count * most_lanes> chosen;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < width; i += lanes) {
      hn::Store(hn::Zero(tag), tag, &sums[i]);
      hn::Store(hn::Set(tag, Rule == RowRule::raise_to_least ? 1 : 0), tag, &chosen[i]);
    }
    for (const RowTerm& term : terms) {
      const auto weight = hn::Set(tag, term.weight);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < width; i += lanes) {
        const auto part = hn::Mul(weight, hn::LoadU(tag, term.source + first + i));
        hn::Store(hn::Add(hn::Load(tag, &sums[i]), part), tag, &sums[i]);
      }
      if (!term.ends_option) continue;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < width; i += lanes) {
        const auto sum = hn::Load(tag, &sums[i]);
        const auto so_far = hn::Load(tag, &chosen[i]);
        hn::Store(Rule == RowRule::raise_to_least ? hn::Min(so_far, sum) : hn::Max(so_far, sum),
                  tag, &chosen[i]);
        hn::Store(hn::Zero(tag), tag, &sums[i]);
      }
    }
#pragma GCC unroll 8
    for (std::size_t i = 0; i < width; i += lanes) {
      auto entries = hn::Load(tag, &chosen[i]);
      if (Rule != RowRule::set_to_greatest)
        entries = hn::Max(entries, hn::LoadU(tag, &row[first + i]));
      hn::StoreU(entries, tag, &row[first + i]);
    }
  }
  return first;
}

template <RowRule Rule>
HWY_INLINE void combine_by(std::span<const RowTerm> terms, std::span<double> row) {
  const hn::CappedTag<double, most_lanes> tag;
  std::size_t done = combine_from<Rule, 6>(0, tag, terms, row);
  done = combine_from<Rule, 1>(done, tag, terms, row);
  combine_from<Rule, 1>(done, hn::CappedTag<double, 1>(), terms, row);
}

void combine_rows_with(std::span<const RowTerm> terms, RowRule rule, std::span<double> row) {
  if (rule == RowRule::set_to_greatest) return combine_by<RowRule::set_to_greatest>(terms, row);
  if (rule == RowRule::raise_to_greatest) return combine_by<RowRule::raise_to_greatest>(terms, row);
  combine_by<RowRule::raise_to_least>(terms, row);
}

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {

HWY_EXPORT(combine_rows_with);

void combine_rows(std::span<const RowTerm> terms, RowRule rule, std::span<double> row) {
  if (!terms.empty()) HWY_DYNAMIC_DISPATCH(combine_rows_with)(terms, rule, row);
}

}  // namespace ladders
#endif
