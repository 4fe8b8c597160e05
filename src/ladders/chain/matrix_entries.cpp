#include "ladders/chain/matrix_entries.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>
#include <unordered_set>

#include "ladders/base/limits.hpp"
#include "ladders/base/words.hpp"

namespace ladders {
namespace {

/// Whether a sum of this many doubles, printed to 15 digits or more, could have been 1.
bool is_rounded_one(const Rational& sum, std::size_t terms) {
  return std::abs((sum - 1).to_double()) <= 1e-14 + 2 * roundoff * static_cast<double>(terms);
}

constexpr std::size_t longest_decimal = 40;
constexpr int largest_exponent = 400;

/// `digits` times ten to the power `exponent`.
struct ShortDecimal {
  std::uint64_t digits = 0;
  int exponent = 0;
};

/// Reads a number as doubles are printed, without making a fraction. Nothing for any other text.
std::optional<ShortDecimal> short_decimal(std::string_view text) {
  constexpr std::uint64_t room_for_a_digit = 1'000'000'000'000'000'000;
  if (text.size() > longest_decimal) return std::nullopt;
  ShortDecimal value;
  const char* next = text.data();
  const char* const end = next + text.size();
  const auto take_digits = [&] {
    const char* const first = next;
    for (; next != end && *next >= '0' && *next <= '9' && value.digits < room_for_a_digit; ++next)
      value.digits = 10 * value.digits + (*next - '0');
    return static_cast<int>(next - first);
  };
  if (take_digits() == 0) return std::nullopt;
  if (next != end && *next == '.') {
    ++next;
    value.exponent = -take_digits();
  }
  if (next == end) return value;
  if ((*next != 'e' && *next != 'E') || ++next == end) return std::nullopt;
  const bool is_negative = *next == '-';
  unsigned exponent = 0;
  const auto read = std::from_chars(next + (is_negative || *next == '+' ? 1 : 0), end, exponent);
  if (read.ec != std::errc{} || read.ptr != end || exponent > largest_exponent) return std::nullopt;
  value.exponent += is_negative ? -static_cast<int>(exponent) : static_cast<int>(exponent);
  return value;
}

/// What to do about a row that does not sum to 1.
std::string remedy_for_sum(MatrixReading reading, bool is_transposed, bool is_empty) {
  if (is_transposed && reading.by_columns) return message("the rows do, so leave out `by_columns`");
  if (is_transposed) return message("the columns do, so read the matrix with `by_columns=true`");
  if (is_empty) return "give the state a transition, to itself if it is never left";
  return message("correct it or, for counts or rounded figures, use `normalize=true`");
}

}  // namespace

/// Adds rows to a chain, each divided by its sum. Rows that are alike share their weights.
class MatrixEntries::RowWriter {
 public:
  RowWriter(const std::vector<Rational>& units, Chain& chain)
      : units_(units), chain_(chain), uses_(units.size()) {}

  Rational sum(std::span<const Entry> row) {
    for (const auto unit : used_) uses_[unit] = {};
    used_.clear();
    for (const Entry& entry : row) {
      Use& use = uses_[entry.unit];
      if (use.low == 0 && use.high == 0) used_.push_back(entry.unit);
      use.low += entry.count;
      use.high += use.low < entry.count ? 1 : 0;
    }
    Rational total;
    for (const auto unit : used_)
      add_product(total, from_words(uses_[unit].high, uses_[unit].low), units_[unit]);
    return total;
  }

  /// Of the row that `sum` last saw.
  void write(std::span<const Entry> row, const Rational& total) {
    for (const auto unit : used_) uses_[unit].scaled_unit = scaled_unit(unit, total);
    for (const Entry& entry : row) {
      const WeightList::Multiple weight{entry.count, uses_[entry.unit].scaled_unit};
      auto& [known, index] = recent_[(31 * weight.count + 97 * weight.unit) % recent_.size()];
      if (known != weight) {
        known = weight;
        index = static_cast<std::uint32_t>(chain_.weights.size());
        chain_.weights.add_multiple(weight);
      }
      chain_.edges.push_back({entry.column, index});
    }
    chain_.end_row();
  }

 private:
  /// The counts of one unit in the row, added up in two words.
  struct Use {
    std::uint64_t low = 0;
    std::uint32_t high = 0;
    std::uint32_t scaled_unit = 0;
  };

  std::uint32_t scaled_unit(std::uint32_t unit, const Rational& total) {
    constexpr std::size_t most_known = 1024;
    auto key = std::pair(unit, total);
    if (const auto known = scaled_units_.find(key); known != scaled_units_.end())
      return known->second;
    const auto scaled = chain_.weights.add_unit(units_[unit] / total);
    if (scaled_units_.size() < most_known) scaled_units_.emplace(std::move(key), scaled);
    return scaled;
  }

