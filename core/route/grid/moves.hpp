#pragma once

#include <array>
#include <cstdint>

#include "route/grid/geometry.hpp"
#include "route/grid/lanes.hpp"
#include "route/grid/options.hpp"

// Which moves a cell allows, given which of its neighbours are open.

namespace searchlight::grid {

constexpr bool allows_diagonal(Movement movement, bool is_left_open, bool is_right_open) {
  if (movement == Movement::kCuttingCorners) return is_left_open || is_right_open;
  return movement == Movement::kEight && is_left_open && is_right_open;
}

namespace detail {

constexpr bool is_legal(Movement movement, Directions open, Direction move) {
  if (!contains(open, move)) return false;
  return !is_diagonal(move) || allows_diagonal(movement, contains(open, turned(move, -1)),
                                               contains(open, turned(move, 1)));
}

/// For each number below Size, the directions that pass `test(number, direction)`.
template <std::size_t Size>
constexpr auto tabulate(auto test) {
  std::array<std::uint8_t, Size> table{};
  for (unsigned key = 0; key < Size; ++key) {
    for (int eighths = 0; eighths < 8; ++eighths) {
      const Direction direction = turned(kNorth, eighths);
      if (test(key, direction)) table[key] |= static_cast<std::uint8_t>(only(direction));
    }
  }
  return table;
}

/// By the nine bits of a 3×3 block, in reading order.
inline constexpr auto kOpenNeighbours = tabulate<512>([](unsigned block, Direction direction) {
  const Cell offset = kOffsets[direction];
  return ((block >> (4 + offset.x + 3 * offset.y)) & 1) != 0;
});

/// By the movement, then the open neighbours.
inline constexpr auto kLegalMoves = tabulate<3 * 256>([](unsigned key, Direction move) {
  return is_legal(static_cast<Movement>(key / 256), key % 256, move);
});

}  // namespace detail

inline Directions open_neighbours(const Lanes& eastward, Cell cell) {
  const Lanes::Position west = eastward.position_of(cell) - 1;
  const auto three_from = [&](Lanes::Position position) {
    return static_cast<unsigned>(eastward.ahead(position) & 7);
  };
  return detail::kOpenNeighbours[three_from(west - eastward.spacing()) | three_from(west) << 3 |
                                 three_from(west + eastward.spacing()) << 6];
}

constexpr Directions legal_moves(Movement movement, Directions open) {
  return detail::kLegalMoves[static_cast<unsigned>(movement) * 256 + open];
}

/// The directions an eighth of a circle from any of these.
constexpr Directions beside(Directions directions) {
  return (directions << 1 | directions >> 1 | directions << 7 | directions >> 7) & 0xFF;
}

/// The legal moves, less those to the cell that we came from and to the cells that it could step
/// to itself. Where all cells cost the same, that one step is cheaper than two by way of here.
constexpr Directions onward_moves(Movement movement, Direction arrival, Directions open) {
  const Directions legal = legal_moves(movement, open);
  if (arrival == kNoDirection) return legal;
  const Direction back = turned(arrival, 4);
  if (movement == Movement::kFour) return legal & ~only(back);

  const auto flanking = [&](int eighths) {
    return only(turned(back, -eighths)) | only(turned(back, eighths));
  };
  Directions offered = only(back) | flanking(1);
  // After a straight step, the cells to either side were a diagonal step away, walls permitting.
  if (!is_diagonal(arrival)) offered |= flanking(2) & beside(open & flanking(1));
  return legal & ~offered;
}

}  // namespace searchlight::grid
