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
  Cells cells;
  for (Line& line : lines_) {
    split_cells(line.reader, separator_, cells);
    line.lead = cells.empty() ? "" : cells.front();
    line.width = cells.size();
  }
  constexpr std::size_t longest_title = 20;
  for (std::size_t seen = 0; seen < longest_title && lines_.size() > 1; ++seen) {
    if (!is_title(lines_.front(), width_from(1))) break;
    lines_.erase(lines_.begin());
  }
  width_ = width_from(0);
}

std::size_t TableLines::width_from(std::size_t first) const {
  // Between spaces there are no empty cells, and a title has any number.
  if (separator_ == ' ') return lines_.back().width;
  return std::ranges::max(std::span(lines_).subspan(first), {}, &Line::width).width;
}

bool TableLines::is_title(const Line& line, std::size_t width) const {
  Cells cells;
  split_cells(line.reader, separator_, cells);
  std::erase(cells, "");
  if (std::ranges::all_of(cells, is_number)) return false;
  if (cells.size() == 1)
    return !line.lead.empty() && (width > 2 || (width == 2 && lines_.size() > 2));
  if (cells.size() + 1 < width) return !is_number(cells.back()) && line.width + 1 < width;
  // Words with spaces between them split into any number of cells.
  return separator_ == ' ' && cells.size() > width && !is_number(cells[cells.size() - 2]);
}

void TableLines::split(std::size_t index, Cells& cells) const {
  const std::size_t count = split_cells(lines_[index].reader, separator_, cells);
  cells.resize(std::max(cells.size(), std::min(count, width_)));
}

TableOutline TableLines::outline() const {
  Cells cells;
  const auto count_of = [&](const Line& line) {
    return split_cells(line.reader, separator_, cells);
  };
  TableOutline table{.width = width_,
                     .first_ends_blank = lines_.front().width < width_ &&
                                         count_of(lines_.front()) >= count_of(lines_.back()),
                     .last_ends_blank = lines_.back().width < width_};
  split(0, table.first);
  while (!table.first.empty() && table.first.back().empty()) table.first.pop_back();
  for (const Line& line : std::span(lines_).subspan(1)) table.column.push_back(line.lead);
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
