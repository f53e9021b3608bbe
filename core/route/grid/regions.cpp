#include "route/grid/regions.hpp"

#include <queue>

namespace searchlight::grid {
namespace {

/// Walls in the region around an open cell, calling `visit` on each of its cells.
void flood(Map& map, Cell seed, auto visit) {
  std::queue<Cell> edge;
  const auto take = [&](Cell cell) {
    map[cell] = kWall;
    edge.push(cell);
    visit(cell);
  };
  for (take(seed); !edge.empty(); edge.pop()) {
    for (const Direction direction : kStraightDirections) {
      const Cell next = edge.front() + kOffsets[direction];
      if (map.is_open(next)) take(next);
    }
  }
}

struct Region {
  int size = 0;
  Ends ends;

  void include(Cell cell) {
    const auto depth = [](Cell of) { return of.x + of.y; };
    if (size == 0 || depth(cell) < depth(ends.start)) ends.start = cell;
    if (size == 0 || depth(cell) > depth(ends.goal)) ends.goal = cell;
    ++size;
  }
};

Region find_largest(Map unvisited) {
  Region largest{0, {{0, 0}, {unvisited.width() - 1, unvisited.height() - 1}}};
  for (int y = 0; y < unvisited.height(); ++y) {
    for (int x = 0; x < unvisited.width(); ++x) {
      if (unvisited[{x, y}] == kWall) continue;
      Region region;
      flood(unvisited, {x, y}, [&](Cell cell) { region.include(cell); });
      if (region.size > largest.size) largest = region;
    }
  }
  return largest;
}

}  // namespace

Map largest_region(const Map& map) {
  Map kept(map.width(), map.height(), kWall);
  if (const Region largest = find_largest(map); largest.size > 0) {
    Map unvisited = map;
    flood(unvisited, largest.ends.start, [&](Cell cell) { kept[cell] = map[cell]; });
  }
  return kept;
}

Ends far_ends(const Map& map) {
  return find_largest(map).ends;
}

}  // namespace searchlight::grid
