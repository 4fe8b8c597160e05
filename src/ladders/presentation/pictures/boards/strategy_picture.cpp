#include "ladders/presentation/pictures/boards/strategy_picture.hpp"

#include <algorithm>
#include <map>

#include "ladders/presentation/pictures/boards/board_layout.hpp"
#include "ladders/presentation/pictures/charts/chart.hpp"
#include "ladders/presentation/pictures/palette.hpp"
#include "ladders/presentation/wording/strategy_wording.hpp"
#include "ladders/rules/board/board.hpp"

namespace ladders {
namespace {

/// The best option of a run. Of several values it is the first; other ties are named together.
std::string favourite_of(const BestStrategy::Run& run) {
  return printable(run.when == Moment::rolled ? run.choice.substr(0, run.choice.find(' '))
                                              : run.choice);
}

/// Under `bust_on` there are too many choices to colour, so each is of a kind, and has a mark.
std::pair<std::string, std::string> kind_and_mark_of_stop(const BestStrategy::Run& run) {
  if (run.choice == "never") return {"Roll to the end", run.choice};
  if (run.choice.starts_with("on")) return {"* Stop on certain squares", "*"};
  return {"Stop at this total", run.choice};
}

/// `4 1=2 3`, for `4 > 1 = 2 > 3`.
std::string short_ranking(std::string_view ranking) {
  std::vector<std::string> ranks;
  for (const auto rank : split(ranking, ">"))
    ranks.push_back(fmt::to_string(fmt::join(split(rank, "="), "=")));
  return fmt::to_string(fmt::join(ranks, " "));
}

double least_text(const BoardLayout& layout) {
  return layout.medium() == Medium::page ? least_page_text : 9;
}

/// Of words on a square; 0 if they would be too small to read.
double size_to_fit(std::string_view words, const BoardLayout& layout) {
  const double least = least_text(layout);
  const double size = std::min(std::max(0.27 * layout.square_size(), least),
                               0.94 * layout.square_size() / text_width(words, bold_widening));
  return size < least ? 0 : size;
}

/// One moment's advice on the board.
class ChoiceMap {
 public:
  ChoiceMap(const BestStrategy& best, const Board& board, Moment when)
      : game_(best.game),
        board_(board),
        by_square_(game_.squares + 1, none),
        runs_(game_.squares + 1) {
    std::map<std::pair<std::size_t, std::string>, std::vector<const BestStrategy::Run*>> by_choice;
    for (const BestStrategy::Run& run : best.runs) {
      if (run.when != when) continue;
      const std::string choice =
          board.can_bust() ? kind_and_mark_of_stop(run).first : favourite_of(run);
      // Shorter first, which puts numbers and dice in order.
      by_choice[{choice.size(), choice}].push_back(&run);
      if (run.first <= 0)
        off_board_.push_back(fmt::format("{}: {}.",
                                         run.first == 0 ? "From square 0" : "While waiting",
                                         printable(shortened(run.choice, 100))));
    }
    for (const auto& [key, runs] : by_choice) {
      for (const auto* run : runs) {
        for (Square square = std::max(run->first, 1); square <= run->last; ++square) {
          if (board_.end_of(square) == square || run->first == square || run->last == square) {
            by_square_[square] = choices_.size();
            runs_[square] = run;
          }
        }
      }
      choices_.push_back(key.second);
    }
  }

  bool empty() const { return choices_.empty(); }

