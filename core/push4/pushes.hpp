#pragma once

// What all 28 pushes would do to the lines on the board, found at once and without playing any.
//
// A push moves one lane. Any other line crosses that lane in a single cell, so the push completes
// the line just if its three other cells are held already and a piece slides into the fourth.

#include <array>
#include <bit>
#include <cstdint>

#include "push4/game.hpp"

namespace searchlight::push4 {

/// A set of moves, a byte for each side and a bit in it for each lane.
using MoveSet = std::uint32_t;
/// The number of a move's bit in a MoveSet.
using MoveIndex = int;
constexpr int kMoveIndices = kSides * kRowStride;

constexpr MoveIndex index_of(Move move) {
  return static_cast<int>(move.side) * kRowStride + move.lane;
}
constexpr Move move_at(MoveIndex index) {
  return {static_cast<Side>(index / kRowStride), static_cast<std::uint8_t>(index % kRowStride)};
}
constexpr MoveSet only(MoveIndex index) {
  return MoveSet{1} << index;
}

constexpr MoveSet legal_moves(int barred_letter) {
  constexpr std::array<MoveSet, kNoLetter + 1> kLanesLeft = {0b0111110, 0b1011101, 0b1101011,
                                                             0b1110111, 0b1111111};
  return kLanesLeft[barred_letter] * 0x01010101;
}

constexpr MoveSet kAnyMove = legal_moves(kNoLetter);

/// The cells, taken or not, in which one more piece would make four.
struct Gaps {
  Bitboard across_columns;  ///< In rows and diagonals, which a push from N or S can fill.
  Bitboard across_rows;     ///< In columns and diagonals, which a push from E or W can fill.

  [[gnu::always_inline]] static constexpr Gaps of(Bitboard pieces) {
    const Bitboard diagonal = Lines::completing_cells(pieces, kRowStride - 1) |
                              Lines::completing_cells(pieces, kRowStride + 1);
    return {(diagonal | Lines::completing_cells(pieces, 1)) & kBoard,
            (diagonal | Lines::completing_cells(pieces, kRowStride)) & kBoard};
  }
};

/// For a push from each side, the cells where a piece would arrive and complete a four.
struct Completions {
  Bitboard north;
  Bitboard east;
  Bitboard west;
  Bitboard south;

  /// When the other side pushes, only pieces that are on the board can arrive.
  [[gnu::always_inline]] static constexpr Completions by_sliding(Bitboard pieces) {
    const Gaps gaps = Gaps::of(pieces);
    return {gaps.across_columns & (pieces << kRowStride), gaps.across_rows & (pieces >> 1),
            gaps.across_rows & (pieces << 1), gaps.across_columns & (pieces >> kRowStride)};
  }

  /// A side's own push also brings a new piece, which may fill a gap on the edge or join three
  /// that lead its lane.
  [[gnu::always_inline]] static constexpr Completions by_own_push(Bitboard pieces) {
    const Gaps gaps = Gaps::of(pieces);
    const Completions slid = by_sliding(pieces);
    const Bitboard down = pieces & (pieces >> kRowStride) & (pieces >> (2 * kRowStride));
    const Bitboard right = pieces & (pieces >> 1) & (pieces >> 2);
    return {
        slid.north | ((gaps.across_columns | down) & row_mask(0)),
        slid.east | ((gaps.across_rows | (right << 2)) & column_mask(kSize - 1)),
        slid.west | ((gaps.across_rows | right) & column_mask(0)),
        slid.south | ((gaps.across_columns | (down << (2 * kRowStride))) & row_mask(kSize - 1))};
  }

  constexpr Bitboard cells() const { return north | east | west | south; }

  constexpr MoveSet moves() const {
    if (cells() == 0) return 0;
    return columns_of(north) | (rows_of(east) << kRowStride) | (rows_of(west) << (2 * kRowStride)) |
           (columns_of(south) << (3 * kRowStride));
  }

 private:
  static constexpr MoveSet columns_of(Bitboard cells) {
    cells |= cells >> 32;
    cells |= cells >> 16;
    return static_cast<MoveSet>((cells | (cells >> 8)) & row_mask(0));
  }

  /// The addition carries into the spare bit of each row that holds a cell, and the multiplication
  /// gathers the spare bits in the top byte.
  static constexpr MoveSet rows_of(Bitboard cells) {
    constexpr Bitboard kGather = 0x0002'0408'1020'4081;
    return static_cast<MoveSet>((((cells + kBoard) & ~kBoard) * kGather) >> 56);
  }
};

/// The legal moves of a position by what they do at once, repetition aside. Those in none of the
/// sets lose, by completing the other side's four.
struct SortedMoves {
  MoveSet winning;
  MoveSet drawing;
  MoveSet continuing;
};

[[gnu::always_inline]] constexpr SortedMoves sort_moves(const Position& position, BothFours rule) {
  const MoveSet legal = legal_moves(position.barred_letter);
  const MoveSet own_four = Completions::by_own_push(position.mover).moves() & legal;
  const MoveSet others_four = Completions::by_sliding(position.other).moves();
  const MoveSet both = own_four & others_four;
  return {.winning = rule == BothFours::kMoverWins ? own_four : own_four & ~both,
          .drawing = rule == BothFours::kDraw ? both : 0,
          .continuing = legal & ~own_four & ~others_four};
}

}  // namespace searchlight::push4
