#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ladders/game.hpp"

namespace ladders {

/// For `report`.
struct ReportOptions {
  /// The size of the experiment. Unset: 100,000 games, or fewer if they are very long.
  std::optional<std::int64_t> games;
  std::optional<std::uint64_t> seed;
};

/// The text of a self-contained HTML page about a game. A part that would take over a few seconds
/// is left out, and the page says so.
std::string report(const Game& game, const ReportOptions& options = {},
                   const Context& context = {});

}  // namespace ladders
