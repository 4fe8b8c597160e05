#pragma once

#include <iosfwd>
#include <optional>

namespace ladders {

/// How `write` sets a result out.
enum class Format {
  /// For people, without colour. It begins with the answer, and shows only the head of a long
  /// table.
  text,
  /// The whole result, with the keys of docs/reference/results.md.
  json,
  /// Its main table.
  csv,
  /// For Graphviz: the steps of a `TransitionMatrix` or of the chain of a `ChainAnalysis`.
  dot,
  /// The tables of an `Analysis`, a `Distribution`, a `Position`, a `TransitionMatrix` or a
  /// `ChainAnalysis`. The file compiles by itself, and can be `\input` too.
  latex,
};

/// For `write`.
struct WriteOptions {
  /// The significant digits of the figures in text and LaTeX, from 1 to 10,000; of a double, no
  /// more than are proven. Unset: as many as suit each figure. A `Spectrum` has its own.
  std::optional<int> digits;
  /// Whether text has more digits, the error bounds, the variance and the long tables.
  bool details = false;
};

/// Writes the result of any command, as the command would. A failure to write shows in the state of
/// `out`. Throws `InputError` if the format cannot hold this result.
template <class Result>
void write(std::ostream& out, const Result& result, Format format = Format::text,
           const WriteOptions& options = {});

}  // namespace ladders
