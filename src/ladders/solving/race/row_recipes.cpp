#include "ladders/solving/race/row_recipes.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>

#include "ladders/base/numbers/scalar.hpp"

namespace ladders {
namespace {

/// The place of a piece that is in nobody's way.
constexpr Place far_away = ~Place{0};

/// Adds the terms of one move to a recipe.
class MoveWriter {
 public:
  MoveWriter(const RaceMove& move, const TensorShape& shape, RowRecipe& recipe)
      : move_(move), shape_(shape), recipe_(recipe), at_end_(recipe.cleared) {}

  /// For each way in which the middle pieces can have stood before, if they now stand like this.
  void add(std::span<const Place> middle) {
    if (!move_.displaces_to) {
      if (!move_.needs_empty_end || !any_on(at_end_, middle)) add_from_plane(middle, 0);
      return;
    }
    Places before(middle.begin(), middle.end());
    add_displaced({before.data(), before.size()}, 0, 0);
  }

 private:
  using Places = boost::container::small_vector<Place, 8>;

  static bool any_on(PlaceRange square, std::span<const Place> pieces) {
    return std::ranges::any_of(pieces, [&](Place place) { return square.contains(place); });
  }

  /// Each piece from `piece` on has either stayed, or been displaced from the move's end.
  void add_displaced(std::span<Place> middle, std::size_t piece, std::ptrdiff_t shift) {
    if (piece == middle.size()) return add_from_plane(middle, shift);
    const Place now = middle[piece];
    if (!at_end_.contains(now)) add_displaced(middle, piece + 1, shift);
    if (now != move_.displaces_to) return;
    const auto stride = static_cast<std::ptrdiff_t>(shape_.middle_stride(piece));
    for (middle[piece] = at_end_.first; middle[piece] < at_end_.end; ++middle[piece])
      add_displaced(
          middle, piece + 1,
          shift + static_cast<std::ptrdiff_t>(std::int64_t{middle[piece]} - now) * stride);
    middle[piece] = now;
  }

  void add_from_plane(std::span<const Place> middle, std::ptrdiff_t shift) {
    // The last piece can give company on one square that the middle pieces leave empty.
    const PlaceRange* lacking = nullptr;
    for (const PlaceRange& square : move_.needs_company) {
      if (any_on(square, middle)) continue;
      if (lacking != nullptr) return;
      lacking = &square;
    }
    const RowRecipe::Source source{move_.from, shift, move_.chance};
    if (lacking == nullptr) recipe_.rows.push_back(source);
    const PlaceRange lanes = lacking != nullptr ? *lacking : at_end_;
    for (Place lane = lanes.first; lane < lanes.end; ++lane) {
      if (!at_end_.contains(lane)) {
        recipe_.entries.push_back({source, lane, lane});
      } else if (!move_.needs_empty_end) {
        recipe_.entries.push_back({source, lane, move_.displaces_to.value_or(lane)});
      }
    }
  }

  const RaceMove& move_;
  const TensorShape& shape_;
  RowRecipe& recipe_;
  PlaceRange at_end_;
};

/// Solves for the terms that lead from an entry to itself: x = b + c x gives x = b / (1 - c).
void solve_repeats(Place end, std::size_t lanes, RowRecipe& recipe) {
  const auto is_own_row = [&](const RowRecipe::Source& source) {
    return source.slab == end && source.shift == 0;
  };
  const auto is_own_entry = [&](const RowRecipe::Entry& entry) {
    return is_own_row(entry.source) && entry.from_lane == entry.to_lane;
  };
  double in_every_lane = 0;
  for (const auto& source : recipe.rows) in_every_lane += is_own_row(source) ? source.chance : 0;
  if (in_every_lane == 0 && std::ranges::none_of(recipe.entries, is_own_entry)) return;

  std::vector<double> chances(lanes, in_every_lane);
  std::fill(chances.begin() + recipe.cleared.first, chances.begin() + recipe.cleared.end, 0);
  for (const auto& entry : recipe.entries)
    chances[entry.to_lane] += is_own_entry(entry) ? entry.source.chance : 0;
  double largest = 1;
  for (Place lane = 0; lane < lanes; ++lane) {
    if (chances[lane] == 0) continue;
    const double factor = 1 / std::max(1 - chances[lane], roundoff);
    recipe.repeats.push_back({lane, factor});
    largest = std::max(largest, factor);
  }
  // The subtraction magnifies the roundings of c by the factor.
  recipe.roundings = recipe.roundings * (1 + largest) + 3;
  std::erase_if(recipe.rows, is_own_row);
  std::erase_if(recipe.entries, is_own_entry);
}

}  // namespace

RowRecipes::RowRecipes(const RaceMoves& moves, const TensorShape& shape)
    : moves_(moves), shape_(shape), usual_(moves.rolled() + 1) {
  for (Place end = 0; end < usual_.size(); ++end) beside_.push_back(moves.beside(end));
  for (Place end = 0; end < usual_.size(); ++end) write(end, {}, usual_[end]);
  if (shape.middle_pieces() == 0) return;
  first_kept_.assign(usual_.size() * shape.places, has_no_effect);
  std::size_t room_for_terms = 1 << 19;
  for (Place end = 0; end < usual_.size(); ++end) keep_recipes_of(end, room_for_terms);
}

void RowRecipes::keep_recipes_of(Place end, std::size_t& room) {
  const auto first_kept = std::span(first_kept_).subspan(end * shape_.places, shape_.places);
  const auto mark = [&](PlaceRange square) {
    std::fill(first_kept.begin() + square.first, first_kept.begin() + square.end, not_kept);
  };
  for (const RaceMove& move : moves_.into(end)) {
    if (move.needs_empty_end) mark(beside_[end]);
    for (const PlaceRange square : move.needs_company) mark(square);
    if (move.displaces_to) first_kept[*move.displaces_to] = not_kept;
  }
  std::vector<Place> middle(shape_.middle_pieces(), far_away);
  for (Place place = 0; place < shape_.places && room > 0; ++place) {
    if (first_kept[place] == has_no_effect) continue;
    first_kept[place] = static_cast<std::int32_t>(kept_.size());
    for (Place& piece : middle) {
      piece = place;
      const RowRecipe& recipe = write(end, middle, kept_.emplace_back());
      room -=
          std::min(room, 1 + recipe.rows.size() + recipe.entries.size() + recipe.repeats.size());
      piece = far_away;
    }
  }
}

const RowRecipe& RowRecipes::write(Place end, std::span<const Place> middle,
                                   RowRecipe& recipe) const {
  recipe.rows.clear();
  recipe.entries.clear();
  recipe.repeats.clear();
  recipe.cleared = beside_[end];
  for (const RaceMove& move : moves_.into(end)) MoveWriter(move, shape_, recipe).add(middle);
  // One for the chance, one for the product, and one for each sum.
  recipe.roundings = static_cast<double>(2 + recipe.rows.size() + recipe.entries.size());
  if (end >= moves_.places_between_turns()) solve_repeats(end, shape_.places, recipe);
  return recipe;
}

}  // namespace ladders
