#pragma once

#include "ladders/files/chains/table_outline.hpp"

namespace ladders {

/// A dense table's lines, without its comments and its titles.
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
    std::string lead;
    /// Its cells, as far as the last that holds something.
    std::size_t width = 0;
  };

  /// The columns of the lines from `first` on.
  std::size_t width_from(std::size_t first) const;
  bool is_title(const Line& line, std::size_t width) const;

  std::vector<Line> lines_;
  std::optional<LineReader> comment_;
  char separator_ = ',';
  std::size_t width_ = 0;
};

}  // namespace ladders
