#include "ladders/presentation/data/latex.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ostream>

#include "ladders/base/numbers/scalar.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/presentation/wording/figure_writer.hpp"

namespace ladders {
namespace {

/// A table cannot break across pages, so a long one is several of this many rows.
constexpr std::size_t rows_on_a_page = 36;

/// Widths are in points, and a little more than TeX's.
struct LatexCell {
  std::string text;
  double width = 0;
};

LatexCell plain_cell(std::string text) {
  const auto width = 5.5 * static_cast<double>(text.size());
  return {std::move(text), width};
}

LatexCell text_cell(std::string_view text) {
  std::string written = latex_text(text);
  const auto width = 6.5 * static_cast<double>(written.size());
  return {std::move(written), width};
}

LatexCell fraction_cell(const Rational& value) {
  if (is_whole(value)) return plain_cell(value.to_string());
  const std::string above = value.numerator().to_string();
  const std::string below = value.denominator().to_string();
  return {fmt::format("$\\frac{{{}}}{{{}}}$", above, below),
          4 + 4.0 * static_cast<double>(std::max(above.size(), below.size()))};
}

LatexCell number_cell(const Number& number, FigureWriter& figures) {
  if (number.exact() != nullptr) return fraction_cell(*number.exact());
  if (std::isinf(number.value())) return {"$\\infty$", 12};
  if (std::isnan(number.value()) && !number.log10_beyond_range()) return {};
  LatexCell cell = plain_cell(figures.decimal(number));
  // It may begin with a word.
  const std::size_t first = cell.text.rfind(' ') + 1;
  if (const auto mark = cell.text.find('e', first); mark != std::string::npos) {
    cell.text =
        fmt::format("{}${} \\times 10^{{{}}}$", cell.text.substr(0, first),
                    cell.text.substr(first, mark - first), std::stoll(cell.text.substr(mark + 1)));
    cell.width += 12;
  }
  return cell;
}

LatexCell latex_cell(const Value& value, FigureWriter& figures) {
  const auto list_cell = [&](const Sequence& items) {
    LatexCell cell;
    for (std::size_t i = 0; i < items.size; ++i) {
      const LatexCell item = latex_cell(items.item(i), figures);
      cell.text += (i == 0 ? "" : ", ") + item.text;
      cell.width += item.width + 7;
    }
    return cell;
  };
  return std::visit(
      Overloaded{[](const auto&) { return LatexCell{}; },
                 [](Waiting) { return plain_cell("waiting"); },
                 [](bool truth) { return plain_cell(truth ? "yes" : "no"); },
                 [](std::int64_t count) { return plain_cell(std::to_string(count)); },
                 [](std::uint64_t count) { return plain_cell(std::to_string(count)); },
                 [&](const Number& number) { return number_cell(number, figures); },
                 [](const std::string& text) { return text_cell(text); }, list_cell},
      value.data);
}

class LatexTable {
 public:
  LatexTable(const Slides::Part& part, FigureWriter& figures) : part_(part), figures_(figures) {}

  double width() const {
    constexpr double gap = 12;
    std::vector<double> widths(part_.table.columns.size());
    for (std::size_t line = 0; line <= part_.table.size; ++line) {
      const auto cells = line == 0 ? heading() : row(line - 1);
      for (std::size_t i = 0; i < widths.size(); ++i)
        widths[i] = std::max(widths[i], cells[i].width + gap);
    }
    return std::reduce(widths.begin(), widths.end());
  }

  void write(std::ostream& out) const {
    const std::size_t size = part_.table.size;
    for (std::size_t first = 0; first == 0 || first < size; first += rows_on_a_page) {
      out << "\n\\begin{center}\n\\renewcommand{\\arraystretch}{1.4}\n";
      if (first == 0)
        out << "\\textbf{" << latex_text(part_.title) << "}\\par\\nopagebreak\\smallskip\n";
      out << fmt::format("\\begin{{tabular}}{{r{}{}}}\n", part_.is_matrix ? "|" : "",
                         std::string(part_.table.columns.size() - 1, 'r'));
      write_line(out, heading());
      out << "\\hline\n";
      for (std::size_t i = first; i < std::min(first + rows_on_a_page, size); ++i)
        write_line(out, row(i));
      out << "\\end{tabular}\n\\end{center}\n";
    }
  }

 private:
  std::vector<LatexCell> heading() const {
    std::vector<LatexCell> cells;
    for (std::string name : part_.table.columns) {
      if (!part_.is_matrix) std::ranges::replace(name, '_', ' ');
      cells.push_back(text_cell(name));
    }
    return cells;
  }

  std::vector<LatexCell> row(std::size_t index) const {
    std::vector<LatexCell> cells;
    for (const Value& value : part_.table.row(index)) cells.push_back(latex_cell(value, figures_));
    cells.resize(part_.table.columns.size());
    return cells;
  }

  static void write_line(std::ostream& out, const std::vector<LatexCell>& cells) {
    for (const LatexCell& cell : cells) out << (&cell == cells.data() ? "" : " & ") << cell.text;
    out << " \\\\\n";
  }

  const Slides::Part& part_;
  FigureWriter& figures_;
};

}  // namespace

void write_latex(std::ostream& out, const Slides& slides, std::optional<int> digits) {
  // In points. TeX has no length over 16,383.
  constexpr double widest = 16'000;
  constexpr double margin = 57;
  constexpr double a4_width = 598;
  FigureWriter figures(digits);
  if (slides.error_bound) figures.set_bound(*slides.error_bound);
  double paper = a4_width;
  for (const Slides::Part& part : slides.parts)
    paper = std::max(paper, LatexTable(part, figures).width() + 2 * margin);
  if (paper > widest)
    fail<TooLarge>(
        "`format=latex`: the table would be over 5 metres wide, which TeX cannot set; ask for a "
        "smaller one, leave out any `fractions`, or use `format=csv`");
  // LaTeX makes \@nodocument do nothing once a document has begun.
  out << fmt::format(R"(% Compile this file by itself, or \input it into your own document.
\expandafter\ifx\csname @nodocument\endcsname\relax\else
  \documentclass{{article}}
  \usepackage[paperwidth={:.0f}pt, paperheight=845pt, margin={}pt]{{geometry}}
  \def\laddersend{{\end{{document}}}}
  \begin{{document}}
\fi
)",
                     paper, margin);
  if (!slides.caption.empty()) out << "\n\\noindent " << latex_text(slides.caption) << '\n';
  for (const Slides::Part& part : slides.parts) LatexTable(part, figures).write(out);
  out << "\n\\csname laddersend\\endcsname\n";
}

}  // namespace ladders
