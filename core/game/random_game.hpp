#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "game/game.hpp"

namespace searchlight::game {

/// A position, with the moves that lead to it.
template <Game G>
struct PlayedGame {
  G game;
  std::vector<typename G::Move> moves;
};

/// An unfinished game of `plies` random moves. It is shorter only if it comes to a position in
/// which every move would end it.
template <Game G>
PlayedGame<G> random_game(G start, int plies, Random& random) {
  PlayedGame<G> played{std::move(start), {}};
  const auto goes_on = [&played](typename G::Move move) {
    const TrialMove<G> trial(played.game, move);
    return !is_over(played.game);
  };
  while (std::ssize(played.moves) < plies) {
    typename G::MoveList moves = played.game.moves();
    random.shuffle(moves);
    const auto move = std::ranges::find_if(moves, goes_on);
    if (move == moves.end()) break;
    played.game.play(*move);
    played.moves.push_back(*move);
  }
  return played;
}

}  // namespace searchlight::game
