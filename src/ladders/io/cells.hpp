#pragma once

#include <string>
#include <vector>

#include "ladders/io/text_file.hpp"

namespace ladders {

using Cells = std::vector<std::string>;

/// What separates the cells of this line: a tab, `;`, `,`, `|` or else a space, for any run of
/// them.
char separator_of(std::string_view line);

/// Splits the current line into trimmed, unquoted cells, without the empty ones at its end.
void split_cells(const LineReader& line, char separator, Cells& cells);
Cells cells_of(const LineReader& line);

}  // namespace ladders
