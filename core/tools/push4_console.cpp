// Push Four against the computer, in the assignment's console dialogue.
//
//   push4_console [SEED]
//
// The computer uses minimax with alpha-beta pruning, in core/push4/engine/search.cpp:
// - minimax is Search::negamax, which takes the best of the moves' values, each negated because it
//   is the other side's;
// - the pruning is the loop in Search::best_of, which stops once a move's value reaches beta.
// The same two algorithms in their textbook form, which the weaker levels use, are
// TreeSearch::minimax and TreeSearch::alpha_beta in core/game/tree_search.hpp. The heuristic is in
// core/push4/threats.hpp, and the dialogue in core/push4/console.cpp.

#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <random>
#include <string>
#include <string_view>

#include "push4/console.hpp"

namespace {

std::optional<std::uint64_t> parse_seed(std::string_view text) {
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return seed;
}

}  // namespace

int main(int argc, char** argv) {
  using searchlight::push4::Console;

  const std::optional<std::uint64_t> seed = argc > 1 ? parse_seed(argv[1]) : std::random_device{}();
  if (argc > 2 || !seed) {
    std::cerr << "Usage: push4_console [SEED], where SEED is a whole number.\n";
    return EXIT_FAILURE;
  }

  Console console({.seed = *seed});
  std::cout << Console::opening();
  for (std::string line; !console.finished() && std::getline(std::cin, line);) {
    std::cout << console.reply(line);
  }
}
