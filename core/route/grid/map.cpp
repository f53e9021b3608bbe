#include "route/grid/map.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight::grid {
namespace {

std::size_t checked_area(int width, int height) {
  if (std::min(width, height) < 1 || std::max(width, height) > Map::kLongestSide) {
    throw InputError(join("A map's sides must be from 1 to ", Map::kLongestSide, " cells, not ",
                          width, "×", height, "."));
  }
  return static_cast<std::size_t>(width) * height;
}

// Without an early exit, this loop is vectorised.
Terrain costliest_of(std::span<const Terrain> cells) {
  Terrain costliest = kWall;
  for (const Terrain terrain : cells) {
    costliest = std::max(costliest, terrain);
  }
  return costliest;
}

}  // namespace

Map::Map(int width, int height, Terrain everywhere)
    : width_(width), height_(height), cells_(checked_area(width, height), everywhere) {}

Map::Map(int width, int height, std::vector<Terrain> cells)
    : width_(width), height_(height), cells_(std::move(cells)) {
  if (cells_.size() != checked_area(width, height)) {
    throw InputError(join("A ", width, "×", height, " map needs ", width * height, " cells, not ",
                          cells_.size(), "."));
  }
  if (costliest_of(cells_) > kCostliest) {
    throw InputError("Each cell must be 0, for a wall, or a cost from 1 to 9.");
  }
}

bool Map::has_costly_terrain() const {
  return costliest_of(cells_) > kPlain;
}

}  // namespace searchlight::grid
