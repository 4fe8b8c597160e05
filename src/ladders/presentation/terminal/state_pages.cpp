#include <algorithm>

#include "ladders/presentation/terminal/page.hpp"

#include "ladders/presentation/terminal/ring_pages.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

void print_entries(Page& page, const TransitionMatrix& result, double error) {
  const Row columns{"From square", "(state)", "To square", "(state)",
                    result.fundamental ? "Turns" : "Probability"};
  page.table({columns, "rrrrr", longest_main_table}, result.entries.size(), [&](std::size_t i) {
    const auto& entry = result.entries[i];
    const bool repeats = i > 0 && result.entries[i - 1].from_state == entry.from_state;
    return Row{repeats ? "" : state_name(result.states[entry.from_state]),
               repeats ? "" : std::to_string(entry.from_state),
               state_name(result.states[entry.to_state]), std::to_string(entry.to_state),
               page.figure(entry.value, proven_digits(entry.value, error, 8))};
  });
}

std::string matrix_sentence(const TransitionMatrix& result) {
  return fmt::format(
      "The {} has {} that {} not 0, in {}.",
      result.fundamental ? "fundamental matrix" : "matrix for " + counted(result.power, "turn"),
      grouped(std::ssize(result.entries)) + (result.entries.size() == 1 ? " entry" : " entries"),
      result.entries.size() == 1 ? "is" : "are", counted(std::ssize(result.rows), "row"));
}

}  // namespace

template <>
void print(Page& page, const Position& result) {
  page.answer(result);
  page.introduce(result.game, result.at);
  page.heading(
      fmt::format("Where the piece is after {}, in percent", counted(result.turn, "turn")));
  const bool has_grid = page.grid(result.game, [&](Square square, std::size_t path) {
    if (path > 0) return std::string();
    const Number& chance = result.squares[square].probability;
    return !is_positive(chance)        ? "·"
           : chance.value() >= 0.00005 ? fmt::format("{:.2f}", 100 * chance.value())
                                       : "<0.01";
  });
  for (const Position::Row& row : result.squares) {
    if (is_positive(row.in_jail))
      page.paragraph(
          fmt::format("Square {} includes {} in jail.", row.square, page.chance(row.in_jail)));
  }
  if (is_ring(result.game)) return print_beside_long_run(page, result);
  // The grid has the same figures, but neither fractions nor a piece that waits.
  if (has_grid && !page.shows_all() && !is_positive(result.waiting) &&
      result.waiting.exact() == nullptr && !page.has_chosen_digits())
    return page.leave_out();
  std::vector<Position::Row> rows;
  if (is_positive(result.waiting)) rows.push_back({waiting_square, 0, result.waiting});
  std::ranges::copy_if(result.squares, std::back_inserter(rows),
                       [](const Position::Row& row) { return is_positive(row.probability); });
  page.table({.columns = {"Square", "Probability"},
              .alignment = "rr",
              .longest = longest_main_table,
              .side_by_side = true},
             rows, [&](const Position::Row& row) {
               return Row{square_name(row.square), page.figure(row.probability)};
             });
}

template <>
void print(Page& page, const TransitionMatrix& result) {
  page.paragraph(matrix_sentence(result));
  page.introduce(result.game);
  const double error = result.fundamental ? result.fundamental->error_bound : 0;
  if (result.fundamental) page.figures().set_bound(error);
  page.heading(matrix_title(result));
  if (result.rows.empty()) return page.paragraph("It is empty, as no square is transient.");
  if (page.matrix(view_of(result))) {
    page.paragraph(result.fundamental
                       ? "A row is the square on which the piece is now. It sums to the turns left."
                       : "A row is the square before, and a column the square after.");
  } else {
    print_entries(page, result, error);
  }
  page.state_bound("Entries, as a share of their size, are", error);
  std::vector<Square> passed;
  for (Square square = 0; square <= last_square(result.game); ++square) {
    if (result.states[result.square_to_state[square]].square != square) passed.push_back(square);
  }
  if (passed.empty()) return;
  page.heading("Squares on which no piece rests, and the state that they lead to");
  page.table(
      {.columns = {"Square", "To square", "(state)"}, .alignment = "rrr", .side_by_side = true},
      passed, [&](Square square) {
        const std::int32_t state = result.square_to_state[square];
        return Row{std::to_string(square), state_name(result.states[state]), std::to_string(state)};
      });
}

}  // namespace ladders
