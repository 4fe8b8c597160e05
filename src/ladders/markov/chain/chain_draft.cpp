#include "ladders/markov/chain/chain_draft.hpp"

#include <algorithm>
#include <array>

#include "ladders/base/words/words.hpp"
#include "ladders/base/work/limits.hpp"
#include "ladders/markov/chain/row_sums.hpp"

namespace ladders {
namespace {

/// Adds rows to a chain, each divided by its sum. Rows that are alike share their weights.
class RowWriter {
 public:
  RowWriter(const std::vector<Rational>& units, Chain& chain)
      : units_(units), chain_(chain), uses_(units.size()) {}

  Rational sum(MatrixEntries::Row row) {
    for (const auto unit : used_) uses_[unit] = {};
    used_.clear();
    for (const MatrixEntries::Entry& entry : row) {
      Use& use = uses_[entry.unit];
      if (use.low == 0 && use.high == 0) used_.push_back(entry.unit);
      use.low += entry.count;
      use.high += use.low < entry.count ? 1 : 0;
    }
    Rational total;
    for (const auto unit : used_)
      add_product(total, from_words(uses_[unit].high, uses_[unit].low), units_[unit]);
    return total;
  }

  /// Of the row that `sum` last saw.
  void write(MatrixEntries::Row row, const Rational& total) {
    for (const auto unit : used_) uses_[unit].scaled_unit = scaled_unit(unit, total);
    for (const MatrixEntries::Entry& entry : row) {
      const WeightList::Multiple weight{entry.count, uses_[entry.unit].scaled_unit};
      auto& [known, index] = recent_[(31 * weight.count + 97 * weight.unit) % recent_.size()];
      if (known != weight) {
        known = weight;
        index = static_cast<std::uint32_t>(chain_.weights.size());
        chain_.weights.add_multiple(weight);
      }
      chain_.edges.push_back({entry.column, index});
    }
    chain_.end_row();
  }

 private:
  /// The counts of one unit in the row, added up in two words.
  struct Use {
    std::uint64_t low = 0;
    std::uint32_t high = 0;
    std::uint32_t scaled_unit = 0;
  };

  std::uint32_t scaled_unit(std::uint32_t unit, const Rational& total) {
    constexpr std::size_t most_known = 1024;
    auto key = std::pair(unit, total);
    if (const auto known = scaled_units_.find(key); known != scaled_units_.end())
      return known->second;
    const auto scaled = chain_.weights.add_unit(units_[unit] / total);
    if (scaled_units_.size() < most_known) scaled_units_.emplace(std::move(key), scaled);
    return scaled;
  }

  const std::vector<Rational>& units_;
  Chain& chain_;
  std::vector<Use> uses_;
  std::vector<std::uint32_t> used_;
  std::map<std::pair<std::uint32_t, Rational>, std::uint32_t> scaled_units_;
  /// Some of the chain's weights, with their indices.
  std::array<std::pair<WeightList::Multiple, std::uint32_t>, 1024> recent_{};
};

/// How far from 1 rounding can have left a row's sum: that of doubles, and that of each entry that
/// was printed to nine digits or more.
double rounding_of(MatrixEntries::Row row, const std::vector<Rational>& units) {
  constexpr std::uint64_t nine_digits = 100'000'000;
  constexpr std::uint64_t fifteen_digits = 100'000'000'000'000;
  double rounding = 1e-14 + 2 * roundoff * static_cast<double>(row.size());
  for (const MatrixEntries::Entry& entry : row) {
    if (entry.count >= nine_digits && entry.count < fifteen_digits)
      rounding += units[entry.unit].to_double() / 2;
  }
  return rounding;
}

void check_states(const ChainDraft& draft) {
  if (draft.state_count == 0)
    fail("there are no states; give a square matrix, or a list of transitions");
  require_between("the number of states", static_cast<std::int64_t>(draft.state_count), 1,
                  limits::chain_states);
  require_labels(draft.chain.labels, draft.state_count);
}

/// Writes a draft's rows into its chain, and keeps what a note should tell of them.
class RowChecker {
 public:
  RowChecker(ChainDraft& draft, const MatrixReading& reading)
      : draft_(draft), reading_(reading), rows_(draft.entries.units(), draft.chain.chain) {}

  void add(State state, MatrixEntries::Row row) {
    if (row.empty()) return add_empty(state);
    const Rational sum = rows_.sum(row);
    if (sum != 1) check_sum(state, row, sum);
    rows_.write(row, sum);
  }

  void finish() {
    if (has_normalized_) RowSums(draft_, reading_).require_weights();
    if (!never_left_.empty())
      draft_.notes.push_back(
          fmt::format("no transition leads from {}, so {} taken never to be left",
                      listed(never_left_), never_left_.size() == 1 ? "it is" : "they are"));
    constexpr double worth_a_note = 1e-11;
    if (worst_rounding_ > worth_a_note)
      draft_.notes.push_back(
          fmt::format("rows miss 1 by up to {}, as their entries are rounded, and were rescaled",
                      bound_text(worst_rounding_)));
  }

 private:
  void add_empty(State state) {
    // A few lines must not conjure up millions of states.
    constexpr std::size_t most_unmentioned = 100'000;
    const bool is_plausible = draft_.state_count <= 2 * draft_.entries.size() + most_unmentioned;
    if (draft_.empty_rows == EmptyRows::doubtful && !(reading_.normalize && is_plausible))
      refuse(state, 0);
    if (draft_.empty_rows != EmptyRows::usual)
      never_left_.push_back("state " + draft_.chain.quoted_label(state));
    draft_.chain.chain.add_absorbing_state();
  }

  void check_sum(State state, MatrixEntries::Row row, const Rational& sum) {
    const double miss = std::abs((sum - 1).to_double());
    constexpr double most_rounding = 1e-6;
    if (miss < most_rounding && miss <= rounding_of(row, draft_.entries.units())) {
      if (reading_.normalize) return;
      ++draft_.chain.rescaled_rows;
      worst_rounding_ = std::max(worst_rounding_, miss);
    } else if (reading_.normalize && draft_.doubt.empty()) {
      has_normalized_ = true;
    } else {
      refuse(state, sum.to_double());
    }
  }

  [[noreturn]] void refuse(State state, double sum) const {
    throw InputError(draft_.doubt.empty() ? RowSums(draft_, reading_).fault(state, sum)
                                          : draft_.doubt);
  }

  ChainDraft& draft_;
  MatrixReading reading_;
  RowWriter rows_;
  std::vector<std::string> never_left_;
  double worst_rounding_ = 0;
  bool has_normalized_ = false;
};

void build_rows(ChainDraft& draft, const MatrixReading& reading) {
  check_states(draft);
  if (reading.by_columns) draft.entries.transpose();
  draft.entries.sort_by_row();
  reserve_large(draft.chain.chain.edges, draft.entries.size());
  draft.chain.chain.weights.reserve(draft.entries.size());
  RowChecker rows(draft, reading);
  const auto entries = draft.entries.all();
  auto next = entries.begin();
  for (State state = 0; state < draft.state_count; ++state) {
    const auto first = next;
    while (next != entries.end() && next->row == state) ++next;
    rows.add(state, {first, next});
  }
  rows.finish();
}

}  // namespace

MarkovChain ChainDraft::finish(const MatrixReading& reading, const Context& context) && {
  const auto build = [&] { build_rows(*this, reading); };
  name.empty() ? build() : at_place(name, build);
  for (std::string& note : notes) note.insert(0, name.empty() ? "" : name + ": ");
  warn_of(notes, context);
  return std::move(chain).share();
}

}  // namespace ladders
