#pragma once

#include <filesystem>

#include "ladders/solving/teams/team_duel.hpp"

namespace ladders {

/// Keeps the table of a checked game, as its strategies play it, in a file. Throws `InputError` if
/// the file holds anything but such a table.
TableKeeper keeper_in(const std::filesystem::path& file, const Game& game, Work& work);

}  // namespace ladders
