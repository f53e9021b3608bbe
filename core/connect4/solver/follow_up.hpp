#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include "connect4/solver/geometry.hpp"
#include "connect4/solver/position.hpp"
#include "connect4/solver/score.hpp"

namespace searchlight::connect4 {

/// An upper bound on the mover's score that needs no search. The opponent, here the *follower*,
/// can answer each move in the cell just above it, and so decide in advance who gets which cell.
/// If the mover's share holds no four, the mover cannot win. This is Victor Allis's claimeven,
/// with the ideas of his baseinverse, aftereven and odd threat.
///
/// A column whose next cell is one of the follower's has a *loose* cell, which the mover may take
/// first. Their number is even, so the follower answers one loose cell with another.
class FollowUp {
 public:
  /// A score below `target` that the mover cannot exceed, if following up proves one. The mover
  /// must be unable to win at once.
  static std::optional<Score> bound(const Position& position, Score target) {
    const Bitboard rows = follower_rows(position);
    if (rows == 0) return std::nullopt;
    return FollowUp(position, rows).bound_below(target);
  }

 private:
  static_assert(kRows % 2 == 0, "Following up needs columns of even height.");

  FollowUp(const Position& position, Bitboard rows)
      : position_(position),
        loose_(position.moves() & rows),
        claimed_(position.free_cells() & rows & ~loose_),
        out_of_reach_(cells_above(position.opponent_threats() & claimed_)),
        follower_has_four_(has_four(position.opponent() | claimed_)) {}

  /// The cells that following up gives, or none if it does not work. O gets the even rows. X
  /// must take the odd rows of one column, and would run out of answers when that is full, so it
  /// needs a threat there that ends the game first.
  static Bitboard follower_rows(const Position& position) {
    if (position.x_to_move()) return kEvenRows;
    const Bitboard odd_threats = position.opponent_threats() & kOddRows & ~position.moves();
    if (odd_threats == 0) return 0;
    return kEvenRows ^ column_mask(column_of(odd_threats));
  }

  std::optional<Score> bound_below(Score target) {
    Score bound = score_without_a_four();
    if (bound >= target) return std::nullopt;

    const Bitboard share =
        position_.mover() | (position_.free_cells() & ~claimed_ & ~out_of_reach_);
    for (int direction = kDirections - 1; direction >= 0; --direction) {
      Bitboard starts = Lines::four_starts(share, Lines::kSteps[direction]);
      for (; starts != 0; starts &= starts - 1) {
        const Four& four = kFours[direction][std::countr_zero(starts)];
        if (comes_too_late(four) || split_by_pairing(four)) continue;
        bound = std::max(bound, quickest_win(four));
        if (bound >= target) return std::nullopt;
      }
    }
    return bound;
  }

  /// A follower with a four in its share wins, at the latest with the last cell within reach.
  Score score_without_a_four() const {
    return follower_has_four_ ? -win_at(kCells - 1 - std::popcount(out_of_reach_)) : 0;
  }

  /// Whether the cells that must be filled first give the follower a four (aftereven).
  bool comes_too_late(const Four& four) const {
    return follower_has_four_ && has_four(position_.opponent() | (claimed_ & four.support));
  }

  /// If a four needs two loose cells, the follower answers one with the other (baseinverse). Only
  /// one such pair is ever fixed, so that no cell has two partners.
  bool split_by_pairing(const Four& four) {
    const Bitboard needed = four.cells & loose_;
    if (!has_several(needed)) return false;
    if (pair_ == 0) pair_ = lowest_cell(needed) | lowest_cell(needed & (needed - 1));
    return (needed & pair_) == pair_;
  }

  /// The mover has to fill its share of the support itself, and half of the loose cells there.
  Score quickest_win(const Four& four) const {
    const Bitboard to_fill = four.support & position_.free_cells() & ~claimed_;
    const int moves = std::popcount(to_fill) - std::popcount(to_fill & loose_) / 2;
    return win_at(position_.ply() + 2 * (moves - 1));
  }

  const Position& position_;
  Bitboard loose_;
  Bitboard claimed_;       ///< The free cells that the follower is sure to get.
  Bitboard out_of_reach_;  ///< Above a cell in which the follower will win.
  bool follower_has_four_;
  Bitboard pair_ = 0;
};

}  // namespace searchlight::connect4
