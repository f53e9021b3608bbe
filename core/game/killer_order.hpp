#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "game/history_order.hpp"
#include "game/tree_search.hpp"

namespace searchlight::game {

/// The killer heuristic: try first the move that has caused a cut most recently. In a shallow tree
/// the latest cut was in a position much like this one, which makes it a better guess than the
/// totals of HistoryOrder; and to pick one move is cheaper than to sort them all.
template <HasMoveKinds G>
class KillerOrder : public PlainGuide {
 public:
  void order(const G& game, typename G::MoveList& moves) {
    // Each move's place rides below its time, which makes the loop a maximum with no branch.
    constexpr std::uint64_t kPlaces = 256;
    std::uint64_t latest = 0;
    for (std::size_t place = 0; place < moves.size(); ++place) {
      latest = std::max(latest, last_cut_by(game, moves[place]) * kPlaces + place);
    }
    std::swap(moves[0], moves[latest % kPlaces]);
  }

  void cut(const G& game, typename G::Move move, int /*depth*/) {
    last_cut_by(game, move) = ++cuts_;
  }

 private:
  std::uint64_t& last_cut_by(const G& game, typename G::Move move) {
    return last_cuts_[static_cast<std::size_t>(game.turn())][game.kind_of(move)];
  }

  std::array<std::array<std::uint64_t, G::kMoveKinds>, 2> last_cuts_{};
  std::uint64_t cuts_ = 0;
};

}  // namespace searchlight::game
