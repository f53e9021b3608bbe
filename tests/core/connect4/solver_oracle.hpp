#pragma once

#include <algorithm>
#include <array>

#include "base/random.hpp"
#include "connect4/game.hpp"

// What the solver is tested against. It knows the rules, and shares no code with the solver.

namespace searchlight::connect4::oracle {

constexpr int kBeyondAnyScore = 22;

inline Game after(Game game, Game::Move column) {
  game.play(column);
  return game;
}

inline bool can_win_at_once(const Game& game) {
  return std::ranges::any_of(game.moves(), [&](Game::Move column) {
    return has_four(game.pieces(game.turn()) | game.landing_cell(column));
  });
}

/// Textbook alpha-beta to the end of the game.
inline int alpha_beta(Game& game, int alpha, int beta) {
  if (game.result() == Result::kDraw) return 0;
  const int discs_after_a_move = game.ply() / 2 + 1;
  if (can_win_at_once(game)) return kBeyondAnyScore - discs_after_a_move;
  beta = std::min(beta, kBeyondAnyScore - discs_after_a_move);
  for (const Game::Move column : std::array<Game::Move, kColumns>{3, 2, 4, 1, 5, 0, 6}) {
    if (alpha >= beta) break;
    if (game.landing_cell(column) == 0) continue;
    game.play(column);
    alpha = std::max(alpha, -alpha_beta(game, -beta, -alpha));
    game.undo();
  }
  return alpha;
}

inline int score(Game game) {
  return alpha_beta(game, -kBeyondAnyScore, kBeyondAnyScore);
}

inline bool exceeds(Game game, int bound) {
  return alpha_beta(game, bound, bound + 1) > bound;
}

/// A random game in which nobody was ever offered a win. Most others are over in a move or two.
inline Game quiet_game(int plies, Random& random) {
  Game game;
  while (game.ply() < plies) {
    Game::MoveList quiet;
    for (const Game::Move column : game.moves()) {
      if (!can_win_at_once(after(game, column))) quiet.push_back(column);
    }
    game = quiet.empty() ? Game() : after(game, random.pick(quiet));
  }
  return game;
}

}  // namespace searchlight::connect4::oracle
