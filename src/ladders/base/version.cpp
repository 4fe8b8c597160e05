#include "ladders/ladders.hpp"

namespace ladders {

std::string version() { return LADDERS_VERSION; }

}  // namespace ladders
