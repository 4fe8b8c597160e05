#include <fmt/format.h>

#include <cmath>
#include <iostream>

#include "benchmark.hpp"
#include "ladders/files/games/game_draft.hpp"
#include "ladders/native/algebra/flint.hpp"

#include <flint/fmpq_mat.h>

namespace ladders::benchmarks {
namespace {

/// (I - Q) t = 1 for FLINT's dense solver.
class DenseSystem {
 public:
  explicit DenseSystem(const TransitionMatrix& matrix) {
    const slong size = std::ssize(matrix.states) - 1;
    fmpq_mat_init(&left_, size, size);
    fmpq_mat_init(&right_, size, 1);
    fmpq_mat_init(&solution_, size, 1);
    fmpq_mat_one(&left_);
    for (slong row = 0; row < size; ++row) fmpq_one(fmpq_mat_entry(&right_, row, 0));
    for (const auto& entry : matrix.entries) {
      if (std::max(entry.from_state, entry.to_state) == size) continue;
      fmpq* const cell = fmpq_mat_entry(&left_, entry.from_state, entry.to_state);
      fmpq_sub(cell, cell, raw(*entry.value.exact()));
    }
  }
  DenseSystem(const DenseSystem&) = delete;
  DenseSystem& operator=(const DenseSystem&) = delete;
  ~DenseSystem() {
    for (auto* matrix : {&left_, &right_, &solution_}) fmpq_mat_clear(matrix);
  }

  Rational mean() {
    fmpq_mat_solve(&solution_, &left_, &right_);
    Rational first;
    fmpq_set(raw(first), fmpq_mat_entry(&solution_, 0, 0));
    return first;
  }

 private:
  fmpq_mat_struct left_{};
  fmpq_mat_struct right_{};
  fmpq_mat_struct solution_{};
};

void compare_exact(std::string_view name, const Game& game, int rounds) {
  DenseSystem dense(matrix(game, {.fractions = true}));
  Rational theirs;
  Rational ours;
  const auto seconds = best_seconds(
      rounds, {[&] { theirs = dense.mean(); },
               [&] {
                 ours = *analyze(game, {.only = {Part::moments}, .fractions = true}, {.threads = 1})
                             .moments->mean.exact();
               }});
  if (ours != theirs) throw std::logic_error("the two means differ");
  fmt::print(
      "{:<14} FLINT's mean {:.3g} s, Ladders' mean and variance {:.3g} s: {:.1f} times as fast\n",
      name, seconds[0], seconds[1], seconds[0] / seconds[1]);
}

}  // namespace

void exact_mean() {
  compare_exact("classic", Game::built_in("classic"), 200);
  GameDraft draft = GameDraft::from_source("-", GameFormat::table, std::cin);
  Arguments arguments;
  arguments.set("squares", Node::of(3000));
  draft.apply(arguments);
  compare_exact("3,000 squares", std::move(draft).finish(), 2);
}

}  // namespace ladders::benchmarks
