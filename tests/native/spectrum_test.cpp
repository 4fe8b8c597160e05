#include <complex>
#include <utility>
#include "support/games.hpp"

namespace ladders::testing {
namespace {

/// x times a polynomial, modulo the factor.
Spectrum::Polynomial times_root(Spectrum::Polynomial polynomial,
                                const Spectrum::Polynomial& factor) {
  polynomial.insert(polynomial.begin(), 0);
  const Rational multiple = polynomial.back() / factor.back();
  for (std::size_t k = 0; k < factor.size(); ++k) polynomial[k] -= multiple * factor[k];
  polynomial.pop_back();
  return polynomial;
}

void expect_exact_eigenvector(const TransitionMatrix& transitions, const Spectrum::Factor& factor,
                              const Spectrum::ExactVector& vector, bool is_left) {
  const Spectrum::ExactVector zero(vector.size(), Spectrum::Polynomial(factor.degree));
  EXPECT_TRUE(vector != zero);
  Spectrum::ExactVector product = zero;
  for (const auto& [from, to, chance] : transitions.entries) {
    for (int k = 0; k < factor.degree; ++k)
      product[is_left ? to : from][k] += *chance.exact() * vector[is_left ? from : to][k];
  }
  for (std::size_t state = 0; state < vector.size(); ++state)
    EXPECT_EQ(product[state], times_root(vector[state], factor.coefficients));
}

std::complex<double> complex_of(const std::string& re, const std::string& im) {
  return {fraction(re).to_double(), fraction(im).to_double()};
}

void expect_decimal_eigenvector(const TransitionMatrix& transitions, std::complex<double> value,
                                const Spectrum::DecimalVector& texts, bool is_left) {
  std::vector<std::complex<double>> vector;
  for (const auto& [re, im] : texts) vector.push_back(complex_of(re, im));
  std::vector<std::complex<double>> product(vector.size());
  for (const auto& [from, to, chance] : transitions.entries)
    product[is_left ? to : from] += chance.value() * vector[is_left ? from : to];
  double largest = 0;
  for (std::size_t state = 0; state < vector.size(); ++state) {
    EXPECT_LT(std::abs(product[state] - value * vector[state]), 1e-13);
    largest = std::max(largest, std::abs(vector[state]));
  }
  EXPECT_NEAR(largest, 1, 1e-14);
}

void expect_sound_spectrum(const Game& game) {
  const Spectrum found = spectrum(game, {.vectors = all_vectors, .fractions = true});
  const auto transitions = matrix(game, {.fractions = true});
  std::size_t multiplicities = 0;
  double previous = 1;
  for (const auto& value : found.eigenvalues) {
    multiplicities += value.multiplicity;
    const auto root = complex_of(value.re.text(), value.im.text());
    EXPECT_LE(std::abs(root), std::exchange(previous, std::abs(root)) + 1e-14);
    EXPECT_EQ(std::ssize(value.left), value.geometric_multiplicity);
    EXPECT_EQ(std::ssize(value.right), value.geometric_multiplicity);
    for (const auto& vector : value.left)
      expect_decimal_eigenvector(transitions, root, vector, true);
    for (const auto& vector : value.right)
      expect_decimal_eigenvector(transitions, root, vector, false);
  }
  EXPECT_EQ(multiplicities, transitions.states.size());
  EXPECT_EQ(found.eigenvalues.front().multiplicity, std::ssize(found.stationary));
  for (const auto& factor : found.factors) {
    for (const auto& vector : factor.left)
      expect_exact_eigenvector(transitions, factor, vector, true);
    for (const auto& vector : factor.right)
      expect_exact_eigenvector(transitions, factor, vector, false);
  }
  for (const auto& shares : found.stationary) {
    Spectrum::ExactVector vector(transitions.states.size(), {0});
    for (const auto& share : shares) vector[share.state] = {*share.exact};
    expect_exact_eigenvector(transitions, {1, 1, {-1, 1}}, vector, true);
  }
}

TEST(Spectra, EigenvectorsOfRandomGamesSatisfyTheirEquations) {
  for_random_games(80, HouseRules::any,
                   [](const Game& game, Random&) { expect_sound_spectrum(game); });
}

TEST(Spectra, ClassicEigenvectorsSatisfyTheirEquations) {
  expect_sound_spectrum(game_of("classic"));
}

TEST(Spectra, ClassicPolynomialAndDigits) {
  const Spectrum found = spectrum(game_of("classic"), {.digits = 40});
  EXPECT_EQ(found.eigenvalues[1].re.text(), "0.9597470202590202697160561959137884504292");
  EXPECT_EQ(found.decay_rate->text(), found.eigenvalues[1].re.text());
  EXPECT_EQ(spectrum(game_of("classic --finish overshoot"), {.digits = 40}).decay_rate->text(),
            "0.9571353552941812314160343523824560763487");
  std::vector<std::string> rational;
  for (const auto& value : found.eigenvalues) {
    if (value.exact)
      rational.push_back(value.exact->to_string() + "^" + std::to_string(value.multiplicity) + "," +
                         std::to_string(value.geometric_multiplicity));
  }
  EXPECT_THAT(rational, ElementsAre("1^1,1", "5/6^1,1", "1/3^1,1", "-1/6^1,1", "0^4,1"));
  EXPECT_EQ(found.factors.back().degree, 74);
}

TEST(Spectra, AThousandDigitsBracketTheRoot) {
  const Spectrum found =
      spectrum(game_of("empty --squares 12 --jumps 9:2 --dice d3"), {.digits = 1000});
  const auto& value = found.eigenvalues[1];
  const auto sign_at = [&](const Rational& x) {
    Rational sum;
    const auto& coefficients = found.factors[value.factor].coefficients;
    for (auto k = coefficients.size(); k-- > 0;) sum = sum * x + coefficients[k];
    return sum > 0;
  };
  EXPECT_EQ(value.re.text().size(), 1002U);
  EXPECT_NE(sign_at(fraction(value.re.text()) - fraction(value.radius)),
            sign_at(fraction(value.re.text()) + fraction(value.radius)));
}

TEST(Spectra, EmptyBoardIsAlmostAllDefective) {
  const Spectrum found = spectrum(game_of("empty"));
  EXPECT_EQ(found.eigenvalues.back().multiplicity, 95);
  EXPECT_EQ(found.eigenvalues.back().geometric_multiplicity, 1);
  ASSERT_EQ(found.quasi_stationary.size(), 1U);
  EXPECT_EQ(found.quasi_stationary[0].state, 99);
}

TEST(Spectra, RepeatedIrrationalRootsGetAFullBasis) {
  // Two copies of one open class, side by side and then one after the other.
  for (const std::size_t exit : {4U, 2U}) {
    const Rational half(1, 2);
    const MarkovChain chain(5, {{0, 0, half},
                                {0, 1, half},
                                {1, 0, half},
                                {1, exit, half},
                                {2, 2, half},
                                {2, 3, half},
                                {3, 2, half},
                                {3, 4, half},
                                {4, 4, 1}});
    const Spectrum found = spectrum(chain, {.vectors = all_vectors});
    EXPECT_EQ(found.eigenvalues[1].multiplicity, 2);
    EXPECT_EQ(found.eigenvalues[1].geometric_multiplicity, exit == 4 ? 2 : 1);
    EXPECT_EQ(found.quasi_stationary.front().state, exit == 4 ? 0 : 2);
  }
}

}  // namespace
}  // namespace ladders::testing
