// The method of the best known solver of the Royal Game of Ur, written plainly: each stage's
// successor lists are stored, and swept by Gauss-Seidel from the end of the paths.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "benchmark.hpp"

namespace ladders::benchmarks {
namespace {

/// A player's pieces: bit n for square n, from 1 to 14, and how many have finished.
struct Side {
  unsigned squares;
  int finished;
};
struct UrPosition {
  Side mover;
  Side other;
};

constexpr int last_square = 15;
constexpr unsigned shared_row = 0x1fe0;
constexpr unsigned rosettes = 1U << 4 | 1U << 8 | 1U << 14;
constexpr unsigned guarded = 1U << 8;
constexpr std::array roll_chances{1 / 16.0, 4 / 16.0, 6 / 16.0, 4 / 16.0, 1 / 16.0};

class PlainUr {
 public:
  explicit PlainUr(int pieces) : pieces_(pieces), side_numbers_(pieces << last_square) {
    for (int finished = 0; finished < pieces; ++finished) {
      for (unsigned squares = 0; squares < 1U << last_square; squares += 2) {
        if (std::popcount(squares) + finished > pieces) continue;
        side_numbers_[finished << last_square | squares] = sides_.size();
        sides_.push_back({squares, finished});
      }
    }
    numbers_.resize(sides_.size() * sides_.size());
  }

  double solve() {
    for (int more = pieces_; more-- > 0;) {
      for (int fewer = more; fewer >= 0; --fewer) solve_stage(more, fewer);
    }
    return wins_[number_of({}) / 2];
  }

 private:
  /// Twice the place of a position in `wins_`, to which a successor adds 1 if the turn passes.
  std::uint32_t& number_of(const UrPosition& position) {
    const auto of = [&](Side side) {
      return side_numbers_[side.finished << last_square | side.squares];
    };
    return numbers_[of(position.mover) * sides_.size() + of(position.other)];
  }

  static int progress(Side side) {
    int sum = 0;
    for (unsigned left = side.squares; left != 0; left &= left - 1) sum += std::countr_zero(left);
    return sum;
  }

  std::vector<UrPosition> positions_of_stage(int more, int fewer) const {
    std::vector<std::vector<UrPosition>> by_progress(2 * pieces_ * last_square);
    for (const Side one : sides_) {
      if (one.finished != more) continue;
      for (const Side two : sides_) {
        if (two.finished != fewer || (one.squares & two.squares & shared_row) != 0) continue;
        auto& alike = by_progress[progress(one) + progress(two)];
        alike.push_back({one, two});
        if (more != fewer) alike.push_back({two, one});
      }
    }
    std::vector<UrPosition> all;
    for (auto some = by_progress.rbegin(); some != by_progress.rend(); ++some)
      all.insert(all.end(), some->begin(), some->end());
    return all;
  }

  void add_successors(const UrPosition& position, int roll) {
    const auto [mover, other] = position;
    const std::size_t before = successors_.size();
    const bool has_piece_at_home = std::popcount(mover.squares) + mover.finished < pieces_;
    for (unsigned left = mover.squares | (has_piece_at_home ? 1 : 0); roll > 0 && left != 0;
         left &= left - 1) {
      const int from = std::countr_zero(left);
      const unsigned to = 1U << (from + roll);
      if (from + roll > last_square || (to & (mover.squares | (other.squares & guarded))) != 0)
        continue;
      const bool finishes = from + roll == last_square;
      const Side moved{(mover.squares & ~(1U << from)) | (finishes ? 0 : to),
                       mover.finished + (finishes ? 1 : 0)};
      const Side bumped{other.squares & ~(to & shared_row), other.finished};
      successors_.push_back(moved.finished == pieces_ ? 0
                            : (to & rosettes) != 0    ? number_of({moved, bumped})
                                                      : number_of({bumped, moved}) + 1);
    }
    if (successors_.size() == before) successors_.push_back(number_of({other, mover}) + 1);
    counts_.push_back(successors_.size() - before);
  }

  void solve_stage(int more, int fewer) {
    const std::vector<UrPosition> positions = positions_of_stage(more, fewer);
    const std::size_t first = wins_.size();
    wins_.resize(first + positions.size(), 0.5);
    for (std::size_t i = 0; i < positions.size(); ++i) number_of(positions[i]) = 2 * (first + i);
    successors_.clear();
    counts_.clear();
    for (const UrPosition& position : positions) {
      for (int roll = 0; roll < std::ssize(roll_chances); ++roll) add_successors(position, roll);
    }
    while (sweep(first) > 1e-11) {
    }
  }

  double sweep(std::size_t first) {
    double change = 0;
    auto successor = successors_.begin();
    auto count = counts_.begin();
    for (std::size_t i = first; i < wins_.size(); ++i) {
      double sum = 0;
      for (const double chance : roll_chances) {
        double best = 0;
        for (const auto end = successor + *count++; successor != end; ++successor)
          best = std::max(best, std::abs(*successor % 2 - wins_[*successor / 2]));
        sum += chance * best;
      }
      change = std::max(change, std::abs(sum - wins_[i]));
      wins_[i] = sum;
    }
    return change;
  }

  int pieces_;
  std::vector<Side> sides_;
  std::vector<std::uint32_t> side_numbers_;
  std::vector<std::uint32_t> numbers_;
  /// The first is that of a player who has won.
  std::vector<double> wins_{1};
  std::vector<std::uint32_t> successors_;
  std::vector<std::uint8_t> counts_;
};

}  // namespace

double plain_ur(int pieces) { return PlainUr(pieces).solve(); }

}  // namespace ladders::benchmarks
