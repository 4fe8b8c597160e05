#include <algorithm>
#include <map>

#include "ladders/base/numbers/exact_algebra.hpp"
#include "ladders/presentation/report/sections.hpp"

namespace ladders {
namespace {

std::string end_sentence(const Analysis& exact) {
  const Square last = exact.game.squares;
  if (must_finish(exact))
    return fmt::format("Sooner or later every piece rests on square {}.", last);
  if (!can_finish(exact))
    return fmt::format("No piece reaches square {}. In the end every piece stays {}.", last,
                       where_phrase(exact.trap_squares));
  return fmt::format("In the end {} of pieces rest on square {}, and the others stay {}.",
                     percent(exact.finish_probability), last, where_phrase(exact.trap_squares));
}

std::string likeliest_place_sentence(const Spectrum& spectrum) {
  // A square has several states if turns can be missed on it.
  std::map<Square, Rational> shares;
  for (const auto& share : spectrum.quasi_stationary)
    shares[spectrum.states[share.state].square] += share.probability.value();
  Rational most;
  for (const auto& [square, share] : shares) most = std::max(most, share);
  std::vector<Square> squares;
  for (const auto& [square, share] : shares) {
    if (share == most) squares.push_back(square);
  }
  return fmt::format("Late in such a game, the piece is most often {}: {} of the time{}.",
                     where_phrase(squares), percent(most), squares.size() > 1 ? " each" : "");
}

void write_decay(Article& page, const ReportContents& contents) {
  const Spectrum& spectrum = *contents.spectrum;
  const Rational rate = spectrum.decay_rate->value();
  std::string text = decay_sentence(*spectrum.decay_rate, !must_finish(contents.exact));
  if (rate != 0) text += " That share, as an average over many turns, is the decay rate.";
  if (!spectrum.quasi_stationary.empty()) text += ' ' + likeliest_place_sentence(spectrum);
  page.paragraph(text);
}

}  // namespace

void write_long_run(Article& page, const ReportContents& contents) {
  page.section("long-run", "The long run");
  if (contents.is_over_at_once())
    return page.paragraph(fmt::format("The piece stays on square {}.", contents.game().squares));
  page.paragraph(end_sentence(contents.exact));
  const bool has_rate = contents.spectrum && contents.spectrum->decay_rate;
  if (has_rate) write_decay(page, contents);
  if (!contents.spectrum || !contents.spectrum->complete)
    return page.paragraph(
        fmt::format("The eigenvalues of the transition matrix{} are left out, as {}.",
                    has_rate ? "" : ", and the rate at which long games die out,",
                    has_exact_algebra() || !has_rate
                        ? "they would take too long for a game of this size"
                        : "they need exact algebra, which this build of Ladders lacks"));
  page.paragraph(
      "The transition matrix holds the chance of going from each square to each other in a turn. "
      "Its eigenvalues inside the circle stand for what dies away, the more slowly the nearer they "
      "are to its edge. The eigenvalue 1 stands for where the piece ends up.");
  page.figure(draw_spectrum(*contents.spectrum, Medium::page), "spectrum");
}

}  // namespace ladders
