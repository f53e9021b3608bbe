#pragma once

#include <algorithm>
#include <optional>

#include "game/game.hpp"

// Short forced wins, in any game. A distance counts the winner's own moves, as puzzles do.

namespace searchlight::practice {

template <game::Game G>
bool wins_within(G& game, int moves);

/// Whether `winner`, who has just moved, has won or wins within so many more moves.
template <game::Game G>
bool has_forced(G& game, game::Player winner, int moves) {
  if (game::is_over(game) || moves == 0) return game.result() == game::win_for(winner);
  return std::ranges::all_of(game.moves(), [&](auto reply) {
    const game::TrialMove<G> trial(game, reply);
    return game::is_over(game) ? game.result() == game::win_for(winner) : wins_within(game, moves);
  });
}

template <game::Game G>
bool wins_by(G& game, typename G::Move move, int moves) {
  const game::Player mover = game.turn();
  const game::TrialMove<G> trial(game, move);
  return has_forced(game, mover, moves - 1);
}

template <game::Game G>
bool wins_within(G& game, int moves) {
  // Most replies lose at once, and looking for that first spares the deep search.
  if (moves > 1 && wins_within(game, 1)) return true;
  return std::ranges::any_of(game.moves(), [&](auto move) { return wins_by(game, move, moves); });
}

/// The fewest moves in which the side to move forces a win, if that is at most `most`.
template <game::Game G>
std::optional<int> distance_to_win(G& game, int most) {
  for (int moves = 1; moves <= most; ++moves) {
    if (wins_within(game, moves)) return moves;
  }
  return std::nullopt;
}

/// For the side to move, against a win in `moves`: a reply that wins, else one that escapes, else
/// the one that holds out longest.
template <game::Game G>
typename G::Move best_defence(G& game, int moves) {
  const game::Player defender = game.turn();
  const auto resistance = [&](auto reply) {
    const game::TrialMove<G> trial(game, reply);
    if (game.result() == game::win_for(defender)) return moves + 2;
    if (game.result() == game::win_for(game::opponent(defender))) return 0;
    return distance_to_win(game, moves).value_or(moves + 1);
  };
  const typename G::MoveList replies = game.moves();
  typename G::Move best = replies[0];
  int longest = -1;
  for (const auto reply : replies) {
    const int held = resistance(reply);
    if (held > longest) best = reply;
    longest = std::max(longest, held);
  }
  return best;
}

}  // namespace searchlight::practice
