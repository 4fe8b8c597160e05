#include "ladders/files/chains/entry_reader.hpp"

#include <algorithm>

#include "ladders/base/words/words.hpp"

namespace ladders {

void EntryReader::watch(std::string_view cell) {
  const std::size_t place =
      std::ranges::find_if(cell, [](char c) { return c < '0' || c > '9'; }) - cell.begin();
  if (place == cell.size()) {
    has_plain_count_ = has_plain_count_ || cell != "0";
    return;
  }
  // Points group thousands only where commas are decimal, and so do not separate cells.
  if (cell[place] != ',' && !(cell[place] == '.' && separator_ == ';')) return;
  const bool may_group = place >= 1 && place <= 3 && cell.size() == place + 4 &&
                         cell.front() != '0' && !cell.ends_with('%');
  if (!may_group) (cell[place] == ',' ? has_decimal_comma_ : has_decimal_point_) = true;
  if (may_group && doubtful_.empty()) doubtful_ = cell;
}

void EntryReader::add(State row, State column, std::string& cell, MatrixEntries& entries) {
  if (mark_) {
    std::erase(cell, mark_ == DecimalMark::point ? ',' : '.');
  } else {
    watch(cell);
  }
  if (const auto comma = cell.find(','); comma != std::string::npos) {
    if (cell.find_first_of(",.", comma + 1) != std::string::npos || cell.find('.') < comma)
      fail(
          "the entry {} has marks between its thousands; say which mark is decimal, with "
          "`decimal_mark=point` or "
          "`decimal_mark=comma`",
          in_quotes(cell));
    cell[comma] = '.';
  }
  entries.add(row, column, cell);
}

std::string EntryReader::doubt() const {
  if (doubtful_.empty() || !has_plain_count_) return {};
  const auto place = doubtful_.find_first_of(",.");
  const bool is_comma = doubtful_[place] == ',';
  if (is_comma ? has_decimal_comma_ : has_decimal_point_) return {};
  const std::string whole = doubtful_.substr(0, place) + doubtful_.substr(place + 1);
  return message(
      "the entry {} may be {} or {}; use `decimal_mark={}` for the one, or `decimal_mark={}` for "
      "the other",
      in_quotes(doubtful_), whole, static_cast<double>(whole_number(whole)) / 1000,
      is_comma ? "point" : "comma", is_comma ? "comma" : "point");
}

}  // namespace ladders
