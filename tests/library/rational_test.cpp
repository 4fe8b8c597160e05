// Both kinds of `Rational`, FLINT's and Boost's, must pass these.

#include <numeric>

#include "ladders/base/numbers/decimal.hpp"
#include "ladders/base/numbers/scalar.hpp"
#include "support/games.hpp"

namespace ladders::testing {
namespace {

Rational two_to_the(int exponent) { return scaled_by_power(1, 2, exponent); }

TEST(Fractions, AreReadAndWrittenInLowestTerms) {
  for (const auto& [text, written] : {std::pair("010", "10"),
                                      {"0.0890", "89/1000"},
                                      {"000", "0"},
                                      {"-0", "0"},
                                      {"4/-6", "-2/3"},
                                      {"1.5e25/3", "5000000000000000000000000"}})
    EXPECT_EQ(fraction(text).to_string(), written);
  EXPECT_EQ(Rational().to_string(), "0");
  EXPECT_EQ(Rational(std::numeric_limits<std::int64_t>::min()), 0 - two_to_the(63));
  EXPECT_EQ(Rational(6, -4).numerator(), -3);
  EXPECT_EQ(Rational(6, -4).denominator(), 2);
  EXPECT_THROW(Rational(1, 0), std::domain_error);
}

TEST(Fractions, AreValuesThatMayBeTheirOwnOperands) {
  Rational value = fraction("3e30/7");
  const Rational copy = value;
  const Rational& same = value;
  EXPECT_EQ(value += same, 2 * copy);
  EXPECT_EQ(value *= same, 4 * copy * copy);
  EXPECT_EQ(value /= same, 1);
  EXPECT_EQ(value -= same, Rational());
  EXPECT_LT(value, copy);
  EXPECT_EQ(value = copy, fraction("3e30/7"));
}

TEST(Fractions, AddMultiplyAndCompareAsAtSchool) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const int a = random.between(-12, 12), b = random.between(1, 12);
    const int c = random.between(-12, 12), d = random.between(1, 12);
    const auto text_of = [](int top, int bottom) {
      const int common = std::gcd(top, bottom);
      return std::to_string(top / common) +
             (bottom == common ? "" : "/" + std::to_string(bottom / common));
    };
    ASSERT_EQ((Rational(a, b) + Rational(c, d)).to_string(), text_of(a * d + c * b, b * d));
    ASSERT_EQ((Rational(a, b) - Rational(c, d)).to_string(), text_of(a * d - c * b, b * d));
    ASSERT_EQ((Rational(a, b) * Rational(c, d)).to_string(), text_of(a * c, b * d));
    ASSERT_TRUE((Rational(a, b) <=> Rational(c, d)) == (a * d <=> c * b));
  }
}

TEST(Fractions, RoundToTheNearestDouble) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const auto top = static_cast<std::int64_t>(random() >> 11) - (std::int64_t{1} << 52);
    const auto bottom = static_cast<std::int64_t>(random() >> random.between(11, 60)) + 1;
    const int exponent = random.between(-900, 900);
    const Rational value = Rational(top, bottom) * two_to_the(exponent);
    const double nearest = std::ldexp(1.0 * top / bottom, exponent);
    ASSERT_EQ(value.to_double(), nearest) << value;
    ASSERT_EQ(to_rational(nearest).to_double(), nearest);
    const Extended finer = std::ldexp(static_cast<Extended>(top) / bottom, exponent);
    ASSERT_LE(std::abs(to_extended(value) - finer), 2 * roundoff_of<Extended> * std::abs(finer));
  }
  // A tie goes to the even one, and the least excess decides it.
  EXPECT_EQ((1 + two_to_the(-53)).to_double(), 1);
  EXPECT_EQ((1 + two_to_the(-53) + two_to_the(-500)).to_double(), 1 + 0x1p-52);
  EXPECT_EQ(fraction("1e400").to_double(), infinity);
  EXPECT_EQ(fraction("1e-400").to_double(), 0);
  EXPECT_EQ(to_rational(0x1p-1074), two_to_the(-1074));
  EXPECT_NEAR(to_wide(fraction("1e-5000")).log10(), -5000, 1e-9);
}

TEST(Fractions, GiveWholeNumbers) {
  EXPECT_EQ(round_down(Rational(-7, 2)), -4);
  EXPECT_EQ(round_down(Rational(7, 2)), 3);
  EXPECT_EQ(from_words(2, ~std::uint64_t{0}), 3 * two_to_the(64) - 1);
  EXPECT_EQ(floor_to_word(two_to_the(64) - Rational(1, 3)), ~std::uint64_t{0});
  EXPECT_EQ(floor_to_word(two_to_the(64)), std::nullopt);
  EXPECT_EQ(floor_to_word(Rational(-1, 3)), std::nullopt);
  Rational multiple = 4;
  include_denominator(multiple, Rational(5, 6));
  EXPECT_EQ(multiple, 12);
  EXPECT_EQ(to_decimal(Rational(-2, 300), 4).text(), "-0.006667");
}

}  // namespace
}  // namespace ladders::testing
