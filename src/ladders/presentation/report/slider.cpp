#include <algorithm>
#include <cmath>
#include <sstream>

#include "ladders/presentation/data/writers.hpp"
#include "ladders/presentation/pictures/svg.hpp"
#include "ladders/presentation/report/sections.hpp"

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

/// A cell is a block of the board, so its squares are seldom consecutive.
std::string cell_name(const BoardLayout& layout, const BoardLayout::Cell& cell) {
  constexpr int most_listed = 16;
  if (cell.squares <= 1) return fmt::format("Square {}", cell.first);
  if (cell.squares > most_listed)
    return fmt::format("A block of {} squares, the lowest {} and the highest {}",
                       grouped(cell.squares), cell.first, cell.last);
  std::vector<Square> squares;
  for (Square square = cell.first; square <= cell.last; ++square) {
    if (layout.cell_of(square) == layout.cell_of(cell.first)) squares.push_back(square);
  }
  return capitalized(squares_phrase(squares));
}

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

List describe_cells(const ReportContents& contents, const Heatmap& map) {
  const auto& cells = map.cells;
  std::vector<CellFigures> figures(cells.size());
  for (std::size_t i = 0; i < contents.exact.squares->size(); ++i) {
    const SquareFigures& row = (*contents.exact.squares)[i];
    if (row.square >= 1 && row.square < contents.game().squares)
      figures[map.layout.cell_of(row.square)].add(row, contents.turns_left_if_finished[i]);
  }
  List described;
  for (std::size_t i = 0; i < cells.size(); ++i)
    described.emplace_back(List{cells[i].first, cell_name(map.layout, cells[i]),
                                cell_facts(contents.game(), cells[i], figures[i])});
  return described;
}

/// Only numbers and the project's own words go in here, so nothing can end the script element.
std::string slider_data(const ReportContents& contents, const Heatmap& map) {
  const ColorBar& bar = map.bar;
  List palette;
  for (int level = 0; level <= ColorBar::top_level; ++level)
    palette.emplace_back(List{hex_color(bar.color(level)), hex_color(ColorBar::ink(level))});
  const auto describe_frame = [&](const HeatFrame& frame) {
    return Object{
        {"turn", grouped(frame.turn)},
        {"title", frame.title()},
        {"caption", frame.caption()},
        {"levels", sequence_of(frame.chances, [&](double chance) { return bar.level(chance); })},
        {"chances", sequence_of(frame.chances, [](double chance) { return percent(chance, 3); })}};
  };
  std::ostringstream data;
  write_json(data, Object{{"palette", palette},
                          {"cells", describe_cells(contents, map)},
                          {"frames", sequence_of(contents.frames, describe_frame)}});
  return data.str();
}

std::string reach_sentence(const ReportContents& contents) {
  const HeatFrame& last = contents.frames.back();
  const std::int64_t stride = contents.frames.at(1).turn;
  return fmt::format(
      "The slider stops at turn {}{}, when {} of games are over.{}", grouped(last.turn),
      stride > 1 ? fmt::format(", in steps of {}", grouped(stride)) : "", percent(last.finished),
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
  const std::size_t first = std::min<std::size_t>(7, contents.frames.size() - 1);
  const HeatFrame& frame = contents.frames[first];
  page.markup(fmt::format(R"(<p class="on-screen">{}</p>
<div class="controls on-screen">
<button id="play" type="button">Play</button>
<input id="turn" type="range" min="0" max="{}" value="{}" autocomplete="off">
<label for="turn">Turn <output id="turn-number" for="turn">{}</output></label>
</div>
<div class="explorer">
)",
                          reach_sentence(contents), contents.frames.size() - 1, first,
                          grouped(frame.turn)));
  page.figure(map.draw(frame), "heatmap");
  page.markup(fmt::format(R"(<div>
<p id="heatmap-caption">{}</p>
<p id="readout" class="on-screen" aria-live="polite">Tap, click or point at a square, or tab to the board and use the arrow keys, Home and End.</p>
<p id="pin-note" class="aside on-screen" hidden>This square is pinned. To let it go, tap it again or press Escape.</p>
<p class="aside on-screen">Visits are the turns that begin on a square. They and the turns left are means.</p>
</div>
</div>
<script id="slider-data" type="application/json">{}</script>
)",
                          frame.caption(), slider_data(contents, map)));
}

}  // namespace ladders
