#include "ladders/base/work/cgroups.hpp"

#include "ladders/base/work/thread_pool.hpp"
#include "support/command_line.hpp"

namespace ladders::testing {
namespace {

class Cgroups : public InFolder {
 protected:
  /// Of a process with these groups, on a machine with these files under `/sys/fs/cgroup`.
  static std::pair<double, double> bytes_and_cores(
      std::string_view groups, const std::map<std::string, std::string>& files) {
    std::filesystem::create_directories("proc/self");
    file("proc/self/cgroup", groups);
    for (const auto& [name, text] : files) {
      const std::filesystem::path path = "sys/fs/cgroup/" + name;
      std::filesystem::create_directories(path.parent_path());
      file(path, text);
    }
    const CgroupLimits limits = read_cgroup_limits(".");
    return {limits.bytes, limits.cores};
  }
};

TEST_F(Cgroups, TheLeastLimitOfAGroupAndThoseAboveItHolds) {
  EXPECT_EQ(bytes_and_cores("0::/jobs/7/step\n", {{"jobs/memory.max", "2000000000\n"},
                                                  {"jobs/cpu.max", "max 100000\n"},
                                                  {"jobs/7/memory.max", "4000000000\n"},
                                                  {"jobs/7/cpu.max", "150000 100000\n"},
                                                  {"jobs/7/step/memory.max", "max\n"},
                                                  {"jobs/8/memory.max", "1000\n"}}),
            std::pair(2e9, 1.5));
}

TEST_F(Cgroups, AContainerOfVersionOneSeesItsGroupAtTheTop) {
  EXPECT_EQ(bytes_and_cores("5:cpuset:/\n4:memory:/docker/ab\n3:cpu,cpuacct:/docker/ab\n0::/\n",
                            {{"memory/memory.limit_in_bytes", "500000000\n"},
                             {"cpu,cpuacct/cpu.cfs_quota_us", "50000\n"},
                             {"cpu,cpuacct/cpu.cfs_period_us", "100000\n"}}),
            std::pair(5e8, 0.5));
}

TEST_F(Cgroups, MissingAndUnlimitedGroupsLimitNothing) {
  const CgroupLimits none;
  EXPECT_EQ(read_cgroup_limits(".").bytes, none.bytes);
  EXPECT_EQ(bytes_and_cores("1:cpu:/\n0::/\nnonsense", {{"memory.max", "max\n"},
                                                        {"cpu.max", ""},
                                                        {"cpu/cpu.cfs_quota_us", "-1\n"},
                                                        {"cpu/cpu.cfs_period_us", "100000\n"}}),
            std::pair(none.bytes, none.cores));
}

TEST_F(Cgroups, APartOfACoreIsOneThread) {
  EXPECT_EQ(usable_cores({.cores = 0.25}), 1U);
  EXPECT_EQ(usable_cores({.cores = 1.5}), std::min<std::size_t>(2, usable_cores({})));
}

}  // namespace
}  // namespace ladders::testing
