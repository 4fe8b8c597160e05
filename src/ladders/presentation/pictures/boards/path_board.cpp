#include "ladders/presentation/pictures/boards/path_board.hpp"

#include <map>

#include "ladders/presentation/pictures/boards/board_picture.hpp"
#include "ladders/presentation/pictures/boards/icons.hpp"
#include "ladders/rules/settings/paths.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

class PathBoard {
 public:
  PathBoard(const BoardLayout& layout, const SpecialMarks& marks, const Palette& palette)
      : layout_(layout),
        grid_(layout.grid()),
        marks_(marks),
        game_(marks.game()),
        palette_(palette),
        size_(layout.square_size()),
        paths_(grid_.path_count()) {
    for (std::size_t path = 0; path < paths_; ++path) {
      last_cells_.push_back(static_cast<Square>(cells_of_path(game_.paths[path]).size()));
      for (Square square = 1; square <= last_cells_.back(); ++square)
        uses_[grid_.place(square, path)].push_back({path, square});
    }
  }

  void add_to(Picture& picture) const {
    for (const auto& [place, uses] : uses_)
      picture.add(Rectangle{layout_.box_at(place),
                            {color_of(place), palette_.accent, 0.02 * size_},
                            fmt::format("cell-{}-{}", place.column, place.row)});
    for (std::size_t path = 0; path < paths_; ++path) add_yard(picture, path);
    for (std::size_t path = 0; path < paths_; ++path) add_line(picture, path);
    for (std::size_t path = 0; path < paths_; ++path) add_marks(picture, path);
    for (std::size_t path = 0; path < paths_; ++path) add_places(picture, path);
  }

 private:
  struct Use {
    std::size_t path;
    Square square;
  };

  Color color_of_path(std::size_t path) const {
    // Red and green are not for the only two.
    return {palette_.seats[(paths_ == 2 ? 3 * path : path) % palette_.seats.size()].rgb};
  }

  /// Whether a cell has room for its number beside the lines and marks.
  bool has_numbers() const { return layout_.medium() != Medium::page || size_ >= 40; }

  /// A seat's colour is on its start, and on the cells that are its alone.
  Color color_of(Grid::Place place) const {
    const auto found = uses_.find(place);
    if (found == uses_.end()) return colors::white;
    const std::vector<Use>& uses = found->second;
    const auto start = std::ranges::find(uses, game_.start, &Use::square);
    if (start != uses.end() && std::ranges::count(uses, game_.start, &Use::square) == 1)
      return paled(color_of_path(start->path), 2);
    return uses.size() == 1 ? paled(color_of_path(uses.front().path), 4) : palette_.squares.front();
  }

  /// Whether no earlier path has the same square on the same cell.
  bool is_first_use(std::size_t path, Square square) const {
    const auto found = uses_.find(grid_.place(square, path));
    return found == uses_.end() || std::ranges::none_of(found->second, [&](Use use) {
             return use.path < path && use.square == square;
           });
  }

  /// Lines that share cells run side by side.
  Point point_on(std::size_t path, Square square) const {
    const double aside =
        0.3 * ((static_cast<double>(path) + 0.5) / static_cast<double>(paths_) - 0.5);
    const auto found = uses_.find(grid_.place(square, path));
    const bool is_shared = found != uses_.end() && found->second.size() > 1;
    return layout_.box_at(grid_.place(square, path))
        .at(0.5 + (is_shared ? aside : 0), 0.5 + (is_shared ? aside : 0));
  }

  bool draws_square_zero() const { return game_.start == 0 || marks_.needs_square_zero(); }

  void add_line(Picture& picture, std::size_t path) const {
    const Color color = color_of_path(path);
    Path line{{},
              stroked(color, 0.03 * size_, palette_.path_dash * size_),
              fmt::format("path-{}", path + 1)};
    for (Square square = draws_square_zero() ? 0 : 1; square <= game_.squares; ++square)
      line.points.push_back(point_on(path, square));
    if (line.points.size() < 2) return;
    // It ends in an arrow, short of the middle of the finish.
    const Segment last{line.points.rbegin()[1], line.points.back()};
    const auto at = [&](double back, double aside) {
      return last.beside(last.length() - back * size_, aside * size_);
    };
    line.points.back() = at(0.45, 0);
    picture.add(std::move(line));
    picture.add(Path{{at(0.48, 0.11), at(0.48, -0.11), at(0.26, 0)}, filled(color)});
    if (game_.squares > last_cells_[path]) add_goal(picture, path);
  }

  /// A disc with the seat's number, where its pieces start.
  void add_badge(Picture& picture, std::size_t path, Square square) const {
    const double inset = square != 0 && has_numbers() ? 0.7 : 0.5;
    const Point centre = layout_.box_at(grid_.place(square, path)).at(inset, inset);
    const double least_radius = layout_.medium() == Medium::page ? least_page_text / 1.2 : 0;
    const double radius = std::max((square == 0 ? 0.27 : 0.23) * size_, least_radius);
    picture.add(Circle{centre, radius, {colors::white, color_of_path(path), 0.22 * radius}});
    picture.add(Label{.place = centre,
                      .text = std::to_string(path + 1),
                      .size = 1.2 * radius,
                      .anchor = Anchor::middle,
                      .color = colors::black,
                      .is_bold = true});
  }

  /// Rings, for a finish that has no cell.
  void add_goal(Picture& picture, std::size_t path) const {
    const Point centre = point_on(path, game_.squares);
    picture.add(Circle{centre, 0.22 * size_, {colors::white, color_of_path(path), 0.05 * size_}});
    picture.add(Circle{centre, 0.1 * size_, filled(color_of_path(path))});
  }

