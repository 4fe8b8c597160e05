#include "ladders/api/write.hpp"

#include "ladders/output/describe.hpp"
#include "ladders/output/writers.hpp"
#include "ladders/text/page.hpp"

namespace ladders {

std::string version() { return LADDERS_VERSION; }

template <class Result>
void write_styled(std::ostream& out, const Result& result, Format format, TextStyle style) {
  if (format == Format::json) return write_json(out, describe(result));
  if (format == Format::csv) return write_csv(out, main_table(result));
  Page page(out, style);
  print(page, result);
  page.finish();
}

template <class Result>
void write(std::ostream& out, const Result& result, Format format) {
  write_styled(out, result, format, {});
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses.
#define LADDERS_WRITABLE(Result)                             \
  template void write(std::ostream&, const Result&, Format); \
  template void write_styled(std::ostream&, const Result&, Format, TextStyle)
// NOLINTEND(bugprone-macro-parentheses)

LADDERS_WRITABLE(BoardView);
LADDERS_WRITABLE(Playthrough);
LADDERS_WRITABLE(Simulation);
LADDERS_WRITABLE(Analysis);
LADDERS_WRITABLE(Distribution);
LADDERS_WRITABLE(Position);
LADDERS_WRITABLE(TransitionMatrix);
LADDERS_WRITABLE(Spectrum);
LADDERS_WRITABLE(Race);
LADDERS_WRITABLE(Sweep);
LADDERS_WRITABLE(Design);
LADDERS_WRITABLE(ChainAnalysis);

}  // namespace ladders
