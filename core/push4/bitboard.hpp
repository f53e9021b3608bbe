#pragma once

#include <cstdint>

#include "base/names.hpp"
#include "game/lines.hpp"

// The board as bits, a row at a time from the top left. Each row has a spare eighth bit, which
// keeps lines from wrapping round.

namespace searchlight::push4 {

using game::Bitboard;

constexpr int kSize = 7;
constexpr int kRowStride = kSize + 1;

using Lines = game::Lines<kRowStride>;

constexpr Bitboard cell_mask(int column, int row) {
  return Bitboard{1} << (row * kRowStride + column);
}
constexpr Bitboard row_mask(int row) {
  return ((Bitboard{1} << kSize) - 1) << (row * kRowStride);
}

constexpr Bitboard column_mask(int column) {
  constexpr Bitboard kFirstColumn = 0x0001'0101'0101'0101;
  return kFirstColumn << column;
}

constexpr Bitboard kBoard = row_mask(0) * column_mask(0);

enum class Side : std::uint8_t { kNorth, kEast, kWest, kSouth };
constexpr auto names_of(Side /*tag*/) {
  return names("N", "E", "W", "S");
}
constexpr int kSides = 4;

/// A piece enters a lane from one side. Lanes are rows or columns, from the top or the left.
struct Move {
  Side side;
  std::uint8_t lane;

  friend constexpr bool operator==(Move, Move) = default;
};

constexpr int kMoveCount = kSides * kSize;

/// Lanes are lettered A B C D c b a, and the same-letter rule ignores case: A is 0 and D is 3.
constexpr int letter_of(int lane) {
  return lane <= kSize / 2 ? lane : kSize - 1 - lane;
}
constexpr int kNoLetter = kSize / 2 + 1;

constexpr Bitboard entry_cell(Move move) {
  switch (move.side) {
    case Side::kNorth:
      return cell_mask(move.lane, 0);
    case Side::kEast:
      return cell_mask(kSize - 1, move.lane);
    case Side::kWest:
      return cell_mask(0, move.lane);
    default:
      return cell_mask(move.lane, kSize - 1);
  }
}

/// The pieces after the move's lane has shifted by one, before the new piece is added.
constexpr Bitboard shifted(Bitboard pieces, Move move) {
  const bool is_column = move.side == Side::kNorth || move.side == Side::kSouth;
  const bool toward_high_bits = move.side == Side::kNorth || move.side == Side::kWest;
  const Bitboard lane = is_column ? column_mask(move.lane) : row_mask(move.lane);
  const int step = is_column ? kRowStride : 1;
  const Bitboard moved = toward_high_bits ? (pieces & lane) << step : (pieces & lane) >> step;
  return (pieces & ~lane) | (moved & lane);
}

}  // namespace searchlight::push4
