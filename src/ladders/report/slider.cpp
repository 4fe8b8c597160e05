#include <sstream>

#include "ladders/base/words.hpp"
#include "ladders/draw/svg.hpp"
#include "ladders/output/writers.hpp"
#include "ladders/report/story.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {
namespace {

/// What the page says of each cell, apart from its probability.
List describe_cells(const Story& story, const BoardLayout& layout,
                    const std::vector<BoardLayout::Cell>& cells) {
  std::vector<Number> visits(cells.size());
  std::vector<const SquareFigures*> first_state(cells.size());
  for (const SquareFigures& row : *story.exact.squares) {
    if (row.square < 1) continue;
    const std::size_t cell = layout.cell_of(row.square);
    visits[cell] =
        first_state[cell] == nullptr ? row.visits : visits[cell].value() + row.visits.value();
    if (first_state[cell] == nullptr) first_state[cell] = &row;
  }
  List described;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const Square first = cells[cell].first;
    std::string facts = "No piece rests here.";
    if (first_state[cell] != nullptr)
      facts = fmt::format("Visits in a game: {}. Turns left from here: {}.",
                          decimal(visits[cell], 4), decimal(first_state[cell]->remaining, 4));
    described.emplace_back(List{first,
                                layout.is_binned()
                                    ? fmt::format("{} squares, from {}", cells[cell].squares, first)
                                    : fmt::format("Square {}", first),
                                facts});
  }
  return described;
}

}  // namespace

std::string slider_html(const Story& story) {
  const BoardLayout layout(story.game);
  const auto cells = layout.cells();
  const ColorBar bar;
  List palette;
  for (int level = 0; level <= ColorBar::top_level; ++level)
    palette.emplace_back(List{hex_color(bar.color(level)), hex_color(ColorBar::ink(level))});
  const auto describe_frame = [&](const HeatFrame& frame) {
    return Object{
        {"turn", frame.turn},
        {"title", frame.title()},
        {"caption", frame.caption()},
        {"levels", sequence_of(frame.chances, [&](double chance) { return bar.level(chance); })},
        {"chances", sequence_of(frame.chances, [](double chance) { return percent(chance, 3); })}};
  };
  // Only numbers and the project's own words go in here, so nothing can end the script element.
  std::ostringstream data;
  write_json(data, Object{{"palette", palette},
                          {"cells", describe_cells(story, layout, cells)},
                          {"frames", sequence_of(story.frames, describe_frame)}});

  const std::size_t first = std::min<std::size_t>(7, story.frames.size() - 1);
  return fmt::format(
      R"(<div class="controls">
<button id="play" type="button">Play</button>
<label for="turn">Turn <output id="turn-number" for="turn">{}</output></label>
<input id="turn" type="range" min="0" max="{}" value="{}" autocomplete="off">
</div>
<figure class="board">{}</figure>
<p id="readout" aria-live="polite">Point at a square, or tab to the board and use the arrow keys.</p>
<script id="slider-data" type="application/json">{}</script>
)",
      story.frames[first].turn, story.frames.size() - 1, first,
      inline_svg(draw_heatmap(story.game, layout, cells, story.frames[first], bar), "heatmap"),
      data.str());
}

}  // namespace ladders
