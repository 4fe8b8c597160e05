#include "ladders/front/studio/server.hpp"

#include "ladders/base/words/message.hpp"

namespace ladders::studio {

void serve(const Game&, int, const std::function<void(const std::string&)>&) {
  fail("the studio's server needs cpp-httplib, which this build lacks; use the full build");
}

}  // namespace ladders::studio
