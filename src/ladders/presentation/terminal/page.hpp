#pragma once

#include <cmath>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "ladders/presentation/terminal/style.hpp"
#include "ladders/presentation/wording/answers.hpp"
#include "ladders/presentation/wording/figure_writer.hpp"
#include "ladders/presentation/wording/matrix_view.hpp"
#include "ladders/presentation/wording/special_squares.hpp"
#include "ladders/presentation/wording/wording.hpp"

namespace ladders {

using Row = std::vector<std::string>;

struct TableLayout {
  /// Empty for a table without a heading.
  Row columns;
  /// A letter for each column: `l`eft or `r`ight.
  std::string_view alignment;
  /// Of a longer table only the head is shown.
  std::size_t longest = 200;
  /// Set a narrow table in as many columns as fit.
  bool side_by_side = false;
  /// Of one that is not the answer itself, only the first rows are shown at a first look.
  bool is_extra = false;
};

/// For a table that is the answer itself.
inline constexpr std::size_t longest_main_table = 1000;

/// Lays out text for a terminal 80 or more characters wide.
class Page {
 public:
  Page(std::ostream& out, TextStyle style)
      : out_(out), style_(style), figures_(style.digits, !style.details) {}

  /// Whether to show what a first look can do without.
  bool shows_all() const { return style_.details || style_.is_selection; }
  bool has_chosen_digits() const { return style_.digits.has_value(); }
  /// Notes that something was not shown, for `finish` to say how to get it.
  void leave_out() { has_left_out_ = true; }
  /// Whether a bound on an error was asked for, or is so wide that it touches the digits that are
  /// shown.
  bool tells_bound(double error) const { return error > (style_.details ? 0 : 1e-6); }

  /// The name, board and rules, which follow the answer on every page about a game. That of a race
  /// adds what players who choose aim at.
  void introduce(const Game& game, std::optional<Square> at = {}, const SeatAims& aims = {});
  /// The same without how choices are made, for a page on which that does not depend.
  void introduce_rules(const Game& game, std::optional<Square> at = {});
  /// The words with which a page begins.
  template <class Result>
  void answer(const Result& result) {
    paragraph(answer_in_words(result, figures_.brief()));
  }
  void heading(std::string_view text);
  /// Wrapped, and with its mentions spelled.
  void paragraph(std::string_view text);
  /// Calls `row(i)` for each row that is shown, in order.
  void table(const TableLayout& layout, std::size_t size,
             const std::function<Row(std::size_t)>& row);
  template <class Item, class Describe>
  void table(const TableLayout& layout, const std::vector<Item>& items, const Describe& describe) {
    table(layout, items.size(), [&](std::size_t i) { return describe(items[i]); });
  }
  void table(Row columns, std::string_view alignment, const std::vector<Row>& rows) {
    table({std::move(columns), alignment, longest_main_table}, rows, std::identity());
  }
  /// The first row is the heading.
  void headed_table(std::string_view alignment, const std::vector<Row>& rows) {
    table(rows.front(), alignment, {rows.begin() + 1, rows.end()});
  }
  /// Sets a matrix out as one, and says so, unless it is too large for that.
  bool matrix(const MatrixView& view);
  /// The board, with a line for each square's number and one for its `note`, unless it is too
  /// large. Says whether it was shown. A cell of several paths has the first number, and the first
  /// note that is not empty.
  bool grid(const Game& game, const std::function<std::string(Square, std::size_t path)>& note);
  /// Says how to get whatever was shortened, held back or left out.
  void finish();

  /// For figures without their fractions, and for the bound of those that follow.
  FigureWriter& figures() { return figures_; }
  /// A decimal, or a fraction with its decimal beside it.
  std::string figure(const Number& number, int digits = 6) {
    return after_fraction(number, figures_.decimal(number, digits));
  }
  /// The same, to no more of those digits than a bound on its relative error proves.
  std::string bounded(const Number& number, double error, int digits) {
    return after_fraction(number, figures_.bounded(number, error, digits));
  }
  /// The same for a bound on its absolute error.
  std::string reward(const Number& number, double error) {
    return bounded(number, number.value() == 0 ? 0 : error / std::abs(number.value()), 12);
  }
  /// Says that the `subject` is right to within the error, if that is to be told.
  void state_bound(std::string_view subject, double error);
  /// A percentage, or a fraction with its percentage beside it.
  std::string chance(const Number& share, int places = 2);
  /// A whole number or a fraction. A long one is cut short, unless it is a headline: a fraction or
  /// a figure, of up to some 200 digits above and below, outside a long table.
  std::string fraction(const Rational& value);
  /// A `message`, for a cell of a table.
  std::string spell(std::string_view text) const { return spelled(text, style_.spelling); }
  /// Coloured by the kind of jump.
  std::string tinted(const std::string& text, const Jump& jump) const;
  /// Coloured as a special square.
  std::string tinted(const std::string& text) const { return styled(text, "35"); }
  /// Of the jump or the effect that a row of a result is about.
  template <class Figures>
  std::string name_of_use(const Game& game, const Figures& row) const {
    if constexpr (requires { row.jump; }) {
      return tinted(fmt::format("{:<8}", kind_name(row.jump)), row.jump) + jump_label(row.jump);
    } else {
      return tinted(effect_name(game, row.square));
    }
  }
  static std::string bar(double share_of_longest);

 private:
  std::string styled(std::string_view text, std::string_view code) const;
  void separate();
  std::string after_fraction(const Number& number, const std::string& rounded);
  std::string whole_or_cut(const Rational& value, bool is_headline);
  /// Puts a name in place of each long fraction, and gives the rows that say what the names mean.
  std::vector<Row> name_long_fractions(std::vector<Row>& rows);
  void lines(const std::vector<Row>& rows, std::string_view alignment, bool has_heading);

  std::ostream& out_;
  TextStyle style_;
  FigureWriter figures_;
  bool is_fresh_ = true;
  bool has_shortened_ = false;
  bool has_left_out_ = false;
  bool is_in_long_table_ = false;
  /// Those written whole since the last table.
  std::vector<std::string> long_fractions_;
};

/// A result as text. Each specialises this, in the file of its page.
template <class Result>
void print(Page& page, const Result& result);

}  // namespace ladders
