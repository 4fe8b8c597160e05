#pragma once

#include <string>
#include <vector>

#include "ladders/files/text/text_file.hpp"

namespace ladders {

using Cells = std::vector<std::string>;

/// What separates the cells of this line: a tab, `;`, `,`, `|` or else a space, for any run of
/// them.
char separator_of(std::string_view line);

/// Splits the current line into trimmed, unquoted cells, without the empty ones at its end. Gives
/// the number of cells with those.
std::size_t split_cells(const LineReader& line, char separator, Cells& cells);
Cells cells_of(const LineReader& line);
/// The same for a line that may be a header, which NumPy writes as a comment.
Cells header_cells(const LineReader& line);

/// Whether it is a number such as `38`, `0,25`, `1/3` or `25%`.
bool is_number(std::string_view cell);
inline bool is_word(const std::string& cell) { return !cell.empty() && !is_number(cell); }

}  // namespace ladders
