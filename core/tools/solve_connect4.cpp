// Reads a Connect Four game a line, and answers "score nodes milliseconds": the protocol of
// docs/benchmarks.md. It uses no book, and clears its table before each position.

#include <exception>
#include <iostream>
#include <string>

#include "connect4/solver/solver.hpp"
#include "game/notation.hpp"

int main() {
  using namespace searchlight;
  try {
    connect4::Solver solver;
    for (std::string moves; std::getline(std::cin, moves);) {
      const auto game = game::replay<connect4::Game>(moves);
      solver.clear();
      Budget budget;
      const connect4::Score score = solver.solve(game, budget);
      const double milliseconds = budget.elapsed_milliseconds();
      std::cout << score << ' ' << budget.spent() << ' ' << milliseconds << '\n' << std::flush;
    }
  } catch (const std::exception& error) {
    std::cerr << "solve_connect4: " << error.what() << '\n';
    return 1;
  }
}
