#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "route/grid/geometry.hpp"

namespace searchlight::grid {

/// A wall, or the factor by which a step into the cell costs more than its length.
using Terrain = std::uint8_t;

inline constexpr Terrain kWall = 0;
inline constexpr Terrain kPlain = 1;
inline constexpr Terrain kCostliest = 9;

class Map {
 public:
  static constexpr int kLongestSide = 4096;

  Map(int width, int height, Terrain everywhere);
  /// `cells` go row by row from the top.
  Map(int width, int height, std::vector<Terrain> cells);

  int width() const { return width_; }
  int height() const { return height_; }
  std::span<const Terrain> cells() const { return cells_; }

  bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
  }
  int index_of(Cell cell) const { return cell.y * width_ + cell.x; }
  Terrain operator[](Cell cell) const { return cells_[index_of(cell)]; }
  Terrain& operator[](Cell cell) { return cells_[index_of(cell)]; }

  /// Whatever lies outside the map counts as wall.
  bool is_open(Cell cell) const { return contains(cell) && (*this)[cell] != kWall; }
  bool has_costly_terrain() const;

  friend bool operator==(const Map&, const Map&) = default;

 private:
  int width_;
  int height_;
  std::vector<Terrain> cells_;
};

}  // namespace searchlight::grid
