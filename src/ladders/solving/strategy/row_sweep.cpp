#include "ladders/solving/strategy/row_sweep.hpp"

#include <numeric>

namespace ladders {

RowSweep::RowSweep(const RaceOfTwo& race)
    : race_(race),
      after_turn_(std::size_t{race.layers()} * race.columns() * race.columns(), 0),
      won_(race.columns(), 0) {
  std::ranges::fill(won_.mover, 1);
  constexpr double cost_of_a_picked_face = 30;
  for (std::uint64_t rank = 0; rank < race.size(); rank += race.columns()) {
    for (const Action& option : race.legal_actions(race.unrank(rank)))
      cost_ +=
          (option.throws > 1 ? cost_of_a_picked_face : 1) * option.outcome_count * race.columns();
  }
}

Sides<const double*> RowSweep::row_after(Index row, Seat mover,
                                         const SidesByRank<double>& bounds) const {
  const auto from = [](const SidesByRank<double>& figures, std::uint64_t first) {
    return Sides<const double*>{&figures.mover[first], &figures.other[first]};
  };
  if (row == RaceOfTwo::none) return from(won_, 0);
  const Index column = race_.column_of(row);
  if (column == RaceOfTwo::none) return from(bounds, race_.rank({row, 0, mover}));
  return from(after_turn_, (mover * race_.columns() + column) * race_.columns());
}

RowSweep::Recipe RowSweep::recipe_for(RaceOfTwo::Position first, const Ahead& lookahead,
                                      const SidesByRank<double>& bounds) const {
  Recipe recipe{first};
  const auto options = race_.legal_actions(first);
  if (options.front().throws > 1 || race_.can_be_freed(first.row)) {
    recipe.singly.resize(race_.columns());
    std::iota(recipe.singly.begin(), recipe.singly.end(), 0);
    return recipe;
  }
  for (const Action& option : options) {
    for (OutcomeId outcome = option.first_outcome; outcome < option.end_outcome(); ++outcome) {
      const auto& move = race_.move_of(first, race_.lotteries().legal_outcome(outcome));
      const auto [mover, other] = row_after(move.row, first.mover, bounds);
      const bool is_last = outcome + 1 == option.end_outcome();
      recipe.terms.mover.push_back({mover, lookahead.weights()[outcome], is_last});
      recipe.terms.other.push_back({other, lookahead.weights()[outcome], is_last});
      if (!move.meets_on) continue;
      for (Index column = race_.first_column_on(*move.meets_on);
           column < race_.first_column_on(*move.meets_on + 1); ++column)
        recipe.singly.push_back(column);
    }
  }
  std::ranges::sort(recipe.singly);
  recipe.singly.erase(std::unique(recipe.singly.begin(), recipe.singly.end()), recipe.singly.end());
  return recipe;
}

void RowSweep::transpose(RaceOfTwo::Position first, const SidesByRank<double>& bounds) {
  const std::size_t columns = race_.columns();
  const std::size_t last_mover = race_.layers() - 1 - first.mover;
  const std::uint64_t rank = race_.rank(first);
  std::size_t place = last_mover * columns * columns + race_.column_of(first.row);
  for (std::size_t column = 0; column < columns; ++column, place += columns) {
    after_turn_.mover[place] = bounds.other[rank + column];
    after_turn_.other[place] = bounds.mover[rank + column];
  }
}

void RowSweep::reload(const SidesByRank<double>& bounds) {
  for (Index column = 0; column < race_.columns(); ++column) {
    for (Seat mover = 0; mover < race_.layers(); ++mover)
      transpose({race_.row_of(column), 0, mover}, bounds);
  }
}

const std::vector<RowSweep::Recipe>& RowSweep::recipes(const Ahead& lookahead,
                                                       const SidesByRank<double>& bounds) {
  if (!recipes_.empty()) return recipes_;
  for (std::uint64_t end = race_.size(); end > 0; end -= race_.columns())
    recipes_.push_back(recipe_for(race_.unrank(end - race_.columns()), lookahead, bounds));
  return recipes_;
}

// A sweep by rows carries news from the finish for just one round. This one goes by the square of
// the piece that is behind, and carries it across the board, but takes each position singly.
void RowSweep::sweep_by_shells(Ahead& lookahead, SidesByRank<double>& bounds) const {
  const auto raise = [&](Index own, Index other) {
    const Index end = own + 1 < race_.columns() ? race_.row_of(own + 1) : race_.rows();
    for (Index row = end; row-- > race_.row_of(own);) {
      for (Seat mover = 0; mover < race_.layers(); ++mover) {
        const RaceOfTwo::Position position{row, other, mover};
        bounds.raise(race_.rank(position), lookahead.of_position(position, bounds));
      }
    }
  };
  for (Index behind = race_.columns(); behind-- > 0;) {
    for (Index ahead = race_.columns(); ahead-- > behind;) {
      raise(behind, ahead);
      raise(ahead, behind);
    }
  }
}

void RowSweep::operator()(Ahead& lookahead, SidesByRank<double>& bounds) {
  constexpr Index columns_of_a_long_board = 200;
  constexpr int sweeps_for_each_by_shells = 4;
  if (race_.columns() >= columns_of_a_long_board && sweeps_++ % sweeps_for_each_by_shells == 0) {
    sweep_by_shells(lookahead, bounds);
    return reload(bounds);
  }
  for (const auto& [first, terms, singly] : recipes(lookahead, bounds)) {
    const std::uint64_t rank = race_.rank(first);
    single_bounds_.clear();
    for (const Index column : singly) {
      bounds.raise(rank + column, lookahead.of_position({first.row, column, first.mover}, bounds));
      single_bounds_.push_back(bounds[rank + column]);
    }
    combine_rows(terms.mover, RowRule::raise_to_greatest, {&bounds.mover[rank], race_.columns()});
    combine_rows(terms.other, RowRule::raise_to_least, {&bounds.other[rank], race_.columns()});
    for (std::size_t i = 0; i < singly.size(); ++i) {
      bounds.mover[rank + singly[i]] = single_bounds_[i].mover;
      bounds.other[rank + singly[i]] = single_bounds_[i].other;
    }
    if (race_.begins_turn(first)) transpose(first, bounds);
  }
}

void RowSweep::estimate(Ahead& lookahead, SidesByRank<double>& scores) {
  for (const auto& [first, terms, singly] : recipes(lookahead, scores)) {
    const std::uint64_t rank = race_.rank(first);
    single_bounds_.clear();
    for (const Index column : singly)
      single_bounds_.push_back(lookahead.of_position({first.row, column, first.mover}, scores));
    combine_rows(terms.mover, RowRule::set_to_greatest, {&scores.mover[rank], race_.columns()});
    for (std::size_t i = 0; i < singly.size(); ++i)
      scores.mover[rank + singly[i]] = single_bounds_[i].mover;
    if (!race_.begins_turn(first)) continue;
    for (std::uint64_t place = rank; place < rank + race_.columns(); ++place)
      scores.other[place] = 1 - scores.mover[place];
    transpose(first, scores);
  }
}

}  // namespace ladders
