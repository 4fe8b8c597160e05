#pragma once

// A report carries a checksum, so that it can be told from a page that somebody has worked on.

#include <string>
#include <string_view>

namespace ladders {

/// The page, with the checksum in the tag of its footer.
std::string sealed(std::string page);
/// Whether it is a report and, if it has a checksum, is unchanged. Those of 0.2.0 have none.
bool is_untouched_report(std::string_view page);

}  // namespace ladders
