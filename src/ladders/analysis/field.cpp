#include "ladders/analysis/field.hpp"

#include <algorithm>
#include <cmath>

namespace ladders {

GeometricSum::GeometricSum(std::vector<Term> terms) : terms_(std::move(terms)) {
  std::erase_if(terms_, [](const Term& term) { return term.size == 0; });
}

GeometricSum GeometricSum::times(const GeometricSum& other, double tolerance) const {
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

Field::Runner::Runner(SolvedGame& game, State state)
    : evolution(game.chain(), state, {game.model().finish()}),
      is_certain(game.model().reach.must_finish[state] != 0) {}

Extended Field::Runner::finishing_after(std::int64_t turns) const {
  return later * std::exp(tail.log_survival(static_cast<double>(turns)));
}

Field::Field(SolvedGame& game, const std::vector<Square>& seats, double max_work)
    : model_(game.model()),
      can_finish_(Vector<double>::indicator(model_.reach.can_finish)),
      watch_(game.chain(), model_.reach.live(), max_work) {
  for (const Square square : seats) {
    const auto found = runners_.try_emplace(square, game, model_.state_on(square)).first;
    seats_.push_back(&found->second);
  }
}

std::vector<double> Field::play_round() {
  std::vector<double> later_seats_open(seats_.size() + 1, 1);
  for (auto seat = seats_.size(); seat-- > 0;)
    later_seats_open[seat] = later_seats_open[seat + 1] * seats_[seat]->unfinished;
  ++round_;
  for (auto& [square, runner] : runners_) {
    if (round_of_tails_) {
      const Extended before = runner.finishing_after(round_ - 1 - *round_of_tails_);
      runner.just_finished = static_cast<double>(before * runner.tail.rate);
      runner.live = static_cast<double>(before * (1 - runner.tail.rate));
      runner.unfinished = static_cast<double>(runner.never + runner.live);
    } else {
      runner.evolution.advance();
      runner.just_finished = runner.evolution.just_finished();
      runner.unfinished = runner.evolution.unfinished();
      runner.live = runner.is_certain ? runner.unfinished : runner.evolution.weighted(can_finish_);
    }
  }
  std::vector<double> wins;
  open_ = 1;
  double live_share = 0;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    wins.push_back(open_ * seats_[seat]->just_finished * later_seats_open[seat + 1]);
    open_ *= seats_[seat]->unfinished;
    if (open_ > 0) live_share += seats_[seat]->live / seats_[seat]->unfinished;
  }
  open_ *= std::min(live_share, 1.0);
  return wins;
}

double Field::error() const {
  double total = 0;
  for (const Runner* runner : seats_)
    total += runner->evolution.stepping_error() + 3 * runner->tail.error + 4 * roundoff;
  return 2 * total;
}

double Field::stepping_cost(double rounds) const {
  return seats_.front()->evolution.stepping_cost(rounds) * static_cast<double>(runners_.size());
}

std::optional<std::vector<GeometricSum>> Field::find_tails() {
  const State finish = model_.finish();
  for (auto& [square, runner] : runners_) {
    auto tail = runner.evolution.tail(watch_);
    const bool is_over = tail && tail->gone_after == 0;
    if (!is_over && !(tail && tail->is_geometric && tail->rate > 0)) return std::nullopt;
    Sum<Extended> never;
    for (State state = 0; state < finish; ++state) {
      if (!watch_.inside()[state]) never.add(runner.evolution.at(state) + tail->exits[state]);
    }
    runner.never = never.value();
    runner.later = tail->exits[finish];
    // A piece that must finish does so with all that is left of it, however slowly.
    if (runner.is_certain) runner.later = runner.unfinished;
    tail->exits = {};
    runner.tail = std::move(*tail);
  }
  auto wins = later_wins();
  if (wins) round_of_tails_ = round_;
  return wins;
}

std::optional<std::vector<GeometricSum>> Field::later_wins() const {
  constexpr std::size_t most_terms = 2000;
  double tolerance = 0;
  for (const Runner* runner : seats_) tolerance = std::max(tolerance, 2 * runner->tail.error);
  std::vector<GeometricSum> wins;
  for (std::size_t winner = 0; winner < seats_.size(); ++winner) {
    GeometricSum product({{1, 0}});
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      // The seats before the winner's have had one more turn than those after it.
      const Runner& runner = *seats_[seat];
      const Extended log_ratio = runner.tail.log_survival(1);
      const Extended size = runner.finishing_after(seat < winner ? 1 : 0);
      product = product.times(seat == winner ? GeometricSum({{size * runner.tail.rate, log_ratio}})
                                             : GeometricSum({{runner.never, 0}, {size, log_ratio}}),
                              tolerance);
      if (product.terms().size() > most_terms) return std::nullopt;
    }
    wins.push_back(std::move(product));
  }
  return wins;
}

Estimate<Extended> Field::nobody_has_won(std::int64_t total_turns) const {
  const auto players = std::ssize(seats_);
  Estimate<Extended> chance{1, 0};
  for (std::int64_t seat = 0; seat < players; ++seat) {
    const Runner& runner = *seats_[seat];
    const std::int64_t turns = (total_turns + players - 1 - seat) / players - *round_of_tails_;
    chance.value *= runner.never + runner.finishing_after(turns);
    chance.error += 2 * runner.evolution.stepping_error() + 4 * roundoff +
                    runner.tail.error_after(static_cast<double>(turns));
  }
  return chance;
}

}  // namespace ladders
