#include "ladders/presentation/report/article.hpp"

#include "ladders/presentation/pictures/svg.hpp"

namespace ladders {
namespace {

/// What cannot shrink any further scrolls by itself, and leaves the page as wide as the screen.
std::string scrolling(std::string_view html) {
  return fmt::format("<div class=\"scrolls\">{}</div>\n", html);
}

}  // namespace

void Article::section(std::string_view id, std::string_view title) {
  body_ += fmt::format("{}<section id=\"{}\">\n<h2>{}</h2>\n", body_.empty() ? "" : "</section>\n",
                       id, escape_markup(title));
  contents_ += fmt::format(R"(<li><a href="#{}">{}</a></li>)", id, escape_markup(title));
}

void Article::paragraph(std::string_view text) {
  body_ += fmt::format("<p>{}</p>\n", escape_markup(trim(text)));
}

void Article::cards(const std::vector<Card>& cards) {
  constexpr std::size_t longest_narrow = 8;
  body_ += "<dl class=\"cards\">\n";
  for (const auto& [name, value] : cards)
    body_ += fmt::format("<div{}><dt>{}</dt><dd>{}</dd></div>\n",
                         value.size() > longest_narrow ? " class=\"wide\"" : "",
                         escape_markup(name), escape_markup(value));
  body_ += "</dl>\n";
}

void Article::table(const Row& columns, const std::vector<Row>& rows) {
  std::string html = "<table>\n<thead><tr>";
  for (const std::string& column : columns) {
    if (!column.empty()) html += fmt::format("<th scope=\"col\">{}</th>", escape_markup(column));
  }
  html += "</tr></thead>\n<tbody>\n";
  for (const Row& row : rows) {
    html += fmt::format("<tr><th scope=\"row\">{}</th>", escape_markup(row.front()));
    for (std::size_t column = 1; column < row.size(); ++column) {
      if (!columns[column].empty()) html += fmt::format("<td>{}</td>", escape_markup(row[column]));
    }
    html += "</tr>\n";
  }
  body_ += scrolling(html + "</tbody>\n</table>");
}

void Article::figure(const Picture& picture, std::string_view name) {
  body_ += fmt::format(
      "<figure id=\"{0}-figure\"{5}><figcaption><b id=\"{0}-title\">{1}</b> <span>{2}</span>{4}"
      "</figcaption>\n{3}</figure>\n",
      name, escape_markup(picture.heading.title), escape_markup(trim(picture.heading.note)),
      scrolling(inline_svg(picture, name)),
      picture.width > phone_width
          ? R"( <span class="on-screen">On a narrow screen, scroll it sideways.</span>)"
          : "",
      picture.width > 1.5 * phone_width ? R"( class="broad")" : "");
}

void Article::legend(const SpecialMarks& marks) {
  std::string items;
  for (const auto& [square, text] : marks.legend())
    items += fmt::format(
        "<li><span aria-hidden=\"true\">{}</span>{}</li>\n",
        square ? inline_svg(marks.icons_of(*square), fmt::format("icon-{}", *square)) : "",
        escape_markup(text));
  if (!items.empty()) body_ += fmt::format("<ul class=\"legend\">\n{}</ul>\n", items);
}

}  // namespace ladders
