#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "ladders/decimal.hpp"
#include "ladders/game.hpp"
#include "ladders/markov_chain.hpp"

namespace ladders {

/// As `SpectrumOptions::vectors`, asks for those of every eigenvalue.
inline constexpr int all_vectors = std::numeric_limits<int>::max();

/// For `spectrum`.
struct SpectrumOptions {
  /// The significant digits of each decimal, from 1 to 10,000.
  int digits = 15;
  /// How many of the leading eigenvalues get their eigenvectors; or `all_vectors`.
  int vectors = 0;
  /// Adds exact eigenvectors to the factors, and refuses to give stationary shares in doubles.
  bool fractions = false;
};

/// From `spectrum`. Decimals are right to within one unit of their last digit.
struct Spectrum {
  /// One state's part of a distribution.
  struct Share {
    /// An index into `states` or `labels`.
    std::int32_t state = 0;
    /// A stationary share too large for fractions is right to a bound that a warning gives.
    Decimal probability;
    /// The true share, where it was found as a fraction.
    std::optional<Rational> exact;
  };
  /// Coefficients, the constant first.
  using Polynomial = std::vector<Rational>;
  /// By state, a polynomial in the root of a factor.
  using ExactVector = std::vector<Polynomial>;
  /// By state, the real and the imaginary part, as text.
  using DecimalVector = std::vector<std::array<std::string, 2>>;
  /// An irreducible factor, over the rationals, of the characteristic polynomial.
  struct Factor {
    /// The number of its roots.
    int degree = 0;
    /// Its power in that polynomial.
    int multiplicity = 0;
    /// Whole numbers, `degree` + 1 of them.
    Polynomial coefficients;
    /// Bases of the vectors with v P = x v and with P v = x v, for each root x, scaled to coprime
    /// whole coefficients. Only with `fractions`, and if one of its eigenvalues has vectors.
    std::vector<ExactVector> left;
    std::vector<ExactVector> right;
  };
  /// One root x of a factor.
  struct Eigenvalue {
    /// The real and the imaginary part, rounded at the same place.
    Decimal re;
    Decimal im;
    /// The true value is at most this far from the printed one.
    std::string radius;
    /// The true value, if it is rational.
    std::optional<Rational> exact;
    /// An index into `factors`.
    int factor = 0;
    /// As a root of the characteristic polynomial.
    int multiplicity = 0;
    /// The number of its independent eigenvectors.
    int geometric_multiplicity = 0;
    /// Bases of the vectors with v P = x v and with P v = x v, each scaled so that its first entry
    /// of the largest modulus is 1. Only for the first `SpectrumOptions::vectors` eigenvalues.
    std::vector<DecimalVector> left;
    std::vector<DecimalVector> right;
  };

  /// A game's spectrum has `game` and `states`; a chain's has `labels`, by state.
  std::optional<Game> game;
  std::vector<GameState> states;
  std::vector<std::string> labels;
  /// Repeats the option.
  bool fractions = false;
  /// For each closed class, the stationary distribution over its states.
  std::vector<std::vector<Share>> stationary;
  /// False if the chain is too large for `factors` and `eigenvalues`. Then `quasi_stationary` is
  /// empty too, and `decay_rate` has the digits that iteration could prove.
  bool complete = false;
  /// The share of long games, neither finished nor trapped, that survives one more turn. Empty if
  /// the start is in a closed class, or if iteration could prove no digit.
  std::optional<Decimal> decay_rate;
  /// Where the piece is, late in such a game, without the states whose share is 0.
  std::vector<Share> quasi_stationary;
  /// Each once.
  std::vector<Factor> factors;
  /// By falling modulus, each once.
  std::vector<Eigenvalue> eigenvalues;
  /// Of a ring that has its eigenvalues: the second largest modulus among them, counting repeats.
  /// In the end, each turn leaves this share of the start's influence.
  std::optional<Decimal> mixing_rate;
};

/// The stationary distributions, decay rate and eigenvalues of the matrix of one turn, in proven
/// digits. Past 400 states the eigenvalues are left out, with a warning.
Spectrum spectrum(const Game& game, const SpectrumOptions& options = {},
                  const Context& context = {});
/// The same for any chain. The decay rate is of walks from its marked start, or else its first
/// state.
Spectrum spectrum(const MarkovChain& chain, const SpectrumOptions& options = {},
                  const Context& context = {});

}  // namespace ladders
