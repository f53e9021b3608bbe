#pragma once

#include <array>
#include <cstdint>

#include "game/game.hpp"
#include "game/tree_search.hpp"

namespace searchlight::game {

/// A game that sorts its moves into a few kinds, such that moves of a kind tend to be good or bad
/// together all over a tree.
template <class G>
concept HasMoveKinds = Game<G> && requires(const G& game, typename G::Move move) {
  { game.kind_of(move) } -> std::same_as<int>;  // Below G::kMoveKinds.
  G::kMoveKinds;
};

/// The history heuristic: alpha-beta cuts most when the best move comes first, and the best guess
/// is a move that has caused cuts elsewhere.
template <HasMoveKinds G>
class HistoryOrder : public PlainGuide {
 public:
  void order(const G& game, typename G::MoveList& moves) {
    // An insertion sort: the lists are short, and it keeps ties in order on every platform.
    for (std::size_t sorted = 1; sorted < moves.size(); ++sorted) {
      const typename G::Move move = moves[sorted];
      const std::uint64_t merit = merit_of(game, move);
      std::size_t place = sorted;
      for (; place > 0 && merit_of(game, moves[place - 1]) < merit; --place) {
        moves[place] = moves[place - 1];
      }
      moves[place] = move;
    }
  }

  void cut(const G& game, typename G::Move move, int depth) {
    merit_of(game, move) += static_cast<std::uint64_t>(depth * depth);
  }

 private:
  std::uint64_t& merit_of(const G& game, typename G::Move move) {
    return merits_[static_cast<std::size_t>(game.turn())][game.kind_of(move)];
  }

  std::array<std::array<std::uint64_t, G::kMoveKinds>, 2> merits_{};
};

}  // namespace searchlight::game
