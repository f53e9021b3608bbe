#pragma once

#include <cstdint>
#include <vector>

#include "base/budget.hpp"
#include "base/errors.hpp"
#include "base/names.hpp"
#include "game/tree_search.hpp"

namespace searchlight::game {

enum class Pruning : std::uint8_t { kAlphaBeta, kNone };
constexpr auto names_of(Pruning /*tag*/) {
  return names("alphabeta", "none");
}

template <Game G>
struct MoveValues {
  struct Child {
    typename G::Move move;
    Score value;  ///< Under pruning, an upper bound unless it beats every earlier child.
  };

  Score value = 0;
  std::uint64_t nodes = 0;  ///< Positions visited, the root included.
  std::vector<Child> children;
};

namespace detail {

template <Game G>
struct RootChildren : PlainGuide {
  void left(const G& /*game*/, Score value) { last_value = value; }
  void searched(const G& game, typename G::Move move, Score /*best*/, Window /*window*/) {
    if (game.ply() == root_ply) children.push_back({move, last_value});
  }

  int root_ply = 0;
  Score last_value = 0;
  std::vector<typename MoveValues<G>::Child> children;
};

}  // namespace detail

/// The value of a position and of each move in it, for the side to move.
template <Game G, Heuristic<G> H>
MoveValues<G> value_moves(G game, int depth, H evaluate, Pruning pruning, Budget& budget) {
  TreeSearch search(game, game.turn(), evaluate, budget, detail::RootChildren<G>{});
  search.guide().root_ply = game.ply();
  const std::uint64_t spent_before = budget.spent();
  const Score value = pruning == Pruning::kNone ? search.minimax(depth) : search.alpha_beta(depth);
  if (budget.exhausted()) {
    throw LimitError(join("The search to depth ", depth, " was stopped after ", budget.spent(),
                          " positions. Try a smaller depth."));
  }
  return {value, budget.spent() - spent_before, search.guide().children};
}

}  // namespace searchlight::game
