#pragma once

#include <functional>
#include <string>

#include "ladders/game.hpp"

namespace ladders::studio {

/// The same for each run, as a browser keeps a page's work by its port.
inline constexpr int usual_port = 8642;

/// Serves the page on 127.0.0.1 until the process ends. Port 0 is any free one. `on_ready` gets the
/// address to open. Throws `InputError` if the port cannot be had.
void serve(const Game& first, int port,
           const std::function<void(const std::string& address)>& on_ready);

}  // namespace ladders::studio
