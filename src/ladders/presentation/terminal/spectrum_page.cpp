#include <algorithm>
#include <array>

#include "ladders/presentation/terminal/page.hpp"

#include "ladders/presentation/wording/ring_wording.hpp"
#include "ladders/rules/settings/traits.hpp"

namespace ladders {
namespace {

/// A longer list is cut short at a first look.
constexpr std::size_t most_at_a_glance = 20;

class SpectrumPrinter {
 public:
  SpectrumPrinter(Page& page, const Spectrum& result)
      : page_(page), result_(result), noun_(result.game ? "Square" : "State") {}

  std::string answer() const {
    if (result_.mixing_rate) return mixing_sentence(*result_.mixing_rate);
    if (result_.decay_rate && is_about_finishing())
      return decay_sentence(*result_.decay_rate, result_.stationary.size() > 1);
    if (result_.decay_rate)
      return fmt::format(
          "Of the long walks that are not yet in a closed class, {} stay out for one more step.",
          percent(result_.decay_rate->value()));
    return fmt::format("Every state is in a closed class, and there {} {}.",
                       result_.stationary.size() == 1 ? "is" : "are",
                       counted(std::ssize(result_.stationary), "stationary distribution"));
  }

  void print_stationary() {
    constexpr std::size_t most_shown = 20;
    const std::size_t count = result_.stationary.size();
    for (std::size_t i = 0; i < std::min(count, most_shown); ++i) {
      page_.heading(count == 1 ? "The stationary distribution: where it all ends up"
                               : fmt::format("The stationary distribution of closed class {} of {}",
                                             i + 1, count));
      print_shares(result_.stationary[i], false);
    }
    if (count > most_shown) page_.paragraph(message("`format=json` gives the others."));
  }

  void print_mixing() {
    if (!result_.mixing_rate) return;
    page_.paragraph("The second largest modulus of an eigenvalue: " + result_.mixing_rate->text());
  }

  void print_decay() {
    if (!result_.decay_rate) return;
    page_.paragraph("Decay rate: " + result_.decay_rate->text());
    if (result_.quasi_stationary.empty()) return;
    page_.heading(is_about_finishing()
                      ? "The quasi-stationary distribution: where the piece is, late in a long game"
                      : "The quasi-stationary distribution: where such a walk is");
    print_shares(result_.quasi_stationary, result_.quasi_stationary.size() > most_at_a_glance);
  }

  void print_factors() {
    page_.heading("The characteristic polynomial, factored over the rationals");
    page_.table({{"Factor", "Power", "Degree", "Polynomial"}, "rrrl", longest_main_table},
                result_.factors.size(), [&](std::size_t i) {
                  const auto& factor = result_.factors[i];
                  return Row{std::to_string(i), std::to_string(factor.multiplicity),
                             std::to_string(factor.degree), polynomial(factor.coefficients)};
                });
  }

  void print_eigenvalues() {
    page_.heading("Eigenvalues by falling modulus, right to one unit of the last digit");
    page_.table({.columns = {"Real", "Imaginary", "Exactly", "Factor", "Algebraic", "Geometric"},
                 .alignment = "rrrrrr",
                 .longest = longest_main_table,
                 .is_extra = result_.eigenvalues.size() > most_at_a_glance},
                result_.eigenvalues, [&](const Spectrum::Eigenvalue& value) {
                  return Row{value.re.text(),
                             value.im.text(),
                             value.exact ? page_.fraction(*value.exact) : "",
                             std::to_string(value.factor),
                             std::to_string(value.multiplicity),
                             std::to_string(value.geometric_multiplicity)};
                });
    page_.paragraph(
        "The last two columns are the multiplicities: as a root, and the number of independent "
        "eigenvectors.");
  }

