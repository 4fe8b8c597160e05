#include "ladders/front/cli/run.hpp"

int main(int argc, char** argv) { return ladders::cli::run_process({argv + 1, argv + argc}); }
