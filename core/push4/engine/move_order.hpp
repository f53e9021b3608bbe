#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "push4/engine/evaluation.hpp"
#include "push4/engine/tree.hpp"

namespace searchlight::push4::engine {

/// The spare bit of the first side, which is in no set of moves.
constexpr MoveIndex kNoMove = kSize;

/// How to order the moves for which nothing speaks: not at all, or by the values they lead to.
enum class Ranking : std::uint8_t { kNone, kByValue };

/// Hands out a position's moves, the likeliest to be best first. Most positions are settled by
/// their first move or two, so the rest are not ranked until they are asked for.
class MoveOrder {
 public:
  /// `remembered` was best here in an earlier search; `killer` has just refuted a sibling.
  MoveOrder(const Position& position, MoveSet moves, Ranking ranking, MoveIndex remembered,
            MoveIndex killer)
      : position_(position), left_(moves), ranking_(ranking), favourites_{remembered, killer} {}

  /// kNoMove after the last.
  MoveIndex next() {
    if (left_ == 0) return kNoMove;
    const MoveIndex move = choose();
    left_ ^= only(move);
    return move;
  }

 private:
  MoveIndex choose() {
    for (const MoveIndex favourite : favourites_) {
      if ((left_ & only(favourite)) != 0) return favourite;
    }
    if (ranking_ == Ranking::kNone) return std::countr_zero(left_);
    if (!std::exchange(ranked_, true)) rank();
    return worst_for_the_opponent();
  }

  void rank() {
    for (MoveSet moves = left_; moves != 0; moves &= moves - 1) {
      const MoveIndex move = std::countr_zero(moves);
      opponents_values_[move] = evaluate(after(position_, move));
    }
  }

  MoveIndex worst_for_the_opponent() const {
    // The move rides in the low bits, which makes the loop a plain minimum with no branch.
    int least = kUnbounded * kMoveIndices;
    for (MoveSet moves = left_; moves != 0; moves &= moves - 1) {
      const MoveIndex move = std::countr_zero(moves);
      least = std::min(least, opponents_values_[move] * kMoveIndices + move);
    }
    return least & (kMoveIndices - 1);
  }

  const Position& position_;
  MoveSet left_;
  Ranking ranking_;
  std::array<MoveIndex, 2> favourites_;
  bool ranked_ = false;
  std::array<Value, kMoveIndices> opponents_values_;
};

}  // namespace searchlight::push4::engine
