#include <ladders/ladders.hpp>

#include <iostream>

int main() {
  try {
    ladders::Game game = ladders::Game::built_in("classic");
    const ladders::Analysis exact = ladders::analyze(game, {.fractions = true});
    std::cout << "Mean: " << exact.moments->mean.value() << " turns\n"
              << "Exactly: " << exact.moments->mean.exact()->to_string() << "\n\n";

    game.rules.roll_again = {6};
    ladders::write(std::cout, ladders::race(game, {.players = 3}));
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
