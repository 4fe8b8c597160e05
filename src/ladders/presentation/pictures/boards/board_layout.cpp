#include "ladders/presentation/pictures/boards/board_layout.hpp"

#include <algorithm>
#include <cmath>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

constexpr int most_cells_along = 50;

bool can_be_numbered(const Game& game) {
  const Grid grid(game);
  return !grid.is_zigzag() || (game.squares <= limits::numbered_squares &&
                               std::max(grid.columns, grid.rows) <= limits::numbered_side);
}

}  // namespace

BoardLayout::BoardLayout(const Game& game, Medium medium)
    : BoardLayout(game, medium, can_be_numbered(game)) {}

BoardLayout BoardLayout::at_a_glance(const Game& game, Medium medium) {
  const BoardLayout numbered(game, medium);
  const bool fits = medium == Medium::file ||
                    (!numbered.grid_.is_zigzag() && numbered.grid_.shape != BoardShape::ring) ||
                    numbered.picture_width() <= 1.5 * phone_width;
  return fits ? numbered : BoardLayout(game, medium, false);
}

BoardLayout BoardLayout::on_paper(const Game& game, const Box& box, const Box& square_zero) {
  BoardLayout layout(game, Medium::paper, true);
  layout.box_ = box;
  layout.square_zero_ = square_zero;
  return layout;
}

BoardLayout::BoardLayout(const Game& game, Medium medium, bool has_numbers)
    : medium_(medium),
      grid_(game),
      is_ring_(is_ring(game)),
      has_numbers_(has_numbers),
      bin_columns_(has_numbers_ ? 1 : (grid_.columns + most_cells_along - 1) / most_cells_along),
      bin_rows_(has_numbers_ ? 1 : (grid_.rows + most_cells_along - 1) / most_cells_along) {
  // Sizes are in pixels of the SVG. Squares are as large as fit the room, which may be a fifth
  // taller than it is wide, unless their numbers need more.
  constexpr double thinnest = 120;
  constexpr double largest_square = 120;
  const bool is_file = medium == Medium::file;
  const double room = is_file ? (grid_.holds_square_zero() && !game.captions.empty() ? 990 : 700)
                              : phone_width - 2 * margin_in(medium);
  const double least_numbered_size =
      is_file ? 40 : text_width(std::to_string(grid_.last), least_page_text) + 9;
  const double fitted = std::min({room / grid_.columns, 1.2 * room / grid_.rows, largest_square});
  const double size = has_numbers_ ? std::floor(std::max(fitted, least_numbered_size)) : fitted;
  box_ = {0, 0, size * grid_.columns, size * grid_.rows};
  if (!has_numbers_) box_ = {0, 0, std::max(box_.width, thinnest), std::max(box_.height, thinnest)};
}

double BoardLayout::picture_width() const {
  const double least = medium_ == Medium::file ? 520 : phone_width;
  return std::max(std::round(box_.width) + 2 * margin_in(medium_), least);
}

void BoardLayout::place_in(Picture& picture) {
  box_.x = std::floor((picture.width - box_.width) / 2);
  picture.height = std::ceil(picture.height);
  box_.y = picture.take_room(box_.height);
}

Box BoardLayout::box_at(Grid::Place place) const {
  const double width = box_.width / grid_.columns;
  const double height = box_.height / grid_.rows;
  return {box_.x + place.column * width, box_.y + place.row * height, width, height};
}

Box BoardLayout::square_box(Square square) const {
  if (square < grid_.first && square_zero_ && grid_.is_zigzag()) return *square_zero_;
  return box_at(grid_.place(square, path_));
}

BoardLayout BoardLayout::along_path(std::size_t path) const {
  BoardLayout layout = *this;
  layout.path_ = path;
  return layout;
}

Label BoardLayout::number(Square square, double scale) const {
  double size = 0.25 * std::min(square_size(), square_box(square).shorter_side());
  if (medium_ != Medium::paper)
    size = std::clamp(size, medium_ == Medium::file ? 11 : least_page_text, 22.0);
  // Long numbers have no room to grow.
  if (grid_.last < 1000 && square < 100) size *= scale;
  Label number{.text = std::to_string(square),
               .size = size,
               .color = colors::black,
               .id = fmt::format("number-{}", square)};
  number.place = corners_for(number, square).front();
  return number;
}

std::array<Point, 4> BoardLayout::corners_for(const Label& number, Square square) const {
  const Box box = square_box(square);
  const double left = box.x + 0.3 * number.size;
  const double right = box.right() - 0.3 * number.size - extent_of(number).width;
  const double top = box.y + 0.8 * number.size;
  const double bottom = box.bottom() - 0.8 * number.size;
  return {{{left, top}, {left, bottom}, {right, top}, {right, bottom}}};
}

std::size_t BoardLayout::cell_of(Square square) const {
  if (!is_binned()) return square - grid_.first;
  if (square == grid_.last)
    return static_cast<std::size_t>((grid_.rows + bin_rows_ - 1) / bin_rows_) * bins_across();
  return static_cast<std::size_t>((square - grid_.first) / grid_.columns / bin_rows_) *
             bins_across() +
         grid_.column_of(square) / bin_columns_;
}

std::vector<BoardLayout::Cell> BoardLayout::cells() const {
  std::vector<Cell> all;
  for (Square square = grid_.first; square <= grid_.last; ++square) {
    all.resize(std::max(all.size(), cell_of(square) + 1));
    Cell& cell = all[cell_of(square)];
    const Box box = square_box(square);
    if (cell.squares == 0) {
      cell.first = square;
      cell.box = box;
    }
    ++cell.squares;
    cell.last = square;
    const Point corner{std::min(cell.box.x, box.x), std::min(cell.box.y, box.y)};
    cell.box = {corner.x, corner.y, std::max(cell.box.right(), box.right()) - corner.x,
                std::max(cell.box.bottom(), box.bottom()) - corner.y};
  }
  if (is_binned()) all.back().box = finish_cell_box();
  return all;
}

Box BoardLayout::finish_cell_box() const {
  const Box square = square_box(grid_.last);
  const double width = square.width * std::max(bin_columns_ / 2.0, 1.0);
  const double height = square.height * std::max(bin_rows_ / 2.0, 1.0);
  return {std::min(square.x, box_.right() - width), square.y, width, height};
}

std::string BoardLayout::remark() const {
  if (has_numbers_) return {};
  if (!grid_.is_zigzag()) return "The squares run clockwise from the bottom right.";
  const std::string order = fmt::format("Square {} is at the bottom left, in rows of {}.",
                                        grid_.first, grouped(grid_.columns));
  return is_binned()
             ? fmt::format("{} Each cell holds {} by {} squares, and the {} has its own.", order,
                           grouped(bin_columns_), grouped(bin_rows_), is_ring_ ? "last" : "finish")
             : order;
}

}  // namespace ladders
