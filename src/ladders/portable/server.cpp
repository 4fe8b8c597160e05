#include "ladders/base/words/message.hpp"
#include "ladders/front/cli/studio.hpp"

namespace ladders::cli {

void run_studio(const Arguments&, const Console&) {
  fail("the studio's server needs cpp-httplib, which this build lacks; use the full build");
}

}  // namespace ladders::cli