  void print_vectors() {
    if (!result_.eigenvalues.front().left.empty())
      page_.paragraph(
          "Each eigenvector is scaled so that its first entry of the largest modulus is 1.");
    for (const auto& value : result_.eigenvalues) {
      print_pairs("Eigenvectors for x = " + complex({value.re.text(), value.im.text()}), value.left,
                  value.right, complex);
    }
    for (std::size_t i = 0; i < result_.factors.size(); ++i) {
      const auto& factor = result_.factors[i];
      print_pairs(
          fmt::format(
              "Exact eigenvectors for each root x of factor {}, with coprime whole coefficients",
              i),
          factor.left, factor.right,
          [&](const Spectrum::Polynomial& entry) { return polynomial(entry); });
    }
  }

 private:
  bool is_about_finishing() const { return result_.game && !is_ring(*result_.game); }

  std::string label(std::size_t state) const {
    return result_.game ? state_name(result_.states[state]) : printable(result_.labels[state]);
  }

  static std::string complex(const std::array<std::string, 2>& parts) {
    if (parts[1] == "0") return parts[0];
    return parts[1].starts_with('-') ? fmt::format("{} - {}i", parts[0], parts[1].substr(1))
                                     : fmt::format("{} + {}i", parts[0], parts[1]);
  }

  /// The highest terms, and how many there are if that is not all.
  std::string polynomial(const Spectrum::Polynomial& coefficients) {
    constexpr std::size_t longest = 50;
    const auto terms = std::ranges::count_if(
        coefficients, [](const Rational& coefficient) { return coefficient != 0; });
    std::string text;
    for (auto power = coefficients.size(); power-- > 0;) {
      const Rational& coefficient = coefficients[power];
      if (coefficient == 0) continue;
      if (text.size() > longest)
        return page_.spell(message("{} ... ({} terms, all in `format=json`)", text, terms));
      const Rational size = coefficient < 0 ? 0 - coefficient : coefficient;
      text += coefficient < 0 ? (text.empty() ? "-" : " - ") : (text.empty() ? "" : " + ");
      if (size != 1 || power == 0) text += page_.fraction(size);
      if (power > 0) text += power == 1 ? "x" : fmt::format("x^{}", power);
    }
    return text.empty() ? "0" : text;
  }

  void print_shares(const std::vector<Spectrum::Share>& shares, bool is_extra) {
    page_.table({.columns = {noun_, "Probability"},
                 .alignment = "rl",
                 .longest = 400,
                 .side_by_side = true,
                 .is_extra = is_extra},
                shares, [&](const Spectrum::Share& share) {
                  const std::string rounded = share.probability.text();
                  const bool is_fraction = share.exact && *share.exact != 1;
                  return Row{label(share.state),
                             is_fraction
                                 ? fmt::format("{} ({})", page_.fraction(*share.exact), rounded)
                                 : rounded};
                });
  }

  template <class Vectors, class Show>
  void print_pairs(const std::string& title, const Vectors& left, const Vectors& right,
                   const Show& show) {
    for (std::size_t k = 0; k < left.size(); ++k) {
      page_.heading(left.size() == 1 ? title
                                     : fmt::format("{} ({} of {})", title, k + 1, left.size()));
      page_.table({{noun_, "Left: a row v with v P = x v", "Right: a column v with P v = x v"},
                   "rrr",
                   longest_main_table},
                  left[k].size(), [&](std::size_t state) {
                    return Row{label(state), show(left[k][state]), show(right[k][state])};
                  });
    }
  }

  Page& page_;
  const Spectrum& result_;
  std::string noun_;
};

}  // namespace

template <>
void print(Page& page, const Spectrum& result) {
  SpectrumPrinter printer(page, result);
  page.paragraph(printer.answer());
  if (result.game) page.introduce(*result.game);
  printer.print_mixing();
  printer.print_stationary();
  printer.print_decay();
  if (!result.complete) {
    return page.paragraph(
        "The eigenvalues and the eigenvectors are left out, as there are too many states.");
  }
  printer.print_factors();
  printer.print_eigenvalues();
  printer.print_vectors();
}

}  // namespace ladders
