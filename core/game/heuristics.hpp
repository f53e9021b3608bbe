#pragma once

#include <concepts>

#include "game/board.hpp"
#include "game/game.hpp"

namespace searchlight::game {

/// How good a position is for the maximiser.
using Score = double;

/// Scores any position, finished or not, for the given maximiser.
template <class H, class G>
concept Heuristic = requires(H& evaluate, const G& game, Player maximiser) {
  { evaluate(game, maximiser) } -> std::convertible_to<Score>;
};

constexpr Score kWin = 100;

/// 100, 0 or -100 for a finished game, and 0 for any other.
constexpr Score result_score(Result result, Player maximiser) {
  if (result == win_for(maximiser)) return kWin;
  return result == win_for(opponent(maximiser)) ? -kWin : 0;
}

/// Knows only who has won.
struct Zero {
  template <Game G>
  Score operator()(const G& game, Player maximiser) const {
    return result_score(game.result(), maximiser);
  }
};

/// The maximiser's three-in-a-rows minus the other's, blocked or not.
struct ThreeLine {
  template <BoardGame G>
  Score operator()(const G& game, Player maximiser) const {
    if (is_over(game)) return result_score(game.result(), maximiser);
    return G::Lines::count_threes(game.pieces(maximiser)) -
           G::Lines::count_threes(game.pieces(opponent(maximiser)));
  }
};

}  // namespace searchlight::game
