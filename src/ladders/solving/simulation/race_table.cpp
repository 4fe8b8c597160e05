#include "ladders/solving/simulation/race_table.hpp"

#include <algorithm>
#include <bit>

#include "ladders/solving/simulation/roll_table.hpp"

namespace ladders {

void RaceTable::give_codes(const Board& board, const PieceSteps& steps) {
  std::map<std::pair<bool, Square>, std::vector<Piece>> holds_last;
  std::size_t most_variants = 1;
  for (const auto& [piece, its_steps] : steps) {
    auto& variants = holds_last[{board.is_hold(piece.square()), piece.square()}];
    variants.push_back(piece);
    most_variants = std::max(most_variants, variants.size());
  }
  variant_bits = static_cast<int>(std::bit_width(most_variants - 1));
  for (const auto& [key, variants] : holds_last) {
    const auto [is_hold, square] = key;
    const std::size_t first = pieces_.size();
    for (const Piece piece : variants) {
      codes_[piece] = static_cast<std::int32_t>(pieces_.size());
      pieces_.push_back(piece);
    }
    pieces_.resize(first + (std::size_t{1} << variant_bits), variants.front());
    const auto end = static_cast<std::int32_t>(pieces_.size());
    if (!is_hold) first_hold = end;
    hold_codes = end - first_hold;
    if (pieces_.size() >= finished) return;
  }
  codes_[finished_piece_] = finished;
}

std::int32_t RaceTable::entry_for(const PieceStep& step) {
  const auto mover = [&](Piece piece) {
    return code_of(piece) | (piece.begins_turn() ? ends_turn : 0);
  };
  const std::int32_t entry = mover(step.end) | (step.is_roll ? is_roll : 0);
  if (!step.meeting) return entry;
  const auto& others = step.meeting->others;
  meetings = others ? Meetings::displace_others : Meetings::move_the_mover;
  const std::int32_t if_met = others ? code_of(*others) : mover(step.meeting->mover);
  return entry | if_met << meeting_shift | std::numeric_limits<std::int32_t>::min();
}

std::optional<RaceTable> RaceTable::build(const Model& model, std::span<const Square> seats,
                                          Work& work) {
  // Listing more steps than this would take longer than most samples.
  constexpr std::size_t most_edges = 200'000;
  if (model.has_layers() || model.chain().size() >= finished ||
      model.chain().edges.size() > most_edges)
    return std::nullopt;
  const PieceSteps steps = steps_within_reach(model.board(), seats, work);
  Rational sides = 1;
  for (const auto& [piece, its_steps] : steps) {
    for (const auto& [step, chance] : its_steps) include_denominator(sides, chance);
    if (sides.to_double() > RollTable::most_sequences) return std::nullopt;
  }
  RaceTable table(model.board());
  table.give_codes(model.board(), steps);
  table.sides = static_cast<std::int32_t>(sides.to_double());
  const std::size_t rows = table.pieces_.size() + table.hold_codes;
  const std::size_t row_length = table.sides + 1;
  if (rows >= finished || rows * row_length > RollTable::most_entries) return std::nullopt;

  table.entries.resize(rows * row_length);
  for (const auto& [piece, its_steps] : steps) {
    const std::int32_t code = table.code_of(piece);
    std::map<std::int32_t, std::vector<std::int32_t>> its_rows;
    for (const auto& [step, chance] : its_steps) {
      auto& row = its_rows[code + (step.hold == PieceStep::Hold::freed ? table.hold_codes : 0)];
      row.insert(row.end(), static_cast<std::size_t>((chance * sides).to_double()),
                 table.entry_for(step));
    }
    for (auto& [index, row] : its_rows) {
      row.push_back(code);
      std::ranges::copy(row, &table.entries[index * row_length]);
    }
  }
  return table;
}

}  // namespace ladders