  /// The largest free square of places that has the one beside a path's first cell on its edge.
  std::optional<Box> room_for_yard(std::size_t path) const {
    const Grid::Place beside = grid_.place(0, path);
    const auto is_free = [&](int left, int top, int side) {
      return left >= 0 && top >= 0 && left + side <= grid_.columns && top + side <= grid_.rows &&
             std::ranges::none_of(uses_, [&](const auto& entry) {
               const auto [column, row] = entry.first;
               return column >= left && column < left + side && row >= top && row < top + side;
             });
    };
    constexpr int largest = 6;
    for (int side = largest; side > 1; --side) {
      for (int left = beside.column - side + 1; left <= beside.column; ++left) {
        for (int top = beside.row - side + 1; top <= beside.row; ++top) {
          const Box corner = layout_.box_at({left, top});
          if (is_free(left, top, side))
            return Box{corner.x, corner.y, side * corner.width, side * corner.height};
        }
      }
    }
    return std::nullopt;
  }

  /// Where pieces wait to enter, if there is room for them.
  void add_yard(Picture& picture, std::size_t path) const {
    if (!pieces_wait_to_enter(game_) || draws_square_zero()) return;
    const auto room = room_for_yard(path);
    if (!room) return;
    const Color color = color_of_path(path);
    picture.add(Rectangle{room->grown(-0.12 * size_),
                          {paled(color, 2), color, 0.04 * size_},
                          fmt::format("yard-{}", path + 1)});
    const Box inner = room->grown(-room->shorter_side() / 6);
    picture.add(Rectangle{inner, filled(colors::white)});
    const int across = static_cast<int>(std::ceil(std::sqrt(game_.rules.pieces)));
    const int down = (game_.rules.pieces + across - 1) / across;
    for (int piece = 0; piece < game_.rules.pieces; ++piece) {
      const auto [row, column] = std::div(piece, across);
      picture.add(Circle{inner.at((column + 0.5) / across, (row + 0.5) / down),
                         std::min(0.3 * inner.shorter_side() / across, 0.6 * size_),
                         {paled(color, 2), color, 0.04 * size_}});
    }
  }

  void add_marks(Picture& picture, std::size_t path) const {
    const BoardLayout along = layout_.along_path(path);
    const auto background = [&](Square square) { return color_of(grid_.place(square, path)); };
    Picture icons = picture.blank();
    std::vector<Label> numbers;
    for (Square square = 1; square <= last_cells_[path]; ++square) {
      if (is_first_use(path, square))
        marks_.add_marks_of(square, icons, along, background(square), false);
      Label& number = numbers.emplace_back(along.number(square));
      number.halo = background(square);
      if (path > 0) number.id.clear();
    }
    add_refuge_marks(icons, along, game_);
    add_badge(icons, path, game_.start);
    std::vector<Jump> jumps = game_.jumps;
    // One that an earlier path has drawn on the same cells is not drawn again.
    std::erase_if(jumps, [&](Jump jump) {
      for (std::size_t earlier = 0; earlier < path; ++earlier) {
        if (grid_.place(jump.from, earlier) == grid_.place(jump.from, path) &&
            grid_.place(jump.to, earlier) == grid_.place(jump.to, path))
          return true;
      }
      return false;
    });
    Obstacles obstacles(along.box().grown(1.5 * size_), size_);
    obstacles.add_shapes(Obstacles::Kind::mark, icons.shapes);
    Picture arrows = picture.blank();
    marks_.add_arrows(arrows, along, obstacles);
    obstacles.add_shapes(Obstacles::Kind::arrow, arrows.shapes);
    if (game_.squares > last_cells_[path]) numbers.push_back(along.number(game_.squares));
    const JumpRouter router(along, jumps, palette_.jump_scale * size_, std::move(obstacles),
                            std::move(numbers), 1);
    add_jumps(picture, jumps, router, palette_.jump_scale * size_, palette_);
    picture.add_all(std::move(arrows));
    picture.add_all(std::move(icons));
    if (!has_numbers()) return;
    for (Square square = 1; square <= last_cells_[path]; ++square) {
      if (path == 0 || uses_.at(grid_.place(square, path)).size() == 1)
        picture.add(router.numbers()[square - 1]);
    }
  }

  /// Unseen boxes, by which a page finds the squares of each path.
  void add_places(Picture& picture, std::size_t path) const {
    for (Square square = draws_square_zero() ? 0 : 1; square <= game_.squares; ++square)
      picture.add(Rectangle{
          layout_.box_at(grid_.place(square, path)),
          {},
          fmt::format("square-{}{}", square, path > 0 ? fmt::format("-{}", path + 1) : "")});
  }

  const BoardLayout& layout_;
  const Grid& grid_;
  const SpecialMarks& marks_;
  const Game& game_;
  const Palette& palette_;
  double size_;
  std::size_t paths_;
  /// By path, its last square that has a cell.
  std::vector<Square> last_cells_;
  /// By cell, the squares that lie on it.
  std::map<Grid::Place, std::vector<Use>> uses_;
};

}  // namespace

void add_board_of_paths(Picture& picture, const BoardLayout& layout, const SpecialMarks& marks,
                        const Palette& palette) {
  PathBoard(layout, marks, palette).add_to(picture);
}

void add_refuge_marks(Picture& picture, const BoardLayout& layout, const Game& game) {
  const double size = layout.square_size();
  for (const Square square : game.safe)
    add_star(picture, layout.square_box(square).at(0.27, 0.73), 0.22 * size);
  for (const Square square : game.guarded)
    add_shield(picture, layout.square_box(square).at(0.17, 0.47), 0.11 * size);
}

}  // namespace ladders
