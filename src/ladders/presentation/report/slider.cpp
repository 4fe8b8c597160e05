#include "ladders/presentation/report/slider.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <sstream>

#include "ladders/presentation/data/writers.hpp"
#include "ladders/presentation/pictures/svg.hpp"

namespace ladders {
namespace {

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

std::string slider_data(const Slider& slider) {
  const Heatmap& map = slider.map;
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
  List cells;
  for (std::size_t i = 0; i < map.cells.size(); ++i)
    cells.emplace_back(
        List{map.cells[i].first, cell_name(map.layout, map.cells[i]), slider.facts[i]});
  std::ostringstream data;
  write_json(data, Object{{"palette", palette},
                          {"cells", cells},
                          {"frames", sequence_of(slider.frames, describe_frame)}});
  // No caption of the user's must end the script element.
  return boost::replace_all_copy(data.str(), "<", "\\u003c");
}

}  // namespace

void write_slider(Article& page, const Slider& slider) {
  const std::size_t first = std::min<std::size_t>(7, slider.frames.size() - 1);
  const HeatFrame& frame = slider.frames[first];
  page.markup(fmt::format(R"(<p class="on-screen">{}</p>
<div class="controls on-screen">
<button id="play" type="button">Play</button>
<input id="turn" type="range" min="0" max="{}" value="{}" autocomplete="off">
<label for="turn">Turn <output id="turn-number" for="turn">{}</output></label>
</div>
<div class="explorer">
)",
                          slider.reach, slider.frames.size() - 1, first, grouped(frame.turn)));
  page.figure(slider.map.draw(frame), "heatmap");
  page.markup(fmt::format(R"(<div>
<p id="heatmap-caption">{}</p>
<p id="readout" class="on-screen" aria-live="polite">Tap, click or point at a square, or tab to the board and use the arrow keys, Home and End.</p>
<p id="pin-note" class="aside on-screen" hidden>This square is pinned. To let it go, tap it again or press Escape.</p>
<p class="aside on-screen">{}</p>
</div>
</div>
<script id="slider-data" type="application/json">{}</script>
)",
                          frame.caption(), slider.key, slider_data(slider)));
}

}  // namespace ladders
