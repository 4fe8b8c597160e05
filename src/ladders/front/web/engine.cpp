// The studio's answers as one C function, which `worker.js` calls in WebAssembly.

#include <fmt/ranges.h>

#include "ladders/front/studio/request_handler.hpp"

extern "C" {

/// `reply` is called once, last. Its warnings have tabs between them. The other two are those of a
/// `Listener`.
void answer(const char* call, const char* body, void (*progress)(double done),
            void (*if_stopped)(const char* body),
            void (*reply)(int status, const char* body, const char* warnings)) {
  static ladders::studio::RequestHandler handler(ladders::Game::built_in("classic"));
  const ladders::studio::Reply found = handler.answer(
      call, body, {progress, [&](const std::string& request) { if_stopped(request.c_str()); }});
  reply(found.status, found.body.c_str(), fmt::to_string(fmt::join(found.warnings, "\t")).c_str());
}
}
