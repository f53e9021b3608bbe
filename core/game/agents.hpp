#pragma once

// The assignment's computer players.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <tuple>
#include <utility>

#include "base/budget.hpp"
#include "base/errors.hpp"
#include "base/random.hpp"
#include "game/killer_order.hpp"
#include "game/move_values.hpp"
#include "game/tree_search.hpp"

namespace searchlight::game {

/// Chooses a move in an unfinished game, and leaves the game as it found it. Each position that it
/// looks ahead to takes a step of the budget; once that is exhausted, the move is legal but
/// arbitrary.
template <Game G>
using Agent = std::function<typename G::Move(G& game, Random& random, Budget& budget)>;

struct RandomAgent {
  template <Game G>
  typename G::Move operator()(G& game, Random& random, Budget& /*budget*/) const {
    return random.pick(game.moves());
  }
};

struct FirstMoveAgent {
  template <Game G>
  typename G::Move operator()(G& game, Random& /*random*/, Budget& /*budget*/) const {
    return game.moves()[0];
  }
};

/// A heuristic that anyone may have written. It scores finished games too, on any scale.
template <Game G>
using CustomHeuristic = std::function<Score(const G& game, Player maximiser)>;

/// No value of a built-in heuristic lies beyond a win, so its search can stop at the first one.
template <class H>
constexpr Window kRangeOf = {-kWin, kWin};
template <Game G>
constexpr Window kRangeOf<CustomHeuristic<G>> = {};

constexpr int kDeepestAgent = 42;

/// Minimax to a fixed depth, with each of the best-valued moves equally likely. All wins are worth
/// the same to it, so it may pass over an immediate one for another that it can see.
///
/// It draws a random order of preference among the moves and plays the first of the best. The move
/// thus depends on the values and the draw alone: pruning and move order change only the time.
template <HasMoveKinds G, Heuristic<G> H>
class MinimaxAgent {
 public:
  MinimaxAgent(int depth, H evaluate, Pruning pruning = Pruning::kAlphaBeta)
      : depth_(depth), evaluate_(std::move(evaluate)), pruning_(pruning) {
    if (depth < 1 || depth > kDeepestAgent) {
      throw InputError(join("An agent's depth must be from 1 to ", kDeepestAgent, "."));
    }
  }

  typename G::Move operator()(G& game, Random& random, Budget& budget) {
    typename G::MoveList preferred = game.moves();
    random.shuffle(preferred);
    return pruning_ == Pruning::kNone ? by_minimax(game, preferred, budget)
                                      : by_alpha_beta(game, preferred, budget);
  }

 private:
  typename G::Move by_minimax(G& game, const typename G::MoveList& preferred, Budget& budget) {
    TreeSearch search(game, game.turn(), std::ref(evaluate_), budget);
    typename G::Move chosen = preferred[0];
    Score best = -kInfinity;
    for (const auto move : preferred) {
      const TrialMove<G> trial(game, move);
      const Score value = search.minimax(depth_ - 1);
      if (value > best) std::tie(chosen, best) = std::pair(move, value);
    }
    return chosen;
  }

  typename G::Move by_alpha_beta(G& game, const typename G::MoveList& preferred, Budget& budget) {
    TreeSearch search(game, game.turn(), std::ref(evaluate_), budget, order_);
    std::size_t chosen_rank = preferred.size();
    Score best = kRangeOf<H>.alpha;
    for (const auto move : most_promising_first(game, preferred)) {
      const std::size_t rank = std::ranges::find(preferred, move) - preferred.begin();
      // A move that is preferred to the one in hand need only equal it; any other must beat it.
      const Score to_beat = rank < chosen_rank ? std::nextafter(best, -kInfinity) : best;
      if (to_beat >= kRangeOf<H>.beta) continue;
      const TrialMove<G> trial(game, move);
      const Score value = search.alpha_beta(depth_ - 1, {to_beat, kRangeOf<H>.beta});
      if (value > to_beat) std::tie(chosen_rank, best) = std::pair(rank, value);
    }
    order_ = search.guide();
    return budget.exhausted() ? preferred[0] : preferred[chosen_rank];
  }

  typename G::MoveList most_promising_first(const G& game, typename G::MoveList moves) {
    order_.order(game, moves);
    return moves;
  }

  int depth_;
  H evaluate_;
  Pruning pruning_;
  KillerOrder<G> order_;  ///< Kept from move to move: what cut last time will mostly cut again.
};

}  // namespace searchlight::game
