#include "ladders/base/work/cgroups.hpp"

#include <algorithm>
#include <fstream>
#include <string>

namespace ladders {
namespace {

/// The first two numbers of a file. One that is missing, or is `max`, is 0.
std::pair<double, double> numbers_in(const std::filesystem::path& file) {
  std::pair<double, double> numbers;
  std::ifstream(file) >> numbers.first >> numbers.second;
  return numbers;
}

/// Version 1 has -1 for no limit, and each version has its own files.
void apply_group(const std::filesystem::path& group, CgroupLimits& limits) {
  for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {
    if (const double bytes = numbers_in(group / name).first; bytes > 0)
      limits.bytes = std::min(limits.bytes, bytes);
  }
  for (const auto& [quota, period] :
       {numbers_in(group / "cpu.max"), std::pair(numbers_in(group / "cpu.cfs_quota_us").first,
                                                 numbers_in(group / "cpu.cfs_period_us").first)}) {
    if (quota > 0 && period > 0) limits.cores = std::min(limits.cores, quota / period);
  }
}

}  // namespace

CgroupLimits read_cgroup_limits(const std::filesystem::path& root) {
  CgroupLimits limits;
  std::ifstream groups(root / "proc/self/cgroup");
  // A line is `4:memory:/jobs/7`, or in version 2 `0::/jobs/7`.
  for (std::string number, controllers, path; std::getline(groups, number, ':') &&
                                              std::getline(groups, controllers, ':') &&
                                              std::getline(groups, path);) {
    const std::string list = ',' + controllers + ',';
    if (!controllers.empty() && list.find(",memory,") == std::string::npos &&
        list.find(",cpu,") == std::string::npos)
      continue;
    // A container may see only its own group, at the top, whatever its path.
    std::filesystem::path group = root / "sys/fs/cgroup" / controllers;
    apply_group(group, limits);
    for (const auto& name : std::filesystem::path(path).relative_path())
      apply_group(group /= name, limits);
  }
  return limits;
}

const CgroupLimits& cgroup_limits() {
  static const CgroupLimits limits = read_cgroup_limits("/");
  return limits;
}

}  // namespace ladders
