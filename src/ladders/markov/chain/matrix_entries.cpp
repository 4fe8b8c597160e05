#include "ladders/markov/chain/matrix_entries.hpp"

#include <algorithm>
#include <charconv>

#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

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

}  // namespace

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

void MatrixEntries::transpose() {
  for (Entry& entry : entries_) std::swap(entry.row, entry.column);
}

void MatrixEntries::sort_by_row() {
  if (!std::ranges::is_sorted(entries_, {}, &Entry::row))
    std::ranges::stable_sort(entries_, {}, &Entry::row);
}

}  // namespace ladders