  void add_to(Picture& picture, BoardLayout layout) const {
    // Colour alone would be lost in print, and on some eyes.
    const bool uses_letters = layout.has_numbers() && !board_.can_bust() &&
                              !std::ranges::all_of(choices_, [&](const auto& choice) {
                                return size_to_fit(choice, layout) > 0;
                              });
    std::vector<LegendEntry> legend;
    for (std::size_t i = 0; i < std::min(choices_.size(), choice_colors.size()); ++i) {
      const bool is_shared =
          i + 1 == choice_colors.size() && choices_.size() > choice_colors.size();
      legend.push_back({(uses_letters ? letter_of(i) + ": " : "") +
                            (is_shared ? "Others" : shortened(choices_[i], 30)),
                        filled(color_of(i))});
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
      add_words(picture, layout, square, uses_letters);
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

  static std::string letter_of(std::size_t choice) {
    return {static_cast<char>('A' + std::min(choice, choice_colors.size() - 1))};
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
  void add_words(Picture& picture, const BoardLayout& layout, Square square,
                 bool uses_letters) const {
    const Box box = layout.square_box(square);
    const std::size_t choice = by_square_[square];
    const Square end = board_.end_of(square);
    Label words{.place = box.at(0.5, 0.7), .anchor = Anchor::middle, .color = Color{0x566170}};
    if (choice != none) {
      words.text = uses_letters ? letter_of(choice) : choices_[choice];
      if (board_.can_bust()) words.text = kind_and_mark_of_stop(*runs_[square]).second;
      words.color = colors::black;
      words.is_bold = true;
    } else if (end != square) {
      words.text = fmt::format("{}{}", end > square ? "↑" : "↓", end);
    }
    words.size = words.text.empty() ? 0 : size_to_fit(words.text, layout);
    if (choice != none && runs_[square]->when == Moment::rolled) {
      Label ranking = words;
      ranking.text = short_ranking(runs_[square]->choice);
      ranking.size = std::min(0.96 * box.width / text_width(ranking.text, 1), 0.16 * box.height);
      ranking.place = box.at(0.5, 0.85);
      ranking.is_bold = false;
      if (ranking.size >= least_text(layout)) {
        words.place = box.at(0.5, 0.56);
        picture.add(ranking);
      }
    }
    const Label number = layout.number(square);
    const bool has_room_for_both = extent_of(number).bottom() <= extent_of(words).y;
    if (has_room_for_both || choice == none) picture.add(number);
    if (words.size > 0 && (has_room_for_both || choice != none)) picture.add(words);
  }

  const Game& game_;
  const Board& board_;
  std::vector<std::string> choices_;
  /// Indices into those.
  std::vector<std::size_t> by_square_;
  std::vector<const BestStrategy::Run*> runs_;
  std::vector<std::string> off_board_;
};

std::string layout_note(const BoardLayout& layout) {
  return layout.is_binned() ? layout.remark() + " Each has its commonest choice." : layout.remark();
}

std::string_view map_title(Moment when, const Game& game) {
  return when == Moment::rolled
             ? (game.rules.cards ? "Which card to hope for" : "Which value to hope for")
             : runs_heading(when, game).first;
}

}  // namespace

Picture draw_strategy(const BestStrategy& best) {
  const BoardLayout layout(best.game);
  const std::string ties = best.is_proven ? "" : fmt::format(" {}", close_options_tie);
  Picture picture(Medium::file, layout.picture_width(),
                  {"The best choice on each square", game_caption(best.game, best.at),
                   layout_note(layout) + ties});
  const Board board(best.game);
  for (const Moment when : {Moment::before, Moment::rolled, Moment::landed}) {
    const ChoiceMap map(best, board, when);
    if (map.empty()) continue;
    add_panel_title(picture, map_title(when, best.game));
    std::string note =
        when == Moment::rolled
            ? "Where there is room, a square also lists all the values from best to worst."
            : "";
    picture.add_paragraph(note.append(advice_proviso(when, best.game)),
                          {.color = colors::faint_ink});
    map.add_to(picture, layout);
  }
  return picture;
}

Picture draw_strategy_for_page(const BestStrategy& best, Moment when) {
  const BoardLayout layout = BoardLayout::at_a_glance(best.game, Medium::page);
  Picture picture(Medium::page, layout.picture_width(),
                  {std::string(map_title(when, best.game)), {}, layout_note(layout)});
  const Board board(best.game);
  ChoiceMap(best, board, when).add_to(picture, layout);
  return picture;
}

}  // namespace ladders
