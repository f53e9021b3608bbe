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

}  // namespace searchlight::grid
