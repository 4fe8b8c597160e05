#pragma once

#include "ladders/presentation/pictures/boards/special_marks.hpp"
#include "ladders/presentation/terminal/page.hpp"

namespace ladders {

struct Card {
  std::string name;
  std::string value;
};

/// The body of a web page, written from the top down. All that it is given stays text, except by
/// `markup`.
class Article {
 public:
  void section(std::string_view id, std::string_view title);
  void paragraph(std::string_view text);
  void cards(const std::vector<Card>& cards);
  /// Each row is headed by its first cell. A column without a name is dropped.
  void table(const Row& columns, const std::vector<Row>& rows);
  /// The first row names the columns.
  void headed_table(const std::vector<Row>& rows) {
    table(rows.front(), {rows.begin() + 1, rows.end()});
  }
  void figure(const Picture& picture, std::string_view name);
  /// A list of what the icons of a board mean.
  void legend(const SpecialMarks& marks);
  void markup(std::string_view html) { body_ += html; }

  /// The items of a list of links to the sections.
  const std::string& contents() const { return contents_; }
  std::string body() const { return body_ + "</section>\n"; }

 private:
  std::string contents_;
  std::string body_;
};

}  // namespace ladders
