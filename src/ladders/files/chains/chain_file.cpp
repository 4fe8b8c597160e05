#include "ladders/files/chains/chain_file.hpp"

#include <array>

#include "ladders/base/words/words.hpp"
#include "ladders/files/chains/sequences.hpp"
#include "ladders/files/text/cells.hpp"
#include "ladders/files/text/documents.hpp"

namespace ladders {
namespace {

ChainFormat format_of(LineReader lines, ChainFormat hint) {
  if (!lines.next())
    fail("{}: there is nothing in it; give a square matrix, or a list of transitions",
         lines.name());
  const std::string first = lowercase(lines.text().substr(0, 40));
  if (first.starts_with("%%matrixmarket")) return ChainFormat::mtx;
  return first == "dtmc" || first == "ctmc" || first == "mdp" || first.starts_with("# transitions")
             ? ChainFormat::tra
             : hint;
}

/// A matrix in brackets, as JSON, Python and MATLAB write one, with a line for each row; nothing if
/// the text is not one.
std::optional<std::string> rows_in_brackets(std::string_view text, std::string_view name) {
  const auto close = text.find_last_not_of("); \t\r\n");
  if (close == std::string_view::npos || (text[close] != ']' && text[close] != '}'))
    return std::nullopt;
  const auto open = std::min(find_either(text, '[', '{'), close);
  // It may have a name, or be the argument of a call.
  const std::string_view before = trim(text.substr(0, open));
  if (!before.empty() && !before.ends_with('=') && !before.ends_with('(')) return std::nullopt;
  std::string rows;
  int depth = 0;
  for (const char c : text.substr(open, close - open)) {
    const bool opens = c == '[' || c == '{';
    const bool closes = c == ']' || c == '}';
    depth += opens ? 1 : closes ? -1 : 0;
    if (depth > 2)
      fail(
          "{}: this has several matrices, as a decision process has one for each action, and that "
          "is not supported; keep one",
          name);
    const bool is_break = c == '\n' || c == '\r';
    if (closes || c == ';' || (is_break && depth == 1)) {
      if (!rows.empty() && !rows.ends_with('\n')) rows += '\n';
    } else if (opens || is_break || c == ',' || c == ' ' || c == '\t') {
      if (!rows.empty() && !rows.ends_with('\n')) rows += ' ';
    } else {
      rows += c;
    }
  }
  return rows;
}

bool is_json_object(std::string_view text) {
  const std::string_view whole = trim(text);
  return whole.starts_with('{') && trim(whole.substr(1)).starts_with('"');
}

constexpr std::string_view sheet_separators = ",;\t";

/// The empty columns before a table that a spreadsheet saved. A title may stand in them.
std::size_t margin_of(LineReader lines) {
  std::optional<std::size_t> margin;
  std::size_t width = 0;
  while (margin != 0 && lines.next()) {
    const auto cells = split(lines.text(), sheet_separators);
    const bool is_title = !margin && cells.size() == 1 && !is_number(cells.front());
    if (is_title || lines.text().starts_with("# ")) continue;
    const std::size_t empty = lines.raw().find_first_not_of(sheet_separators);
    margin = std::min(margin.value_or(empty), empty);
    width = std::max(width, cells.size());
  }
  // One column by itself is no table, so the empty cells beside it are entries.
  return width > 1 ? margin.value_or(0) : 0;
}

std::string without_margin(std::string_view text, std::size_t margin) {
  std::string rest;
  std::size_t column = 0;
  for (const char c : text) {
    if (column++ < margin && sheet_separators.find(c) != std::string_view::npos) continue;
    rest += c;
    column = c == '\n' || c == '\r' ? 0 : margin;
  }
  return rest;
}

ChainDraft parse_table(std::string_view text, const std::string& name,
                       const MatrixReading& reading) {
  if (const auto rows = rows_in_brackets(text, name))
    return parse_dense_table(LineReader(*rows, name, "row"), reading);
  const std::size_t margin = margin_of({text, name});
  const std::string narrowed = margin > 0 ? without_margin(text, margin) : "";
  const LineReader lines(margin > 0 ? narrowed : text, name);
  if (auto edges = parse_edge_list(lines, reading)) return std::move(*edges);
  return parse_dense_table(lines, reading);
}

/// Says so if a file that could not be read is in a form that other tools write.
void refuse_other_forms(std::string_view text, const std::string& name) {
  constexpr auto forms = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"@type:", "Storm's DRN format"},
       {"\\begin{", "LaTeX"},
       {"\\\\\n", "LaTeX"},
       {"\\\\\r", "LaTeX"},
       {"[,1]", "a matrix as R prints it"},
       {"[1,]", "a matrix as R prints it"},
       {"\":", "JSON with something around it"},
       {"endmodule", "a model in PRISM's language"}});
  constexpr std::size_t looked_at = 4096;
  for (const auto& [mark, form] : forms) {
    if (text.substr(0, looked_at).find(mark) != std::string_view::npos) refuse_form(name, form);
  }
  if (trim(text).ends_with(')') && text.find('(') < text.find('\n') &&
      text.find('[') == std::string_view::npos)
    fail("{}: rows in round brackets are not read; keep only the numbers, with a line for each row",
         name);
}

}  // namespace

void refuse_form(std::string_view place, std::string_view form) {
  fail(
      "{}: this looks like {}, and that form is not read; use a table such as CSV, rows in "
      "brackets, a JSON object of objects, an edge list, "
      "Matrix Market, or a .tra file with one transition a line",
      place, form);
}

MarkovChain parse_chain(std::string_view bytes, const std::string& name, ChainFormat hint,
                        const MatrixReading& reading, const Context& context,
                        std::optional<LineReader> labels) {
  const std::string_view text = as_text(bytes, name);
  const LineReader lines(text, name);
  if (reading.sequences) return parse_sequences(lines, reading, context);
  const ChainFormat format = format_of(lines, hint);
  const bool is_nested = is_json_object(text);
  if ((format != ChainFormat::table || is_nested) && (reading.labels || reading.decimal_mark))
    fail("{} is for a table, and {} is none; leave it out",
         mention(reading.labels ? "labels" : "decimal_mark"), name);
  ChainDraft draft = [&] {
    if (is_nested) return draft_of_nested(parse_json(text, name), name);
    try {
      return format == ChainFormat::mtx   ? parse_matrix_market(lines)
             : format == ChainFormat::tra ? parse_transitions(lines)
                                          : parse_table(text, name, reading);
    } catch (const InputError&) {
      refuse_other_forms(text, name);
      throw;
    }
  }();
  if (labels) parse_label_file(*labels, draft);
  draft.name = name;
  return std::move(draft).finish(reading, context);
}

}  // namespace ladders
