#include "ladders/solving/race/tensor_walk.hpp"

#include <algorithm>

namespace ladders {
namespace {

std::vector<Place> places_of(const RaceMoves& moves, const std::vector<Square>& seats) {
  std::vector<Place> places;
  places.reserve(seats.size());
  for (const Square square : seats) places.push_back(moves.first_place(square));
  return places;
}

}  // namespace

TensorWalk::TensorWalk(const RaceMoves& moves, const std::vector<Square>& seats, Work& work)
    : RaceWalk(seats.size()),
      moves_(moves),
      work_(work),
      shape_(seats.size(), moves.places_between_turns()),
      recipes_(moves, shape_),
      start_(shape_.index_of(places_of(moves, seats))),
      reach_(moves, shape_, recipes_, start_, work),
      turns_(moves, shape_, recipes_, TensorWalk::counts_rolls(), work) {
  for (TensorMemory& tensor : tensors_) tensor = allocate_tensor(shape_.size());
  double* const first = tensors_.front().get();
  work.for_blocks(shape_.places, [&](std::size_t slab, std::size_t /*worker*/) {
    work.poll();
    std::fill_n(first + slab * shape_.slab_stride, shape_.slab_stride, 0);
  });
  first[start_] = 1;
}

double TensorWalk::bytes(std::size_t players, std::size_t between_turns, std::size_t places) {
  // Three tensors, the slabs in mid-turn and one to spare, and a byte that marks each position.
  const auto slabs = static_cast<double>(2 * between_turns + places + 1);
  return TensorShape::slab_entries(players, between_turns) *
         (slabs * sizeof(double) + static_cast<double>(places));
}

TurnFigures TensorWalk::play_turn(int /*seat*/) {
  std::size_t next = 0;
  while (next == present_ || next == remembered_) ++next;
  return turns_.play(tensors_.at(std::exchange(present_, next)).get(), tensors_.at(next).get());
}

WalkTail TensorWalk::tail() const {
  return {{shape_.places, shape_.planes * shape_.row_stride, shape_.slab_stride},
          tensors_.at(remembered_).get(),
          tensors_.at(present_).get(),
          reach_.can_be_won,
          work_};
}

}  // namespace ladders
