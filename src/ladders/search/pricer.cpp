#include "ladders/search/pricer.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include <Eigen/LU>

namespace ladders {
namespace {

constexpr int largest_rank = 8;

}  // namespace

std::unique_ptr<JumpPricer> JumpPricer::create(const Model& model, bool with_stddev, Work& work) {
  if (model.board().undoes_turns() || !model.fate.always_finishes() ||
      model.board().bonus_levels() > largest_rank)
    return nullptr;
  try {
    auto pricer = std::make_unique<JumpPricer>(model, with_stddev, work);
    constexpr double longest_game = 1e100;
    return std::ranges::max(pricer->turns_) < longest_game ? std::move(pricer) : nullptr;
  } catch (const OutOfRange&) {
    return nullptr;
  }
}

JumpPricer::JumpPricer(const Model& model, bool with_stddev, Work& work)
    : model_(model),
      with_stddev_(with_stddev),
      rank_(model.board().bonus_levels()),
      system_(model.chain(), model.fate.transient, work,
              {.may_underflow = true, .goal = trusted_error}),
      landings_(model.board().last() + 1),
      hits_(rank_),
      summed_hits_(rank_) {
  const auto weights = model.chain().weights_as<double>();
  for (auto& landings : landings_)
    landings.reserve(std::min<std::size_t>(model.board().face_count(), 16));
  for (State state = 0; state < model.game.finish(); ++state) {
    for (std::size_t face = 0; face < model.board().face_count(); ++face) {
      const Roll roll = model.board().play_roll(model.game.piece(state), face);
      if (roll.event == RollEvent::moved || roll.event == RollEvent::bounced)
        landings_[roll.landed].push_back({state, roll.after.bonus, weights[face]});
    }
  }
  turns_ = totals_by_turn(std::vector<double>(model.chain().size(), 1));
  if (with_stddev) summed_turns_ = totals_by_turn(turns_);
}

std::vector<double> JumpPricer::totals_by_turn(std::vector<double> values) {
  Vector<double> rewards;
  rewards.parts = std::move(values);
  for (State state = 0; state < model_.chain().size(); ++state)
    rewards.parts[state] *= model_.chain().begins_turn[state];
  return system_.totals(std::move(rewards)).parts;
}

void JumpPricer::begin_on(Square from) {
  from_ = from;
  for (int bonus = 0; bonus < rank_; ++bonus) {
    Vector<double> rewards(model_.chain().size());
    for (const Landing& landing : landings_[from]) {
      if (landing.bonus == bonus) rewards.parts[landing.from] += landing.probability;
    }
    hits_[bonus] = system_.totals(std::move(rewards)).parts;
    if (with_stddev_) summed_hits_[bonus] = totals_by_turn(hits_[bonus]);
  }
}

template <int Rank>
std::optional<Price> JumpPricer::update(Square to) const {
  constexpr int most = Rank == Eigen::Dynamic ? largest_rank : Rank;
  using Block = Eigen::Matrix<double, Rank, Rank, 0, most, most>;
  using Column = Eigen::Matrix<double, Rank, 1, 0, most, 1>;
  const int rank = Rank == Eigen::Dynamic ? rank_ : Rank;
  const State start = model_.start;
  const State first_old = model_.game.state_of({from_});
  const State first_new = model_.game.state_of({to});
  // What a value gains when a piece with this many bonus rolls takes the jump.
  const auto gain = [&](const std::vector<double>& values, Eigen::Index bonus) {
    return values[first_new + (to == model_.board().last() ? 0 : bonus)] -
           values[first_old + bonus];
  };
  const auto gains = [&](const std::vector<double>& values) -> Column {
    return Column::NullaryExpr(rank, [&](Eigen::Index bonus) { return gain(values, bonus); });
  };
  const auto all_gains = [&](const std::vector<std::vector<double>>& columns) -> Block {
    return Block::NullaryExpr(rank, rank, [&](Eigen::Index bonus, Eigen::Index column) {
      return gain(columns[column], bonus);
    });
  };
  const auto at_start = [&](const std::vector<std::vector<double>>& columns) -> Column {
    return Column::NullaryExpr(rank, [&](Eigen::Index column) { return columns[column][start]; });
  };

  const Block repeats = (Block::Identity(rank, rank) - all_gains(hits_)).inverse();
  const Column uses = repeats.transpose() * at_start(hits_);
  const Column turn_gains = gains(turns_);
  const double mean = turns_[start] + uses.dot(turn_gains);

  // How far rounding is magnified, by the inverse and by the differences.
  constexpr double most_magnified = 1e6;
  const double magnified =
      (1 + hits_[0][first_old] + hits_[0][first_new]) * (1 + repeats.cwiseAbs().sum());
  const double size =
      turns_[start] + uses.cwiseAbs().sum() * (turns_[first_old] + turns_[first_new]);
  if (!(magnified * size < most_magnified * mean)) return std::nullopt;
  if (!with_stddev_) return Price{mean, undefined};

  const Column shifts = repeats * turn_gains;
  const double summed = summed_turns_[start] + at_start(summed_hits_).dot(shifts) +
                        uses.dot(gains(summed_turns_) + all_gains(summed_hits_) * shifts);
  const double variance = 2 * summed - mean - mean * mean;
  if (!(magnified * size * std::max(mean, turns_[start]) < 100 * most_magnified * variance))
    return std::nullopt;
  return Price{mean, std::sqrt(variance)};
}

std::optional<Price> JumpPricer::end_on(Square to) const {
  return rank_ == 1 ? update<1>(to) : update<Eigen::Dynamic>(to);
}

}  // namespace ladders
