#pragma once

#include <filesystem>
#include <limits>

namespace ladders {

/// What the control groups of a container or a batch job allow this process.
struct CgroupLimits {
  double bytes = std::numeric_limits<double>::infinity();
  /// The time of so many cores, which may be a fraction.
  double cores = std::numeric_limits<double>::infinity();
};

/// The least limits of its groups and of those above them, in versions 1 and 2, from the files in
/// `proc` and `sys` under `root`.
CgroupLimits read_cgroup_limits(const std::filesystem::path& root);
/// This machine's, as they were when first asked for.
const CgroupLimits& cgroup_limits();

}  // namespace ladders
