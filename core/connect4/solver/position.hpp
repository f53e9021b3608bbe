#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "connect4/bitboard.hpp"
#include "connect4/game.hpp"

namespace searchlight::connect4 {

/// Names a position exactly: two positions never share a key.
using Key = std::uint64_t;
constexpr int kKeyBits = kColumns * kColumnStride;

constexpr Bitboard lowest_cell(Bitboard cells) {
  return cells & -cells;
}
constexpr bool has_several(Bitboard cells) {
  return (cells & (cells - 1)) != 0;
}
constexpr int column_of(Bitboard cell) {
  return std::countr_zero(cell) / kColumnStride;
}

/// Swaps left and right, spare bits included.
constexpr Bitboard mirrored(Bitboard cells) {
  constexpr Bitboard kFirstColumn = (Bitboard{1} << kColumnStride) - 1;
  Bitboard image = 0;
  for (int column = 0; column < kColumns; ++column) {
    const Bitboard content = (cells >> (column * kColumnStride)) & kFirstColumn;
    image |= content << ((kColumns - 1 - column) * kColumnStride);
  }
  return image;
}

/// A position in which nobody has four, as the solver sees it: a small value that is copied
/// instead of undone, and that carries both sides' threats so that each is worked out once.
/// A threat is a free cell, playable yet or not, that would complete a four.
class Position {
 public:
  /// Leaves the position unset, so that a search's arrays cost nothing to declare.
  Position() = default;

  explicit Position(const Game& game) : Position(game.pieces(game.turn()), game.occupied()) {}

  static Position from_key(Key key) {
    Bitboard occupied = 0;
    for (int column = 0; column < kColumns; ++column) {
      const Bitboard top = std::bit_floor(key & (column_mask(column) | cell_mask(column, kRows)));
      occupied |= top - cell_mask(column, 0);
    }
    return {key & occupied, occupied};
  }

  /// The position after a move, which must not win.
  Position after(Bitboard cell) const {
    Position next;
    next.mover_ = opponent();
    next.occupied_ = occupied_ | cell;
    next.mover_threats_ = opponent_threats_ & ~cell;
    next.opponent_threats_ = winning_cells(mover_ | cell, next.occupied_);
    next.safe_moves_ = next.find_safe_moves();
    next.ply_ = ply_ + 1;
    return next;
  }

  int ply() const { return ply_; }
  bool x_to_move() const { return ply_ % 2 == 0; }

  Bitboard mover() const { return mover_; }
  Bitboard opponent() const { return mover_ ^ occupied_; }
  Bitboard occupied() const { return occupied_; }
  Bitboard free_cells() const { return kBoard ^ occupied_; }
  Bitboard mover_threats() const { return mover_threats_; }
  Bitboard opponent_threats() const { return opponent_threats_; }

  Bitboard moves() const { return playable_cells(occupied_); }
  Bitboard winning_moves() const { return moves() & mover_threats_; }
  /// The moves after which the opponent cannot win at once.
  Bitboard safe_moves() const { return safe_moves_; }

  /// The mover's discs, and a bit on top of each column to give its height. Never 0.
  Key key() const { return mover_ + occupied_ + kBottomRow; }
  /// One key for the position and its mirror image, which have the same score.
  Key symmetric_key() const { return std::min(key(), mirrored(key())); }

 private:
  Position(Bitboard mover, Bitboard occupied)
      : mover_(mover),
        occupied_(occupied),
        mover_threats_(winning_cells(mover, occupied)),
        opponent_threats_(winning_cells(mover ^ occupied, occupied)),
        safe_moves_(find_safe_moves()),
        ply_(std::popcount(occupied)) {}

  Bitboard find_safe_moves() const {
    const Bitboard blocks = moves() & opponent_threats_;
    const Bitboard candidates = blocks != 0 ? blocks : moves();
    const Bitboard under_threats = opponent_threats_ >> 1;
    return has_several(blocks) ? 0 : candidates & ~under_threats;
  }

  Bitboard mover_;
  Bitboard occupied_;
  Bitboard mover_threats_;
  Bitboard opponent_threats_;
  Bitboard safe_moves_;
  int ply_;
};

}  // namespace searchlight::connect4
