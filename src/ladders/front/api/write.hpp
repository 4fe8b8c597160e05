#pragma once

// The definition of the public `write`. The file of each command instantiates it for its result.

#include "ladders/base/work/limits.hpp"
#include "ladders/presentation/data/describe.hpp"
#include "ladders/presentation/data/latex.hpp"
#include "ladders/presentation/data/writers.hpp"
#include "ladders/presentation/terminal/page.hpp"
#include "ladders/write.hpp"

namespace ladders {

inline void require_digits(std::optional<int> digits) {
  require_between(mention("digits"), digits.value_or(1), 1, limits::digits);
}

/// `write`, with the choice of how text looks.
template <class Result>
void write_styled(std::ostream& out, const Result& result, Format format, TextStyle style) {
  require_digits(style.digits);
  if (format == Format::json) return write_json(out, describe(result));
  if (format == Format::csv) return write_csv(out, main_table(result));
  if constexpr (requires { write_dot(out, result); }) {
    if (format == Format::dot) return write_dot(out, result);
  }
  if constexpr (requires { slides_of(result); }) {
    if (format == Format::latex) return write_latex(out, slides_of(result), style.digits);
  }
  if (format != Format::text)
    fail("`format`: this result cannot be written as {}; use text, json or csv", name_of(format));
  Page page(out, style);
  print(page, result);
  page.finish();
}

template <class Result>
void write(std::ostream& out, const Result& result, Format format, const WriteOptions& options) {
  write_styled(out, result, format, {.digits = options.digits, .details = options.details});
}

}  // namespace ladders
