#pragma once

#include <iosfwd>

#include "ladders/analysis.hpp"
#include "ladders/chain_analysis.hpp"
#include "ladders/distribution.hpp"
#include "ladders/presentation/data/value.hpp"

namespace ladders {

/// The tables of a result, as they are set in LaTeX.
struct Slides {
  struct Part {
    std::string title;
    Table table;
    /// Its first column names the rows, and its headings are states and not keys.
    bool is_matrix = false;
  };

  /// What they are about; may be empty.
  std::string caption;
  std::vector<Part> parts;
  /// On the relative error of the figures, if the result has one.
  std::optional<double> error_bound;
};

Slides slides_of(const Analysis& result);
Slides slides_of(const Distribution& result);
Slides slides_of(const Position& result);
Slides slides_of(const TransitionMatrix& result);
Slides slides_of(const ChainAnalysis& result);

/// A file that needs no package, and that is a whole document unless it is read within one. Throws
/// `TooLarge`, before writing anything, if a table is too wide for TeX.
void write_latex(std::ostream& out, const Slides& slides, std::optional<int> digits);

/// Any text, in commands that every LaTeX engine can set in its default font.
std::string latex_text(std::string_view text);

}  // namespace ladders
