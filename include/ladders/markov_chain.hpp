#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "ladders/number.hpp"

namespace ladders {

struct LabelledChain;

/// How the entries of a transition matrix are to be taken.
struct MatrixReading {
  /// Divide each row by its sum, so that counts and rounded figures will do.
  bool normalize = false;
  /// The matrix is transposed: a column is the state before a step.
  bool by_columns = false;
};

/// Any finite Markov chain, checked and immutable. Copies are cheap.
class MarkovChain {
 public:
  struct Entry {
    std::size_t row = 0;
    std::size_t column = 0;
    Rational value;
  };

  /// Entries at one place are added. Without `labels`, states are numbered from 0.
  MarkovChain(std::size_t state_count, const std::vector<Entry>& entries,
              std::vector<std::string> labels = {}, MatrixReading reading = {});
  /// Reads a dense table, an edge list, Matrix Market, or a `.tra` file and the `.lab` beside it.
  static MarkovChain load(const std::filesystem::path& file, MatrixReading reading = {});

  std::size_t state_count() const;
  std::string label(std::size_t state) const;

 private:
  friend struct LabelledChain;
  explicit MarkovChain(std::shared_ptr<const LabelledChain> data) : data_(std::move(data)) {}

  std::shared_ptr<const LabelledChain> data_;
};

}  // namespace ladders
