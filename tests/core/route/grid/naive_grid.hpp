#pragma once

#include <cmath>
#include <limits>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "route/grid/map.hpp"
#include "route/grid/options.hpp"

// The rules of movement and Dijkstra's algorithm once more, in floats and without any trick.

namespace searchlight::grid {

inline constexpr std::array kMovements = {Movement::kEight, Movement::kCuttingCorners,
                                          Movement::kFour};
inline constexpr double kNoRoute = std::numeric_limits<double>::infinity();

/// kNoRoute if the step is not allowed.
inline double naive_step_cost(const Map& map, Movement movement, Cell from, Cell to) {
  const Cell offset = to - from;
  if (std::max(std::abs(offset.x), std::abs(offset.y)) != 1 || !map.is_open(to)) return kNoRoute;
  if (offset.x != 0 && offset.y != 0) {
    const int open_sides = int{map.is_open({from.x, to.y})} + int{map.is_open({to.x, from.y})};
    const int needed = movement == Movement::kCuttingCorners ? 1 : 2;
    if (movement == Movement::kFour || open_sides < needed) return kNoRoute;
  }
  return std::hypot(offset.x, offset.y) * map[to];
}

/// By Map::index_of.
inline std::vector<double> naive_distances(const Map& map, Movement movement, Cell start) {
  std::vector<double> distances(map.cells().size(), kNoRoute);
  if (!map.is_open(start)) return distances;
  distances[map.index_of(start)] = 0;
  std::set<std::pair<double, int>> frontier = {{0, map.index_of(start)}};
  while (!frontier.empty()) {
    const auto [distance, index] = frontier.extract(frontier.begin()).value();
    const Cell cell{index % map.width(), index / map.width()};
    for (int block = 0; block < 9; ++block) {
      const Cell next = cell + Cell{block % 3 - 1, block / 3 - 1};
      const double through = distance + naive_step_cost(map, movement, cell, next);
      if (through == kNoRoute || through >= distances[map.index_of(next)]) continue;
      distances[map.index_of(next)] = through;
      frontier.emplace(through, map.index_of(next));
    }
  }
  return distances;
}

inline double walked_cost(const Map& map, Movement movement, const std::vector<Cell>& path) {
  double cost = 0;
  for (std::size_t step = 1; step < path.size(); ++step) {
    cost += naive_step_cost(map, movement, path[step - 1], path[step]);
  }
  return cost;
}

inline Cell random_cell(const Map& map, Random& random) {
  return {random.below(map.width()), random.below(map.height())};
}

/// From nearly empty to nearly shut, and sometimes longer than one scan of a jump can see.
inline Map random_map(Random& random, Terrain costliest = kPlain) {
  int width = random.between(1, random.pick(std::array{12, 30, 150}));
  int height = random.between(1, 16);
  if (random.below(2) == 0) std::swap(width, height);
  Map map(width, height, kWall);
  const int walls_per_mille = random.pick(std::array{3, 30, 150, 300, 420});
  for (int index = 0; index < width * height; ++index) {
    if (random.below(1000) < walls_per_mille) continue;
    map[{index % width, index / width}] = static_cast<Terrain>(random.between(kPlain, costliest));
  }
  return map;
}

}  // namespace searchlight::grid
