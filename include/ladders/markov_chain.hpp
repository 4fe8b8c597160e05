#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ladders/context.hpp"
#include "ladders/number.hpp"

namespace ladders {

/// The internal form of a `MarkovChain`.
struct LabelledChain;

/// Which parts of a table are labels, and not entries.
enum class TableLabels {
  none,
  /// The first line.
  header,
  /// The first column.
  column,
  /// Both. A column belongs to the row of the same name, and a table whose order says otherwise is
  /// refused.
  both,
  /// Both, but the columns are in the order of the rows, whatever their names.
  position,
  /// Both, and only names pair a column with a row, so a name on one side alone is a state of its
  /// own. In an edge list, names that differ only in their spelling are two states.
  name,
};
/// What stands before the decimals of a number. The other mark then groups thousands.
enum class DecimalMark { point, comma };

/// How the entries of a transition matrix are to be taken.
struct MatrixReading {
  /// Divide each row by its sum, so that counts and rounded figures will do. A row of zeros is then
  /// a state that is never left.
  bool normalize = false;
  /// The matrix is transposed: a column is the state before a step.
  bool by_columns = false;
  /// These two are for a table in a file. Unset: as it shows, with a refusal if it could be either.
  std::optional<TableLabels> labels;
  std::optional<DecimalMark> decimal_mark;
  /// The file has an observed walk on each line, and the chain is fitted by counting their steps.
  bool sequences = false;
};

/// Any finite Markov chain, checked and immutable. Copies are cheap.
class MarkovChain {
 public:
  /// One entry of the transition matrix. Those not given are 0.
  struct Entry {
    /// The state before a step, from 0; under `MatrixReading::by_columns`, the state after it.
    std::size_t row = 0;
    /// The state at the step's other end.
    std::size_t column = 0;
    /// The chance of that step, or under `MatrixReading::normalize` its weight.
    Rational value;
  };

  /// Entries at one place are added. `labels` are by state; without them, states go by their
  /// numbers. Throws `InputError` if an entry is negative or outside the matrix, if there are too
  /// many or too few labels, or if a row misses 1 by more than the rounding of doubles.
  MarkovChain(std::size_t state_count, const std::vector<Entry>& entries,
              std::vector<std::string> labels = {}, MatrixReading reading = {},
              const Context& context = {});
  /// Reads a dense table, an edge list, a JSON object of objects, Matrix Market, or a `.tra` file
  /// and the `.lab` beside it, as docs/reference/chain-files.md describes. Throws `InputError` if
  /// that fails, if it is no Markov chain, or if it could be either of two. States that are never
  /// left go to the `Context` as warnings.
  static MarkovChain load(const std::filesystem::path& file, MatrixReading reading = {},
                          const Context& context = {});

  /// States are indexed from 0 to one less than this, whatever their labels.
  std::size_t state_count() const;
  /// The state's name, or else its number as the file counts: from 1 in Matrix Market, and from 0
  /// elsewhere. `state` must be below `state_count()`.
  std::string label(std::size_t state) const;

 private:
  friend struct LabelledChain;
  explicit MarkovChain(std::shared_ptr<const LabelledChain> data) : data_(std::move(data)) {}

  std::shared_ptr<const LabelledChain> data_;
};

}  // namespace ladders
