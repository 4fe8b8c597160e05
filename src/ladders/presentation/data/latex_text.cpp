#include <cctype>
#include <map>

#include "ladders/base/words/unicode.hpp"
#include "ladders/base/words/words.hpp"
#include "ladders/presentation/data/latex.hpp"

namespace ladders {
namespace {

/// The characters that do not stand for themselves, or that pdfTeX cannot read.
const std::map<std::string_view, std::string_view>& latex_symbols() {
  static const std::map<std::string_view, std::string_view> symbols{{"#", "\\#"},
                                                                    {"$", "\\$"},
                                                                    {"%", "\\%"},
                                                                    {"&", "\\&"},
                                                                    {"_", "\\_"},
                                                                    {"{", "\\{"},
                                                                    {"}", "\\}"},
                                                                    {"\\", "\\textbackslash{}"},
                                                                    {"^", "\\textasciicircum{}"},
                                                                    {"~", "\\textasciitilde{}"},
                                                                    {"<", "\\textless{}"},
                                                                    {">", "\\textgreater{}"},
                                                                    {"|", "\\textbar{}"},
                                                                    {"\"", "\\texttt{\\char34}"},
                                                                    {"[", "{[}"},
                                                                    {"*", "{*}"},
                                                                    {"`", "{`}"},
                                                                    {"ß", "\\ss{}"},
                                                                    {"æ", "\\ae{}"},
                                                                    {"Æ", "\\AE{}"},
                                                                    {"ø", "\\o{}"},
                                                                    {"Ø", "\\O{}"},
                                                                    {"œ", "\\oe{}"},
                                                                    {"ł", "\\l{}"},
                                                                    {"Ł", "\\L{}"},
                                                                    {"ı", "\\i{}"},
                                                                    {"–", "--"},
                                                                    {"—", "---"},
                                                                    {"’", "'"},
                                                                    {"…", "\\ldots{}"},
                                                                    {"→", "$\\rightarrow$"},
                                                                    {"∞", "$\\infty$"},
                                                                    {"α", "$\\alpha$"},
                                                                    {"β", "$\\beta$"},
                                                                    {"γ", "$\\gamma$"},
                                                                    {"δ", "$\\delta$"},
                                                                    {"ε", "$\\epsilon$"},
                                                                    {"θ", "$\\theta$"},
                                                                    {"λ", "$\\lambda$"},
                                                                    {"μ", "$\\mu$"},
                                                                    {"π", "$\\pi$"},
                                                                    {"σ", "$\\sigma$"},
                                                                    {"ω", "$\\omega$"},
                                                                    {"Δ", "$\\Delta$"},
                                                                    {"Ω", "$\\Omega$"},
                                                                    {"\u200e", ""}};
  return symbols;
}

/// A Latin letter with an accent; or else its code points, as in `U+86C7`.
std::string latex_letter(std::string_view grapheme) {
  static const std::map<int, char> accents{{0x300, '`'}, {0x301, '\''}, {0x302, '^'}, {0x303, '~'},
                                           {0x304, '='}, {0x306, 'u'},  {0x307, '.'}, {0x308, '"'},
                                           {0x30a, 'r'}, {0x30b, 'H'},  {0x30c, 'v'}, {0x327, 'c'}};
  const auto points = decomposed(grapheme);
  if (points.size() == 2 && points[0] < 0x80 && std::isalpha(points[0]) != 0 &&
      accents.contains(points[1]))
    return fmt::format("\\{}{{{}}}", accents.at(points[1]), static_cast<char>(points[0]));
  return fmt::format("{{[}}U+{:04X}]", fmt::join(points, " "));
}

}  // namespace

std::string latex_text(std::string_view text) {
  const std::string safe = printable(text);
  std::string written;
  for (const std::string_view grapheme : graphemes(safe)) {
    if (const auto symbol = latex_symbols().find(grapheme); symbol != latex_symbols().end()) {
      written += symbol->second;
    } else {
      written += grapheme.size() == 1 ? std::string(grapheme) : latex_letter(grapheme);
    }
  }
  return written;
}

}  // namespace ladders
