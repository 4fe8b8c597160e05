#include "support/naive_chain.hpp"

#include <Eigen/LU>

namespace ladders::testing {
namespace {

Eigen::Index place_of(const NaiveChain& chain, Spot spot) {
  return std::distance(chain.turns.begin(), chain.turns.find(spot));
}

/// A column is the place before a turn. The last place is the finish, from which none is played.
Eigen::MatrixXd matrix_of(const NaiveChain& chain) {
  const auto size = std::ssize(chain.turns) + 1;
  Eigen::MatrixXd matrix = Eigen::MatrixXd::Zero(size, size);
  for (const auto& [from, turn] : chain.turns) {
    for (const auto& [to, chance] : turn.ends)
      matrix(place_of(chain, to), place_of(chain, from)) += chance;
  }
  return matrix;
}

std::map<Spot, double> by_spot(const NaiveChain& chain, const Eigen::VectorXd& values) {
  std::map<Spot, double> found;
  for (const auto& [spot, turn] : chain.turns) found[spot] = values[place_of(chain, spot)];
  return found;
}

}  // namespace

NaiveChain::NaiveChain(const Game& game) : home(NaivePlayer(game).home()) {
  const NaivePlayer player(game);
  for (std::vector unplayed{home}; !unplayed.empty();) {
    const Spot spot = unplayed.back();
    unplayed.pop_back();
    if (spot.square == game.squares || turns.contains(spot)) continue;
    turns[spot] = player.one_turn(spot);
    for (const auto& [to, chance] : turns[spot].ends) unplayed.push_back(to);
  }
}

std::map<Spot, double> NaiveChain::visits() const {
  const Eigen::MatrixXd turn = matrix_of(*this);
  const Eigen::MatrixXd equations = Eigen::MatrixXd::Identity(turn.rows(), turn.rows()) - turn;
  return by_spot(*this, equations.partialPivLu().solve(
                            Eigen::VectorXd::Unit(turn.rows(), place_of(*this, home))));
}

std::map<Spot, double> NaiveChain::long_run() const {
  // Resting half of the time changes no share, and takes any period away.
  const auto size = std::ssize(turns);
  Eigen::MatrixXd power = matrix_of(*this).topLeftCorner(size, size);
  power = (power + Eigen::MatrixXd::Identity(power.rows(), power.rows())) / 2;
  for (int squarings = 0; squarings < 32; ++squarings) {
    power *= power;
    for (Eigen::Index from = 0; from < power.cols(); ++from)
      power.col(from) /= power.col(from).sum();
  }
  return by_spot(*this, power.col(place_of(*this, home)));
}

}  // namespace ladders::testing
