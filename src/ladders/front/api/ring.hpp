#pragma once

// The commands for a ring. The public functions turn to these.

#include "ladders/front/api/on_solved_game.hpp"
#include "ladders/presentation/report/contents.hpp"
#include "ladders/report.hpp"

namespace ladders {

Analysis analyze_ring(SolvedGame& ring, const AnalyzeOptions& options);
Simulation simulate_ring(SolvedGame& ring, const SimulateOptions& options);
RingReportContents ring_report(SolvedGame& ring, const ReportOptions& options);
/// For `Spectrum::mixing_rate`. Nothing if the eigenvalues have too few digits.
std::optional<Decimal> mixing_rate_of(const Spectrum& spectrum);

}  // namespace ladders
