#include "ladders/draw/strategy_picture.hpp"

#include <algorithm>
#include <map>

#include "ladders/draw/board_layout.hpp"
#include "ladders/draw/chart.hpp"
#include "ladders/game/board.hpp"
#include "ladders/text/strategy_wording.hpp"

namespace ladders {
namespace {

/// Light enough for black to be read on. Any further choices share the last.
constexpr std::array<Color, 8> choice_colors{{{0x8ecbf0},
                                              {0xf3bd55},
                                              {0x7fd1b4},
                                              {0xe3b0cd},
                                              {0xf5ee8c},
                                              {0xee9a73},
                                              {0xb3aee8},
                                              {0xc9bda5}}};
constexpr Color no_choice_color{0xeceef1};

/// The best option of a run. Of several values it is the first; other ties are named together.
std::string favourite_of(const BestStrategy::Run& run) {
  return printable(run.when == Moment::rolled ? run.choice.substr(0, run.choice.find(' '))
                                              : run.choice);
}

/// One moment's advice on the board.
class ChoiceMap {
 public:
  ChoiceMap(const BestStrategy& best, const Board& board, Moment when)
      : game_(best.game), board_(board), by_square_(game_.squares + 1, none) {
    std::map<std::pair<std::size_t, std::string>, std::vector<const BestStrategy::Run*>> by_choice;
    for (const BestStrategy::Run& run : best.runs) {
      if (run.when != when) continue;
      const std::string choice = favourite_of(run);
      // Shorter first, which puts numbers and dice in order.
      by_choice[{choice.size(), choice}].push_back(&run);
      if (run.first <= 0)
        off_board_.push_back(
            fmt::format("{}: {}.", run.first == 0 ? "From square 0" : "While waiting", choice));
    }
    for (const auto& [key, runs] : by_choice) {
      for (const auto* run : runs) {
        for (Square square = std::max(run->first, 1); square <= run->last; ++square) {
          if (board_.end_of(square) == square || run->first == square || run->last == square)
            by_square_[square] = choices_.size();
        }
      }
      choices_.push_back(key.second);
    }
  }

  bool empty() const { return choices_.empty(); }

  void add_to(Picture& picture, BoardLayout layout) const {
    std::vector<LegendEntry> legend;
    for (std::size_t i = 0; i < std::min(choices_.size(), choice_colors.size()); ++i) {
      const bool is_shared =
          i + 1 == choice_colors.size() && choices_.size() > choice_colors.size();
      legend.push_back({is_shared ? "Others" : shortened(choices_[i], 30), filled(color_of(i))});
    }
    legend.push_back({"No choice", filled(no_choice_color)});
    add_legend(picture, legend);
    layout.place_in(picture);
    const auto cells = layout.cells();
    const auto choices = commonest_by_cell(layout, cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (cells[i].squares == 0) continue;
      picture.add(Rectangle{cells[i].box,
                            {color_of(choices[i]),
                             layout.has_numbers() ? std::optional(colors::white) : std::nullopt}});
    }
    for (Square square = 1; layout.has_numbers() && square <= game_.squares; ++square)
      add_words(picture, layout, square);
    picture.take_room(6);
    if (!off_board_.empty()) picture.add_paragraph(fmt::to_string(fmt::join(off_board_, " ")), {});
    picture.take_room(6);
  }

 private:
  static constexpr std::size_t none = ~std::size_t{0};

  static Color color_of(std::size_t choice) {
    return choice == none ? no_choice_color
                          : choice_colors.at(std::min(choice, choice_colors.size() - 1));
  }

  std::vector<std::size_t> commonest_by_cell(const BoardLayout& layout, std::size_t cells) const {
    std::vector<std::map<std::size_t, int>> counts(cells);
    for (Square square = 1; square <= game_.squares; ++square) {
      if (by_square_[square] != none) ++counts[layout.cell_of(square)][by_square_[square]];
    }
    std::vector<std::size_t> commonest;
    commonest.reserve(cells);
    for (const auto& count : counts) {
      const auto most =
          std::ranges::max_element(count, {}, [](const auto& entry) { return entry.second; });
      commonest.push_back(most == count.end() ? none : most->first);
    }
    return commonest;
  }

  /// Its number, and its choice or else where it leads, if that fits.
  void add_words(Picture& picture, const BoardLayout& layout, Square square) const {
    const Box box = layout.square_box(square);
    Label number = layout.number(square);
    number.color = colors::black;
    picture.add(number);
    const bool has_choice = by_square_[square] != none;
    const Square end = board_.end_of(square);
    const std::string words = has_choice      ? choices_[by_square_[square]]
                              : end != square ? fmt::format("{}{}", end > square ? "↑" : "↓", end)
                                              : "";
    const double least_size = picture.medium == Medium::page ? least_page_text : 9;
    const double size = std::min(0.27 * box.width, 0.9 * box.width / text_width(words, 1) / 1.15);
    if (words.empty() || size < least_size) return;
    picture.add(Label{.place = box.at(0.5, 0.68),
                      .text = words,
                      .size = size,
                      .anchor = Anchor::middle,
                      .color = has_choice ? colors::black : Color{0x566170},
                      .is_bold = has_choice});
  }

  const Game& game_;
  const Board& board_;
  std::vector<std::string> choices_;
  /// Indices into those.
  std::vector<std::size_t> by_square_;
  std::vector<std::string> off_board_;
};

}  // namespace

Picture draw_strategy(const BestStrategy& best, Medium medium) {
  const BoardLayout layout = BoardLayout::at_a_glance(best.game, medium);
  const std::string note =
      layout.is_binned() ? layout.remark() + " Each has its commonest choice." : layout.remark();
  Picture picture(medium, layout.picture_width(),
                  {"The best choice on each square", game_caption(best.game, best.at), note});
  const Board board(best.game);
  for (const Moment when : {Moment::before, Moment::rolled, Moment::landed}) {
    const ChoiceMap map(best, board, when);
    if (map.empty()) continue;
    add_panel_title(picture, when == Moment::rolled ? "Which value to hope for"
                                                    : runs_heading(when, best.game).first);
    map.add_to(picture, layout);
  }
  return picture;
}

}  // namespace ladders
