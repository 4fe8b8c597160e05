#include "ladders/draw/heatmap.hpp"

#include <algorithm>
#include <span>

#include "ladders/base/words.hpp"
#include "ladders/text/wording.hpp"

namespace ladders {
namespace {

/// The size at which a user's picture is shown: its own, unless that is very small or large.
double backdrop_scale(const Bitmap& bitmap) {
  const double longer = std::max(bitmap.width, bitmap.height);
  return std::clamp(longer, 500.0, 1000.0) / longer;
}

/// Where a box within `from` lies when that is stretched to `to`.
Box mapped(const Box& box, const Box& from, const Box& to) {
  const Point corner = to.at((box.x - from.x) / from.width, (box.y - from.y) / from.height);
  return {corner.x, corner.y, box.width * to.width / from.width,
          box.height * to.height / from.height};
}

}  // namespace

HeatFrame::HeatFrame(const BoardLayout& layout, const Position& position)
    : turn(position.turn),
      off_board(position.waiting.value() + position.squares.front().probability.value()),
      finished(position.squares.back().probability.value()) {
  for (const auto& row : std::span(position.squares).subspan(1)) {
    const std::size_t cell = layout.cell_of(row.square);
    chances.resize(std::max(chances.size(), cell + 1));
    chances[cell] += row.probability.value();
  }
}

std::string HeatFrame::title() const {
  return fmt::format("Where the piece is after {}", counted(turn, "turn"));
}
std::string HeatFrame::caption() const {
  return fmt::format("Finished: {}. Off the board: {}.", percent(finished), percent(off_board));
}

Picture draw_heatmap(const std::string& caption, const BoardLayout& natural_layout,
                     const std::vector<BoardLayout::Cell>& cells, const HeatFrame& frame,
                     const ColorBar& bar, const std::optional<Backdrop>& backdrop) {
  BoardLayout layout = natural_layout;
  const Box pixels =
      backdrop ? Box{0, 0, 1.0 * backdrop->bitmap->width, 1.0 * backdrop->bitmap->height} : Box{};
  if (backdrop)
    layout.move_to({0, 0, pixels.width * backdrop_scale(*backdrop->bitmap),
                    pixels.height * backdrop_scale(*backdrop->bitmap)});
  Picture picture(layout.medium(), layout.picture_width(),
                  {frame.title(), caption, layout.remark()});
  layout.place_in(picture);
  if (backdrop) {
    picture.add(Photo{layout.box(), backdrop->bitmap});
    layout.move_to(mapped(backdrop->grid, pixels, layout.box()));
  }

  const bool has_numbers = layout.has_numbers() && !backdrop;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (cells[index].squares == 0) continue;
    const Paint paint{bar.color(bar.level(frame.chances[index])),
                      has_numbers ? std::optional(colors::white) : std::nullopt};
    picture.add(Rectangle{mapped(cells[index].box, natural_layout.box(), layout.box()), paint,
                          fmt::format("square-{}", cells[index].first)});
  }
  for (Square square = 1; has_numbers && square <= std::ssize(cells); ++square) {
    Label number = layout.number(square);
    number.place = layout.square_box(square).at(0.5, 0.5);
    number.anchor = Anchor::middle;
    number.color = ColorBar::ink(bar.level(frame.chances[square - 1]));
    picture.add(std::move(number));
  }
  if (picture.medium == Medium::file) {
    picture.take_room(6);
    picture.add_paragraph(frame.caption(), {.id = "caption"});
  }
  bar.add_to(picture, "Probability");
  return picture;
}

}  // namespace ladders
