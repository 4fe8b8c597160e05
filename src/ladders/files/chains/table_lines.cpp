#include "ladders/files/chains/table_lines.hpp"

#include <algorithm>
#include <span>

#include "ladders/base/words/words.hpp"

namespace ladders {
namespace {

/// A row may have a label that begins with a hash sign.
bool is_row_with_hash(const LineReader& line) {
  if (line.text().starts_with("# ")) return false;
  const Cells cells = cells_of(line);
  return cells.size() > 1 && is_number(cells.back());
}

}  // namespace

TableLines::TableLines(LineReader reader) {
  while (reader.next()) {
    if (!reader.is_comment() || (!lines_.empty() && is_row_with_hash(reader))) {
      lines_.push_back({reader});
    } else if (lines_.empty()) {
      comment_ = reader;
    }
  }
  if (lines_.empty()) fail("{}: there are only comments in it; add the matrix", reader.name());
  separator_ = separator_of(lines_.back().reader.raw());
  measure_lines();
  constexpr std::size_t longest_title = 20;
  for (std::size_t seen = 0; seen < longest_title && lines_.size() > 1; ++seen) {
    find_extent(1);
    if (!is_title(lines_.front())) break;
    lines_.erase(lines_.begin());
  }
  find_extent(0);
}

bool TableLines::measure_by_ends(Line& line) const {
  const std::string_view text = line.reader.raw();
  if (!is_digit(text.front()) || !is_digit(text.back()) || text.find('"') != std::string_view::npos)
    return false;
  if (separator_ == ' ' &&
      (text.find("  ") != std::string_view::npos || text.find('\t') != std::string_view::npos))
    return false;
  line.lead = trim(text.substr(0, text.find(separator_)));
  line.end = 1 + std::ranges::count(text, separator_);
  return true;
}

void TableLines::measure_lines() {
  Cells cells;
  for (Line& line : lines_) {
    if (measure_by_ends(line)) continue;
    split_cells(line.reader, separator_, cells);
    const auto lead =
        std::ranges::find_if(cells, [](const std::string& cell) { return !cell.empty(); });
    line.lead = lead == cells.end() ? "" : *lead;
    line.begin = lead - cells.begin();
    line.end = cells.size();
  }
}

void TableLines::find_extent(std::size_t first) {
  const auto lines = std::span(lines_).subspan(first);
  begin_ = std::ranges::min(lines, {}, &Line::begin).begin;
  // Between spaces there are no empty cells, and a title has any number.
  end_ = separator_ == ' ' ? lines.back().end : std::ranges::max(lines, {}, &Line::end).end;
}

bool TableLines::is_title(const Line& line) const {
  Cells cells;
  split_cells(line.reader, separator_, cells);
  std::erase(cells, "");
  const std::size_t width = end_ - begin_;
  if (std::ranges::all_of(cells, is_number)) return false;
  if (cells.size() == 1)
    return line.begin <= begin_ && (width > 2 || (width == 2 && lines_.size() > 2));
  if (cells.size() + 1 < width) return !is_number(cells.back()) && line.end + 1 < end_;
  // Words with spaces between them split into any number of cells.
  return separator_ == ' ' && cells.size() > width && !is_number(cells[cells.size() - 2]);
}

void TableLines::split(std::size_t index, Cells& cells) const {
  const std::size_t count = split_cells(lines_[index].reader, separator_, cells);
  cells.resize(std::max(cells.size(), std::min(count, end_)));
  cells.erase(cells.begin(),
              cells.begin() + static_cast<std::ptrdiff_t>(std::min(begin_, cells.size())));
}

TableOutline TableLines::outline() const {
  Cells cells;
  const auto count_of = [&](const Line& line) {
    return split_cells(line.reader, separator_, cells);
  };
  TableOutline table{.width = end_ - begin_,
                     .begins_in_quotes = lines_.front().reader.text().starts_with('"'),
                     .first_ends_blank = lines_.front().end < end_ &&
                                         count_of(lines_.front()) >= count_of(lines_.back()),
                     .last_ends_blank = lines_.back().end < end_};
  split(0, table.first);
  while (!table.first.empty() && table.first.back().empty()) table.first.pop_back();
  for (const Line& line : std::span(lines_).subspan(1))
    table.column.push_back(line.begin == begin_ ? line.lead : "");
  return table;
}

Cells TableLines::comment() const {
  Cells cells;
  if (!comment_) return cells;
  LineReader words(comment_->text().substr(1), comment_->name());
  if (words.next()) split_cells(words, separator_, cells);
  return cells;
}

}  // namespace ladders
