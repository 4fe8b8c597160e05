#pragma once

#include "ladders/files/chains/table_outline.hpp"

namespace ladders {

/// A dense table's lines, without its comments, its titles and the empty columns around it.
class TableLines {
 public:
  /// Throws `InputError` if there are none.
  explicit TableLines(LineReader reader);

  std::size_t size() const { return lines_.size(); }
  const LineReader& line(std::size_t index) const { return lines_[index].reader; }
  char separator() const { return separator_; }
  /// The cells of a line, with the empty ones at its end as far as the table goes.
  void split(std::size_t index, Cells& cells) const;
  TableOutline outline() const;
  /// The words of the comment above the table, where NumPy writes a header.
  Cells comment() const;

 private:
  struct Line {
    LineReader reader;
    /// Its first cell that holds something, and the columns from that to past its last such.
    std::string lead;
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  void measure_lines();
  /// Quickly, if it is a plain line of numbers, as those of large tables are. Says whether it was.
  bool measure_by_ends(Line& line) const;
  /// The columns of the lines from `first` on.
  void find_extent(std::size_t first);
  bool is_title(const Line& line) const;

  std::vector<Line> lines_;
  std::optional<LineReader> comment_;
  char separator_ = ',';
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

}  // namespace ladders
