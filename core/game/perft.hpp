#pragma once

#include <cstdint>

#include "base/budget.hpp"
#include "base/errors.hpp"
#include "game/game.hpp"

namespace searchlight::game {

/// The number of move sequences of exactly this length: the standard check of a game's rules.
template <Game G>
std::uint64_t perft(G& game, int depth, Budget& budget) {
  if (!budget.spend()) throw LimitError("There are too many sequences. Try a smaller depth.");
  if (depth == 0) return 1;
  if (depth == 1) return game.moves().size();
  std::uint64_t count = 0;
  for (const auto move : game.moves()) {
    const TrialMove<G> trial(game, move);
    count += perft(game, depth - 1, budget);
  }
  return count;
}

}  // namespace searchlight::game