  const std::vector<Rational>& units_;
  Chain& chain_;
  std::vector<Use> uses_;
  std::vector<std::uint32_t> used_;
  std::map<std::pair<std::uint32_t, Rational>, std::uint32_t> scaled_units_;
  /// Some of the chain's weights, with their indices.
  std::array<std::pair<WeightList::Multiple, std::uint32_t>, 1024> recent_{};
};

std::uint32_t MatrixEntries::add_unit(Rational unit) {
  units_.push_back(std::move(unit));
  return static_cast<std::uint32_t>(units_.size() - 1);
}

std::uint32_t MatrixEntries::power_of_ten(int exponent) {
  constexpr int lowest = -largest_exponent - static_cast<int>(longest_decimal);
  if (powers_of_ten_.empty()) powers_of_ten_.resize(largest_exponent - lowest + 1, no_state);
  std::uint32_t& unit = powers_of_ten_[exponent - lowest];
  if (unit == no_state) unit = add_unit(Rational::parse(fmt::format("1e{}", exponent)).value());
  return unit;
}

void MatrixEntries::add(State row, State column, Rational value) {
  if (value < 0)
    fail(
        "the entry {} is negative, and a probability cannot be; a matrix of rates (a CTMC) is not "
        "supported",
        value.to_double());
  if (is_zero(value)) return;
  entries_.push_back({row, column, 1, add_unit(std::move(value))});
}

void MatrixEntries::add(State row, State column, std::string_view text) {
  constexpr std::size_t most_known = 1024;
  constexpr std::size_t longest_entry = 100'000;
  if (const auto decimal = short_decimal(text)) {
    if (decimal->digits > 0)
      entries_.push_back({row, column, decimal->digits, power_of_ten(decimal->exponent)});
    return;
  }
  if (const auto known = known_texts_.find(text); known != known_texts_.end())
    return entries_.push_back({row, column, 1, known->second});
  if (text.empty()) fail("an entry is missing; write 0 where there is no transition");
  if (text.starts_with('['))
    fail("the entry {} is an interval, and interval models are not supported; give one probability",
         in_quotes(text));
  const bool is_percent = text.ends_with('%');
  auto value = text.size() <= longest_entry
                   ? Rational::parse(trim(text.substr(0, text.size() - (is_percent ? 1 : 0))))
                   : std::nullopt;
  if (!value)
    fail("the entry {} is not a number; write one such as 0.25, 1e-6 or 1/3", in_quotes(text));
  if (!is_zero(*value) && known_texts_.size() < most_known)
    known_texts_.emplace(text, units_.size());
  add(row, column, is_percent ? *value / 100 : std::move(*value));
}

void MatrixEntries::mirror() {
  for (std::size_t i = 0, count = entries_.size(); i < count; ++i) {
    if (const Entry entry = entries_[i]; entry.row != entry.column)
      entries_.push_back({entry.column, entry.row, entry.count, entry.unit});
  }
}

bool MatrixEntries::columns_sum_to_one(std::size_t state_count) const {
  std::vector<Rational> sums(state_count);
  for (const Entry& entry : entries_)
    add_product(sums[entry.column], from_words(0, entry.count), units_[entry.unit]);
  return std::ranges::all_of(sums,
                             [&](const Rational& sum) { return is_rounded_one(sum, state_count); });
}

void MatrixEntries::build(std::size_t state_count, MatrixReading reading, bool may_stay,
                          LabelledChain& chain) && {
  if (state_count == 0) fail("there are no states; give a square matrix, or a list of transitions");
  require_between("the number of states", static_cast<std::int64_t>(state_count), 1,
                  limits::chain_states);
  std::unordered_set<std::string_view> seen;
  for (const std::string& label : chain.labels) {
    if (!seen.insert(label).second)
      fail("two states are labelled {}; give each its own label", in_quotes(label));
  }
  if (reading.by_columns) {
    for (Entry& entry : entries_) std::swap(entry.row, entry.column);
  }
  if (!std::ranges::is_sorted(entries_, {}, &Entry::row))
    std::ranges::stable_sort(entries_, {}, &Entry::row);

  Chain& built = chain.chain;
  reserve_large(built.edges, entries_.size());
  built.weights.reserve(entries_.size());
  RowWriter rows(units_, built);
  auto next = entries_.begin();
  for (State state = 0; state < state_count; ++state) {
    const auto first = next;
    while (next != entries_.end() && next->row == state) ++next;
    if (first == next && may_stay) {
      built.add_absorbing_state();
      continue;
    }
    const Rational sum = rows.sum({first, next});
    const bool is_one = sum == 1;
    if (!is_one && (first == next || !(reading.normalize || is_rounded_one(sum, next - first)))) {
      const bool is_transposed =
          !reading.normalize && state_count <= entries_.size() && columns_sum_to_one(state_count);
      fail("{} {} sums to {}, not 1; {}", reading.by_columns ? "column" : "row",
           chain.labels.empty() ? chain.label(state) : in_quotes(chain.label(state)),
           sum.to_double(), remedy_for_sum(reading, is_transposed, /*is_empty=*/first == next));
    }
    if (!is_one && !reading.normalize) ++chain.rescaled_rows;
    rows.write({first, next}, sum);
  }
}

}  // namespace ladders
