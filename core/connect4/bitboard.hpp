#pragma once

#include "game/lines.hpp"

// The board as bits, a column at a time from the bottom up. The spare bit above each column keeps
// lines from wrapping round, and lets one addition find every column's next free cell.
//
//   .  .  .  .  .  .  .
//   5 12 19 26 33 40 47
//   4 11 18 25 32 39 46
//   3 10 17 24 31 38 45
//   2  9 16 23 30 37 44
//   1  8 15 22 29 36 43
//   0  7 14 21 28 35 42

namespace searchlight::connect4 {

using game::Bitboard;

constexpr int kColumns = 7;
constexpr int kRows = 6;
constexpr int kCells = kColumns * kRows;
constexpr int kColumnStride = kRows + 1;

using Lines = game::Lines<kColumnStride>;

/// Both count from 0 at the bottom left.
constexpr Bitboard cell_mask(int column, int row) {
  return Bitboard{1} << (column * kColumnStride + row);
}

constexpr Bitboard column_mask(int column) {
  return ((Bitboard{1} << kRows) - 1) << (column * kColumnStride);
}

constexpr Bitboard row_mask(int row) {
  Bitboard mask = 0;
  for (int column = 0; column < kColumns; ++column) {
    mask |= cell_mask(column, row);
  }
  return mask;
}

constexpr Bitboard kBottomRow = row_mask(0);
constexpr Bitboard kBoard = kBottomRow * column_mask(0);

/// The lowest free cell of each column that is not full.
constexpr Bitboard playable_cells(Bitboard occupied) {
  return (occupied + kBottomRow) & kBoard;
}

constexpr bool has_four(Bitboard discs) {
  return Lines::has_four(discs);
}

/// The free cells, playable yet or not, in which one more of these discs would make four.
constexpr Bitboard winning_cells(Bitboard discs, Bitboard occupied) {
  // Nothing lies above a free cell, so upright lines can only be completed from the top.
  const Bitboard upright = (discs << 1) & (discs << 2) & (discs << 3);
  const Bitboard cells = upright | Lines::completing_cells(discs, kColumnStride) |
                         Lines::completing_cells(discs, kColumnStride - 1) |
                         Lines::completing_cells(discs, kColumnStride + 1);
  return cells & (kBoard ^ occupied);
}

}  // namespace searchlight::connect4
