#include "ladders/solving/race/independent_pieces.hpp"

#include <algorithm>
#include <cmath>

namespace ladders {

GeometricSum::GeometricSum(std::vector<Term> terms) : terms_(std::move(terms)) {
  std::erase_if(terms_, [](const Term& term) { return term.size == 0; });
}

GeometricSum GeometricSum::times(const GeometricSum& other, double tolerance) const {
  // (a s^m)(b t^m) = ab (st)^m.
  std::vector<Term> products;
  for (const Term& a : terms_) {
    for (const Term& b : other.terms_)
      products.push_back({a.size * b.size, a.log_ratio + b.log_ratio});
  }
  std::ranges::sort(products, {}, &Term::log_ratio);
  std::vector<Term> merged;
  for (const Term& term : products) {
    if (!merged.empty() &&
        term.log_ratio - merged.back().log_ratio <= -tolerance * term.log_ratio) {
      merged.back().size += term.size;
    } else {
      merged.push_back(term);
    }
  }
  return GeometricSum(std::move(merged));
}

IndependentPieces::PieceWalk::PieceWalk(SolvedGame& game, State state)
    : evolution(game.chain(), state, {game.model().finish()}),
      is_certain(game.model().reach.must_finish[state] != 0) {}

Extended IndependentPieces::PieceWalk::finishing_after(std::int64_t turns) const {
  return later * std::exp(tail.log_survival(static_cast<double>(turns)));
}

IndependentPieces::IndependentPieces(SolvedGame& game, const std::vector<Square>& seats,
                                     double max_work)
    : model_(game.model()),
      can_finish_(Vector<double>::indicator(model_.reach.can_finish)),
      watch_(game.chain(), model_.reach.live(), max_work) {
  for (const State start : model_.states_of_seats(seats)) {
    const auto found = walks_.try_emplace(start, game, start).first;
    seats_.push_back(&found->second);
  }
}

std::vector<double> IndependentPieces::play_round() {
  // With f_j(n) the chance that seat j finishes on its turn n, and u_j(n) that it has not by then,
  // seat k wins round n with chance  f_k(n) * prod_{j < k} u_j(n) * prod_{j > k} u_j(n - 1).
  std::vector<double> later_seats_open(seats_.size() + 1, 1);
  for (auto seat = seats_.size(); seat-- > 0;)
    later_seats_open[seat] = later_seats_open[seat + 1] * seats_[seat]->unfinished;
  ++round_;
  for (auto& [square, walk] : walks_) {
    if (round_of_tails_) {
      const Extended before = walk.finishing_after(round_ - 1 - *round_of_tails_);
      walk.just_finished = static_cast<double>(before * walk.tail.rate);
      walk.live = static_cast<double>(before * (1 - walk.tail.rate));
      walk.unfinished = static_cast<double>(walk.never + walk.live);
      walk.rolls = 0;
    } else {
      if (rolls_in_a_turn_) walk.rolls = walk.evolution.weighted(*rolls_in_a_turn_);
      walk.evolution.advance();
      walk.just_finished = walk.evolution.just_finished();
      walk.unfinished = walk.evolution.unfinished();
      walk.live = walk.is_certain ? walk.unfinished : walk.evolution.weighted(can_finish_);
    }
  }
  std::vector<double> wins;
  open_ = 1;
  double live_share = 0;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    wins.push_back(open_ * seats_[seat]->just_finished * later_seats_open[seat + 1]);
    rolls_ += open_ * seats_[seat]->rolls * later_seats_open[seat + 1];
    open_ *= seats_[seat]->unfinished;
    if (open_ > 0) live_share += seats_[seat]->live / seats_[seat]->unfinished;
  }
  // For the race to be won later, some unfinished piece must still be able to finish.
  open_ *= std::min(live_share, 1.0);
  return wins;
}

double IndependentPieces::rolls_in_next_turn(std::size_t seat) const {
  const PieceWalk& walk = *seats_[seat];
  return walk.unfinished > 0 ? walk.evolution.weighted(*rolls_in_a_turn_) / walk.unfinished : 0;
}

double IndependentPieces::error() const {
  // A chance is a product with a factor for each seat, so their relative errors add. Doubling
  // covers the products of errors.
  double total = 0;
  for (const PieceWalk* walk : seats_)
    total += walk->evolution.stepping_error() + 3 * walk->tail.error + 4 * roundoff;
  if (rolls_in_a_turn_) total += rolls_in_a_turn_->error;
  return 2 * total;
}

double IndependentPieces::stepping_cost(double rounds) const {
  return seats_.front()->evolution.stepping_cost(rounds) * static_cast<double>(walks_.size());
}

std::optional<std::vector<GeometricSum>> IndependentPieces::find_tails() {
  const State finish = model_.finish();
  for (auto& [square, walk] : walks_) {
    auto tail = walk.evolution.tail(watch_);
    const bool is_over = tail && tail->gone_after == 0;
    if (!is_over && !(tail && tail->is_geometric && tail->rate > 0)) return std::nullopt;
    // What is already trapped, and what the tail will yet send into traps.
    Sum<Extended> never;
    for (State state = 0; state < finish; ++state) {
      if (!watch_.inside()[state]) never.add(walk.evolution.at(state) + tail->exits[state]);
    }
    walk.never = never.value();
    walk.later = tail->exits[finish];
    // A piece that must finish does so with all that is left of it, however slowly.
    if (walk.is_certain) walk.later = walk.unfinished;
    tail->exits = {};
    walk.tail = std::move(*tail);
  }
  auto wins = later_wins();
  if (wins) round_of_tails_ = round_;
  return wins;
}

std::optional<std::vector<GeometricSum>> IndependentPieces::later_wins() const {
  // The product of `play_round`, with u(m) = never + later s^m and f(m) = later (1 - s) s^(m - 1),
  // multiplied out.
  constexpr std::size_t most_terms = 2000;
  double tolerance = 0;
  for (const PieceWalk* walk : seats_) tolerance = std::max(tolerance, 2 * walk->tail.error);
  std::vector<GeometricSum> wins;
  for (std::size_t winner = 0; winner < seats_.size(); ++winner) {
    GeometricSum product({{1, 0}});
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      // The seats before the winner's have had one more turn than those after it.
      const PieceWalk& walk = *seats_[seat];
      const Extended log_ratio = walk.tail.log_survival(1);
      const Extended size = walk.finishing_after(seat < winner ? 1 : 0);
      product = product.times(seat == winner ? GeometricSum({{size * walk.tail.rate, log_ratio}})
                                             : GeometricSum({{walk.never, 0}, {size, log_ratio}}),
                              tolerance);
      if (product.terms().size() > most_terms) return std::nullopt;
    }
    wins.push_back(std::move(product));
  }
  return wins;
}

Estimate<Extended> IndependentPieces::nobody_has_won(std::int64_t total_turns) const {
  // prod_j u_j, each after the turns that seat j has had.
  const auto players = std::ssize(seats_);
  Estimate<Extended> chance{1, 0};
  for (std::int64_t seat = 0; seat < players; ++seat) {
    const PieceWalk& walk = *seats_[seat];
    const std::int64_t turns = (total_turns + players - 1 - seat) / players - *round_of_tails_;
    chance.value *= walk.never + walk.finishing_after(turns);
    chance.error += 2 * walk.evolution.stepping_error() + 4 * roundoff +
                    walk.tail.error_after(static_cast<double>(turns));
  }
  return chance;
}

}  // namespace ladders
