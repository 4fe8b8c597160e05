#include <algorithm>
#include <cmath>

#include "ladders/presentation/report/sections.hpp"
#include "ladders/presentation/report/slider.hpp"

namespace ladders {
namespace {

/// The figures of those squares of a cell on which a turn can begin.
struct CellFigures {
  Number visits;
  /// Of the turns left in games that finish.
  const Number* fewest = nullptr;
  const Number* most = nullptr;
  bool may_never_finish = false;

  void add(const SquareFigures& row, const Number& turns_left) {
    const double sum = visits.value() + row.visits.value();
    visits = std::isnan(sum) ? sum_beyond_range(visits, row.visits) : sum;
    may_never_finish = may_never_finish || std::isinf(row.remaining.value());
    if (std::isinf(turns_left.value())) return;
    if (fewest == nullptr || magnitude(turns_left) < magnitude(*fewest)) fewest = &turns_left;
    if (most == nullptr || magnitude(turns_left) > magnitude(*most)) most = &turns_left;
  }

  static Number sum_beyond_range(const Number& a, const Number& b) {
    const double high = std::max(magnitude(a), magnitude(b));
    if (std::isinf(high)) return high;
    return Number::beyond_range(
        high + std::log10(1 + std::pow(10, std::min(magnitude(a), magnitude(b)) - high)));
  }
};

std::string turns_left_fact(const CellFigures& figures) {
  if (figures.most == nullptr) return "No game from here is ever finished.";
  const std::string fewest = grouped_decimal(*figures.fewest, 4);
  const std::string most = grouped_decimal(*figures.most, 4);
  return fmt::format(
      "Turns left from here{}: {}.", figures.may_never_finish ? ", in the games that finish" : "",
      fewest == most ? most : fmt::format("depending on the square, {} to {}", fewest, most));
}

std::string resting_facts(const BoardLayout::Cell& cell, const CellFigures& figures) {
  return fmt::format("Visits in a game: {}{}. {}", grouped_decimal(figures.visits, 4),
                     std::isinf(figures.visits.value()) ? ", as a piece can be trapped here"
                     : cell.squares > 1                 ? " in all"
                                                        : "",
                     turns_left_fact(figures));
}

/// What the page says of a cell, apart from its probability.
std::string cell_facts(const Game& game, const BoardLayout::Cell& cell,
                       const CellFigures& figures) {
  if (cell.first == game.squares)
    return "This is the finish, so that is the share of games that are over. No turn begins here.";
  if (figures.most != nullptr || figures.may_never_finish) return resting_facts(cell, figures);
  if (cell.squares != 1)
    return game.effects.empty() ? "No piece rests here, as a jump begins on each square."
                                : "No piece rests here, as each square sends it on.";
  if (game.effects.contains(cell.first))
    return "No piece rests here, as the square's effect sends it on.";
  return fmt::format("No piece rests here, as it takes the {}.",
                     jump_name(*std::ranges::lower_bound(game.jumps, cell.first, {}, &Jump::from)));
}

std::vector<std::string> facts_of_cells(const ReportContents& contents, const Heatmap& map) {
  std::vector<CellFigures> figures(map.cells.size());
  for (std::size_t i = 0; i < contents.exact.squares->size(); ++i) {
    const SquareFigures& row = (*contents.exact.squares)[i];
    if (row.square >= 1 && row.square < contents.game().squares)
      figures[map.layout.cell_of(row.square)].add(row, contents.turns_left_if_finished[i]);
  }
  std::vector<std::string> facts(figures.size());
  for (std::size_t i = 0; i < facts.size(); ++i)
    facts[i] = cell_facts(contents.game(), map.cells[i], figures[i]);
  return facts;
}

std::string reach_sentence(const ReportContents& contents) {
  const HeatFrame& last = contents.frames.back();
  const std::int64_t stride = contents.frames.at(1).turn;
  return fmt::format(
      "The slider stops at turn {}{}, when {} of games are over.{}", grouped(last.turn),
      stride > 1 ? fmt::format(", in steps of {}", grouped(stride)) : "", percent(*last.finished),
      contents.frames_are_cut ? " Following the game further would take too long." : "");
}

}  // namespace

void write_turn_by_turn(Article& page, const ReportContents& contents) {
  page.section("turns", "Turn by turn");
  if (contents.frames.empty())
    return page.paragraph(
        contents.is_over_at_once()
            ? "The piece never moves."
            : "This part is left out, as it would take too long for a game of this size.");
  const Heatmap map{contents.game(), frame_layout(contents.game())};
  write_slider(page,
               {map, contents.frames, facts_of_cells(contents, map), reach_sentence(contents),
                "Visits are the turns that begin on a square. They and the turns left are means."});
}

}  // namespace ladders
