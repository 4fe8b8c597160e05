#include "ladders/rules/teams/team_numbering.hpp"

#include <set>

namespace ladders {

TeamNumbering::TeamNumbering(const TeamBoard& board)
    : pieces_(board.game().rules.pieces), place_of_(board.last() - waiting_square + 1) {
  std::set<Square> found;
  std::vector<Square> unplayed{board.home(), board.last()};
  for (const auto& placed : board.game().pieces_at)
    unplayed.insert(unplayed.end(), placed.begin(), placed.end());
  while (!unplayed.empty()) {
    const Square square = unplayed.back();
    unplayed.pop_back();
    if (!found.insert(square).second) continue;
    for (std::size_t face = 0; face < board.faces().size(); ++face) {
      if (const Route& route = board.route(square, face); route.moves) unplayed.push_back(route.to);
    }
  }
  squares_.assign(found.begin(), found.end());

  ways_.resize(pieces_ + 1);
  ways_.front() = 1;
  for (std::size_t place = 0; place < squares_.size(); ++place) {
    place_of_[squares_[place] - waiting_square] = place;
    const int room = board.takes_stack(squares_[place]) ? pieces_ : 1;
    for (int pieces = 0; pieces <= pieces_; ++pieces) {
      double sum = 0;
      for (int here = 0; here <= std::min(room, pieces); ++here) sum += ways(place, pieces - here);
      ways_.push_back(sum);
    }
  }
}

Team TeamNumbering::unrank(std::uint64_t rank) const {
  Team team(pieces_, squares_.front());
  auto left = static_cast<double>(rank);
  std::size_t place = squares_.size() - 1;
  for (int pieces = pieces_; pieces > 0; --pieces) {
    while (ways(place, pieces) > left) --place;
    left -= ways(place, pieces);
    team.move(squares_.front(), squares_[place]);
  }
  return team;
}

}  // namespace ladders
