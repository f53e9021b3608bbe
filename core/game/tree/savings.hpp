#pragma once

#include <cstddef>
#include <vector>

#include "game/tree/conventions.hpp"
#include "game/tree/tree.hpp"

namespace searchlight::game::tree {

/// Nodes visited, by minimax and by alpha-beta under three orders of moves. "Best" tries each
/// node's children from the best to the worst by their true values, and "worst" the other way.
struct Visits {
  std::size_t minimax = 0;
  std::size_t given = 0;
  std::size_t best = 0;
  std::size_t worst = 0;
};

/// Entry d counts the nodes of levels 0 to d, so the last counts the whole search.
std::vector<Visits> visits_by_level(const Tree& tree, Conventions conventions);

}  // namespace searchlight::game::tree
